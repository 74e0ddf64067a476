"""Mods that live together, and mods that hide things, as the window shows them."""

import pytest

BASE = "[mod]\nname = 'Pebbles'\nauthor = 'Dot Matrix'\nversion = '{}'\n[ant.pebble]\nlike = 'wall'"
ADD_ON = "[mod]\nrequires = ['Pebbles']\n[ant.pebble]\narmor = 9"


def live(player):
    return {spot.name for spot in player.window.compose().spots if spot.press}


def test_an_add_on_stays_below_its_base(launch, write):
    write(ADD_ON, "home/mods/a.toml")
    write(BASE.format("1"), "home/mods/b.toml")
    write("[bee.a]", "home/mods/c.toml")
    player = launch()
    player.click("Mods")
    assert player.sees("by Dot Matrix") and player.sees("Requires Pebbles")
    assert not {"Load a.toml earlier", "Load b.toml later"} & live(player)
    player.click("Load c.toml earlier")
    assert [mod.path.stem for mod in player.window.content.mod_index.mods[1:]] == ["b", "c", "a"]
    player.click("Switch b.toml")
    assert player.sees('requires "Pebbles", which is not loaded')


def test_two_versions_are_told_at_the_start_and_in_their_row(launch, write):
    for version in ("1.0", "1.1"):
        write(BASE.format(version), f"home/mods/pebbles-{version}.toml")
    player = launch()
    assert player.sees("two versions")
    player.wait(12)
    player.click("Mods")
    assert player.sees('1 warning. two versions of "Pebbles"')
    player.click("Switch pebbles-1.0.toml")
    assert not player.sees("two versions")


def test_trying_a_cost_and_putting_it_back_loses_no_move(launch, write):
    player = launch("colony.ten-food", write("[ant.wall]\ncost = 1"))
    player.press("3", "ENTER", "ENTER", "SPACE", "RIGHT", "ENTER")
    for cost, moves in ((99, 0), (1, 3)):
        write(f"[ant.wall]\ncost = {cost}")
        player.wait(0.5)
        assert len(player.play.game.history) == moves


def test_a_mod_s_level_is_not_shown_as_won_for_its_built_in_namesake(launch, write):
    write(
        '{"format": "recess-progress", "version": 1, "stars": {"yard.bell": [true, true, true]}}', "home/progress.json"
    )
    write("[yard.bell]\nlike = 'classic'\nsize = 9\nclassmates = ['dot']", "home/mods/a.toml")
    player = launch()
    player.click("Schoolyard")
    won = [words for words, _ in player.window.compose().canvas.words if words.startswith("Won.")]
    assert len(won) == 1 and "2 classmates" in won[0]


def test_hidden_things_leave_the_menus_and_the_almanac(launch, write):
    hides = "['ant.*', 'bee.*', 'mountain.*', 'colony.test', 'classmate.*']"
    write(f"[mod]\nhides = {hides}\n[ant.rock]\nlike = 'wall'\n[classmate.me]", "home/mods/a.toml")
    player = launch()
    assert "Wumpus Mountain" not in live(player)
    player.click("Almanac")
    assert [name for name in live(player) if name.startswith("ant.")] == ["ant.rock"]
    player.click("Bees")
    assert player.sees("A mod hides all of these")
    player.click("Back", "Ant Colony")
    assert "colony.full" in live(player) and "colony.test" not in live(player)
    player.click("Custom game", "Start")
    assert [card["kind"] for card in player.play.state["cards"]] == ["rock"]
    player = launch()
    player.click("Schoolyard", "Custom game", "Start")
    assert {each["kind"] for each in player.play.state["classmates"]} == {"me"}


@pytest.mark.parametrize("level", ["colony.sandbox", "yard.bell", "mountain.wild", "fair.week"])
def test_with_everything_hidden_a_named_level_opens_over_empty_menus(launch, write, level):
    write("[mod]\nhides = ['*']", "home/mods/a.toml")
    player = launch(level)
    player.press("1", "ENTER", "SPACE")
    player.screenshot()
    while player.at != "LevelsScreen":
        player.window.pop()
    assert player.sees("A mod hides every level") and "Custom game" not in live(player)
    player.click("Back")
    assert live(player) - {"Continue"} == {"Saved games", "Almanac", "Mods", "Settings", "Quit"}


def test_a_campaign_s_map_outlasts_its_mod(launch, write):
    mod = write("[campaign.tour]\nlevels = ['colony.test']", "home/mods/a.toml")
    player = launch()
    player.click("Ant Colony", "campaign.tour")
    mod.unlink()
    player.wait(0.5)
    assert player.at == "CampaignScreen" and player.sees("0 / 0")
