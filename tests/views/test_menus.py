import itertools

import pytest


def test_a_dropped_file_is_installed_and_can_be_switched_off(launch, write):
    player = launch()
    player.click("Mods")
    player.send("on_file_drop", 0, 0, [str(write("[mod]\nname = 'Gravel'\n[ant.pebble]\ncost = 1"))])
    player.wait(0.5)
    assert player.sees("Gravel") and "pebble" in player.window.content.ants
    player.click("Switch mod.toml")
    assert "pebble" not in launch().window.content.ants


def test_a_broken_mod_does_not_stop_the_game(launch, write):
    write("[ant.a]", "home/mods/a.toml")
    player = launch()
    assert player.sees('"cost" is missing')
    player.choose("Dismiss")
    assert not player.sees('"cost" is missing')


def test_the_almanac_describes_a_mod_s_ant_from_its_components(launch, write):
    write("[ant.pebble]\ncost = 1\nexplodes = { damage = 7 }", "home/mods/a.toml")
    player = launch()
    player.click("Almanac", "ant.pebble")
    assert player.sees("7 damage")


def test_a_key_can_be_remapped(launch):
    player = launch()
    player.click("Settings", "Keys", "End turn, wait")
    player.press("Z")
    player = launch("colony.test")
    player.press("Z", "Z", "SPACE")
    assert player.play.game.turn == 1


def test_a_custom_game(launch):
    player = launch()
    player.click("Ant Colony", "Custom game", "Tunnels: less", "Water: more", "Hive: more", "Start")
    assert player.play.state["map"] == [".~....~."] * 2
    player = launch()
    player.click("Schoolyard", "Custom game", "Size: less", "Rival 2: more", "Start")
    assert (len(player.play.state["grid"]), len(player.play.state["classmates"])) == (16, 3)


def test_every_control_of_a_menu_can_be_reached_with_the_arrow_keys(launch):
    for path in ([], ["Ant Colony"], ["Ant Colony", "Custom game"], ["Almanac"], ["Settings"]):
        player = launch()
        player.click(*path)
        player.press("DOWN")
        reached = [player.screen.focus]
        for name, arrow in ((name, arrow) for name in reached for arrow in ("UP", "DOWN", "LEFT", "RIGHT")):
            player.screen.focus = name
            player.press(arrow)
            if player.screen.focus not in reached:
                reached.append(player.screen.focus)
        assert set(reached) == {spot.name for spot in player.window.compose().spots if spot.press}


LONG = "Очень длинное имя, which goes on and on and never seems to stop at all"


@pytest.mark.parametrize("text_size", [100, 130, 150])
@pytest.mark.parametrize(
    "path",
    [
        [],
        ["Ant Colony"],
        ["Almanac", "ant.harvester"],
        ["Mods"],
        ["Settings"],
        ["Settings", "Keys"],
        ["Ant Colony", "campaign.long-afternoon"],
        ["Ant Colony", "campaign.long-afternoon", "colony.first-leaf"],
        ["Ant Colony", "colony.test"],
        ["Schoolyard", "yard.classic"],
        ["Wumpus Mountain", "mountain.tertiary"],
    ],
    ids=str,
)
def test_no_text_overlaps_or_leaves_the_screen(launch, write, path, text_size):
    named = ("mod", "ant.harvester", "classmate.ralph", "colony.test", "mountain.tertiary")
    write("".join(f"[{table}]\nname = '{LONG}'\ndescription = '{LONG * 4}'\n" for table in named), "home/mods/a.toml")
    player = launch()
    player.window.adjust(text_size=text_size)
    player.click(*path)
    player.point(640, 719)
    player.window.compose()
    words = player.window.frame_canvas.words
    assert all(box.left >= 0 and box.right <= 1280 and box.top >= 0 and box.bottom <= 720 for _, box in words)
    overlapping = [
        (one, other)
        for (one, a), (other, b) in itertools.combinations(words, 2)
        if a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
    ]
    assert overlapping == []


def test_pressing_past_the_end_of_a_setting_changes_no_other(launch):
    player = launch()
    player.click("Settings")
    before = player.window.settings
    player.choose("Speed: more")
    player.press("ENTER", "ENTER", "ENTER")
    assert player.window.settings == before.model_copy(update={"speed": 4})


def test_a_saved_game_can_be_deleted(launch, home):
    launch("colony.test").press("SPACE")
    player = launch()
    player.click("Saved games", "Delete 1")
    assert player.sees("There are none yet") and len(list(home.glob("deleted/*.json"))) == 1


def test_the_nights_follow_the_campaigns_on_the_colony_s_first_page(launch):
    player = launch()
    player.click("Ant Colony")
    cards = [spot.name for spot in player.window.compose().spots]
    assert cards[cards.index("campaign.lights-out") + 1 :][:3] == [
        "colony.quiet-night",
        "colony.night",
        "colony.wild-night",
    ]
