import json

import pytest

import recess
from recess.saves.save_file import open_save
from recess.testing import load_mod
from tests.marks import without_a_display
from tests.saves.test_profile import saved


def hiding(*patterns, toml=""):
    return load_mod(f"[mod]\nedition = 2\nhides = {list(patterns)}\n{toml}")


def test_hidden_ants_leave_the_rosters_and_work_where_they_are_named(content):
    toml = "[ant.rock]\nlike = 'wall'\n[colony.a]\nwaves = 'test'\n[colony.b]\nlike = 'a'\nants = { add = ['fire'] }"
    modded = hiding("ant.*", toml=toml)
    assert modded.level("colony.a").ants == modded.level("fair.week").recruits == ("rock",)
    assert modded.level("colony.b").ants == ("fire", "rock")
    assert modded.level("colony.test").ants == (*content.level("colony.test").ants, "rock")
    assert modded.shown("ant") == ["rock"] and modded.ants["rock"].armor == 4


def test_what_a_mod_has_replaced_stays_and_what_it_has_patched_does_not():
    assert hiding("Ant.*", toml="[ant.fire]\nlike = 'wall'\n[ant.wall]\ncost = 1").shown("ant") == ["fire"]


def test_a_built_in_that_gave_way_to_another_mod_is_hidden_by_its_own_id():
    content = load_mod("[classmate.goose]\nlike = 'ralph'", "[mod]\nhides = ['classmate.goose']")
    assert content.hidden == {"classmate.built-in-goose"}


def test_a_yard_with_nothing_else_to_draw_from_keeps_its_trash(content):
    assert hiding("trash.*").level("yard.bell").trash == content.level("yard.bell").trash
    assert hiding("trash.*", toml="[trash.a]\nvalue = 1").level("yard.bell").trash == ("a",)


def test_a_hidden_level_leaves_menus_and_campaigns_unless_a_mod_s_campaign_names_it():
    content = hiding("colony.test", "colony.first-leaf", toml="[campaign.a]\nlevels = ['colony.first-leaf']")
    assert "colony.test" not in content.menu_of("colony") + content.listed()
    assert content.campaigns["long-afternoon"].levels[0] == "colony.lunch-money"
    assert content.campaign_of("colony.first-leaf") == "a"
    assert recess.Game(content, "colony.test").moves()


def test_a_campaign_goes_with_its_last_level_and_takes_its_levels_along():
    assert hiding("mountain.*").menu_of("mountain") == []
    menu = hiding("campaign.long-afternoon").menu_of("colony")
    assert "colony.test" in menu and not {"campaign.long-afternoon", "colony.first-leaf"} & set(menu)


@pytest.mark.parametrize(("pattern", "meant"), [("ants.*", "ant.*"), ("ant", "ant.*"), ("wall", "ant.wall")])
def test_a_pattern_that_fits_nothing_is_an_error(write, errors, pattern, meant):
    assert errors(write(f"[mod]\nhides = [\n'bee.*',\n'{pattern}']")) == [
        f'mod.toml:4: mod: unknown built-in definition "{pattern}"; did you mean "{meant}"?'
    ]


def test_with_everything_hidden_the_commands_list_nothing_and_still_play(write, command):
    mod = write("[mod]\nhides = ['*']", "home/mods/a.toml")
    listed = json.loads(command("list", "--json", "--mod", mod).stdout)
    assert [title for title, ids in listed.items() if ids] == ["bots", "mods"] and "stack" not in listed["bots"]
    for level in ("colony.sandbox", "yard.bell", "mountain.wild", "fair.easy-week"):
        assert command("sim", level, "--mod", mod, "--seed", 1, "--bot", "random").returncode == 0


@without_a_display
def test_the_menu_in_the_terminal_leaves_out_what_is_hidden(write, command):
    assert "colony.test" in command(stdin="q\n").stdout
    write("[mod]\nhides = ['*']", "home/mods/a.toml")
    assert "colony.test" not in command(stdin="q\n").stdout


@pytest.mark.parametrize("patch", ["", "[fair.week]\nrecruits = { remove = ['fire'] }"])
def test_a_week_never_offers_an_unlisted_ant(patch):
    content = load_mod(f"[ant.token]\ncost = 4\nlisted = false\n[ant.ninja]\nlisted = false\n{patch}")
    recruits = content.level("fair.week").recruits
    assert "scuba" in recruits and not {"token", "ninja"} & set(recruits)


def test_a_week_offers_an_unlisted_ant_that_it_names():
    content = load_mod("[ant.token]\ncost = 4\nlisted = false\n[fair.week]\nrecruits = { add = ['token'] }")
    assert content.level("fair.week").recruits[-1] == "token"


def test_a_night_draws_no_hidden_card_and_nor_does_its_save(home):
    game = recess.Game(hiding("ant.*", toml="[colony.mine]\nlike = 'night'\nants = ['wall']"), "colony.mine", 1)
    replay = open_save(saved(home, game.again(1), "end"), resume=False)
    assert [card["kind"] for card in replay.state["cards"]] == ["wall"]
    assert replay.state == game.state()
