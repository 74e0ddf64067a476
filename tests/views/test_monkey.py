"""Thousands of random inputs and resizes, starting from every screen."""

import random
import shutil
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
KEYS = [*["UP", "DOWN", "LEFT", "RIGHT", "ENTER", "SPACE"] * 2, *"ABFZYRPHVGMXQE1259", "TAB", "EQUAL", "MINUS", "F1"]
STARTS = [
    [],
    ["Ant Colony", "Next page", "colony.sandbox", "Play"],
    *(["Ant Colony", level, "Play"] for level in ("colony.test", "Custom game")),
    *(["Schoolyard", level, "Play"] for level in ("yard.lost-property", "yard.two-players", "Custom game")),
    *(["Wumpus Mountain", level, "Play"] for level in ("mountain.lair", "mountain.wild")),
    ["Wumpus Mountain", "Seed"],
    ["Wumpus Mountain", "mountain.binary", "Play", "Watch stack", "Replay"],
    ["Schoolyard", "yard.classic", "Play", "Wait", "Wait", "Back", "Back", "Saved games", "Replay 1"],
    *([menu] for menu in ("Almanac", "Mods", "Settings")),
    ["Settings", "Keys"],
    ["Science Fair", "fair.week", "Play"],
    ["Science Fair", "fair.year-1", "be ralph"],
    ["Ant Colony", "campaign.long-afternoon"],
]


def one_input(player, rng):
    anywhere, roll = (rng.randrange(-20, 1300), rng.randrange(-20, 740)), rng.random()
    if roll < 0.4:
        player.press(rng.choice(KEYS) if rng.random() < 0.98 else "ESCAPE")
    elif roll < 0.55:
        player.click_at(*anywhere)
    elif roll < 0.7:
        box = rng.choice(
            [spot for spot in player.window.compose().spots if spot.name != "Back"] or player.window.compose().spots
        ).box
        player.click_at(box.x, box.y)
    elif roll < 0.75:
        player.send("on_mouse_press", *anywhere, rng.choice([1, 2, 4]), 0)
        player.send("on_mouse_drag", *anywhere[::-1], 5, 5, 1, 0)
    elif roll < 0.8:
        player.send("on_mouse_scroll", *anywhere, 0, rng.choice([-3, -1, 0.2, 1]))
    elif roll < 0.806 and not player.window.fullscreen:
        player.resize(rng.randrange(960, 1400), rng.randrange(540, 800))
    else:
        player.point(*anywhere)
        player.wait(rng.choice([0.05, 0.2, 0.7]))


@pytest.mark.parametrize("seed", range(len(STARTS)), ids=lambda seed: "-".join(STARTS[seed][-2:]))
def test_random_input_raises_nothing(launch, home, monkeypatch, seed, request):
    monkeypatch.setattr("recess.views.menus.mods.open_folder", lambda folder: True)
    monkeypatch.setattr("secrets.randbelow", lambda limit: seed)
    shutil.copytree(EXAMPLES, home / "mods", copy_function=shutil.copyfile)
    player, rng = launch(), random.Random(seed)
    for name in STARTS[seed]:
        player.wait(8 if name == "Replay" else 0.1)
        player.click("Start" if name == "Play" and player.at == "CustomScreen" else name)
    for count in range(3000 if request.config.getoption("--thorough") else 180):
        one_input(player, rng)
        assert player.window.compose().spots, "there is always something to press"
        if count % 25 == 0:
            player.screenshot()
