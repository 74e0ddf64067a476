"""The first year from the title to the judges, in the smallest window at the largest text, with one device alone."""

import itertools

import pytest

from recess.bots import bot_for
from tests.views.test_yard_match import ARROWS

STEPS = {"north": (-1, 0), "south": (1, 0), "east": (0, 1), "west": (0, -1)}


class Keyboard:
    def __init__(self, player):
        self.player = player

    def use(self, *names):
        for name in names:
            self.player.choose(name)

    def step(self, way):
        self.player.press(ARROWS[way])

    def swap(self, pocket):
        self.player.press(str(pocket + 1))

    def pick_room(self, name):
        play = self.player.play
        goal = next(room["id"] for room in play.state["rooms"] if room["name"] == name)
        for _ in play.state["rooms"]:
            here_x, here_y = play.layout.centres[play._chosen]
            goal_x, goal_y = play.layout.centres[goal]
            if here_y != goal_y:
                self.player.press("DOWN" if here_y < goal_y else "UP")
            elif here_x != goal_x:
                self.player.press("RIGHT" if here_x < goal_x else "LEFT")
        self.player.press("ENTER")

    def aim(self):
        self.player.press("X")

    def pick_place(self, tunnel, place):
        self.player.press(*["UP"] * 4, *["LEFT"] * 9, *["DOWN"] * tunnel, *["RIGHT"] * place, "ENTER")


class Mouse:
    def __init__(self, player):
        self.player = player
        self.pick_room = player.click_room
        self.pick_place = player.click_place

    def use(self, *names):
        for name in names:
            self.player.wait(0.3)  # Any sooner is a double click.
            self.player.click(name)

    def step(self, way):
        from recess.views.yard.layout import cell_if_present, centre

        row, col = cell_if_present(self.player.play.state["classmates"][0])
        down, right = STEPS[way]
        self.player.click_board(*centre(row + down, col + right))

    def swap(self, pocket):
        self.use(f"Swap pocket {pocket + 1}")

    def aim(self):
        self.use("Shoot")


def make(device, move):
    from recess.views.colony.moves import REMOVER

    match move.split():
        case [way] if way in STEPS:
            device.step(way)
        case ["wait"]:
            device.use("Wait")
        case ["swap", pocket]:
            device.swap(int(pocket))
        case ["enter", *room]:
            device.pick_room(" ".join(room))
        case ["shoot", *room]:
            device.aim()
            device.pick_room(" ".join(room))
        case ["leave"]:
            device.use("Leave")
        case ["fit", item, ant]:
            device.use(f"Trash {item}", f"Ant {ant}")
        case ["sell", item]:
            device.use(f"Trash {item}", "Sell")
        case ["peel", sticker]:
            device.use(f"Sticker {sticker}", "Sell")
        case ["deploy", ant, tunnel, place]:
            if device.player.play._held != ant:
                device.use(f"Card {ant}")
            device.pick_place(int(tunnel), int(place))
        case ["remove", tunnel, place]:
            if device.player.play._held != REMOVER:
                device.use("Remover")
            device.pick_place(int(tunnel), int(place))
        case ["end"]:
            device.use("End turn")
        case ["next"]:
            device.use("Go on")
        case _:
            device.use(move)


def assert_legible(player):
    words = player.window.compose().canvas.words
    assert [text for text, _ in words if text.endswith("...")] == []
    overlapping = [
        (one, other)
        for (one, a), (other, b) in itertools.combinations(words, 2)
        if a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
    ]
    assert overlapping == []


@pytest.mark.parametrize("kind", [Keyboard, Mouse])
def test_the_first_year_is_played_with_one_device(launch, kind):
    player = launch()
    player.resize(960, 540)
    player.window.adjust(text_size=150, speed=4, forecast=False)
    device = kind(player)
    device.use("Science Fair", "Seed", "4", "Use it", "fair.year-1", "be ralph")  # Greedy sees Friday on this seed.
    game = player.play.session.game
    bots = {}
    while not game.outcome:
        part = (player.play.session.state["day"], player.play.session.state["phase"])
        if part not in bots:
            bots[part] = bot_for(game, "greedy")
            player.window.notices.clear()
            player.window.pointer = None
            assert_legible(player)
        if game.stage().outcome or game.stage().spectating:
            player.wait(0.25)  # It goes on by itself, unless the stage was lost.
            if type(player.screen).__name__ == "StageResult":
                device.use("Go on")
            continue
        at = len(game.history)
        move = bots[part].choose(game)
        make(device, move)
        assert game.history[at : at + 1] == [move]
    phases = {phase for _, phase in bots}
    assert phases == {"morning", "recess", "mountain", "recruiting", "workbench", "night"}
    assert (4, "night") in bots
    device.use("Leave", "Shelf")
    assert player.sees("Year 1: ")
