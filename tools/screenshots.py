"""Renews the pictures in docs/images by playing the real window. docs/architecture.md has the command."""

import tempfile
from itertools import islice
from pathlib import Path

import recess
from recess.bots import bot_for
from recess.saves.progress import CAMPAIGN_SEED
from recess.saves.session import Session
from tests.campaign.solutions import solutions
from tests.views.player import Player, open_window
from tools.brief import many

IMAGES = Path(__file__).parents[1] / "docs" / "images"
DEFENCE = (
    "harvester thrower thrower ninja - wall",
    "harvester scuba queen thrower - hungry",
    "harvester - thrower fire scuba bodyguard+thrower",
)


def colony(player: Player) -> None:
    for _ in range(15):
        player.play.attempt("end")
        if player.play.game.turn == 1:
            for tunnel, row in enumerate(DEFENCE):
                for place, ants in enumerate(row.split()):
                    for ant in ants.split("+"):
                        if f"deploy {ant} {tunnel} {place}" in player.play.game.moves():
                            player.play.attempt(f"deploy {ant} {tunnel} {place}")
    player.press("SPACE", "SPACE", "SPACE")
    player.wait(0.3)


def night(player: Player) -> None:
    game = player.play.session.game
    bot = bot_for(game, "planner", effort=0.1)
    while game.turn < 6:
        player.play.attempt(bot.choose(game))
    player.wait(3)


def yard(player: Player) -> None:
    player.press("B")
    while len(player.play.state["classmates"][0]["pockets"]) < 5:
        player.wait(0.05)
    player.press("B")
    player.wait(0.8)


def mountain(player: Player) -> None:
    for _ in range(9):
        player.press("H", "ENTER")
    player.press("H")
    player.wait(1)


def school_until(player: Player, day: int, phase: str) -> None:
    game = player.play.session.game
    bot = bot_for(game, "greedy")
    while (game.state()["day"], game.state()["phase"]) != (day, phase):
        player.play.attempt(bot.choose(game))
    player.wait(1)


def morning(player: Player) -> None:
    school_until(player, 2, "morning")


def fair(player: Player) -> None:
    school_until(player, 2, "workbench")
    item = next(move for move in player.play.game.moves() if move.startswith("fit ")).split()[1]
    player.click(f"Trash {item}")


def campaign(player: Player) -> None:
    progress = player.window.profile.progress
    for number, (level, moves) in enumerate(islice(solutions().items(), 16)):
        session = Session(recess.Game(player.window.content, level, CAMPAIGN_SEED))
        session.help.update(["hint"] * (number % 3 == 2))
        for move in moves:
            session.play(move)
        progress.record(session)
    player.press("ESCAPE")
    player.click("Ant Colony", "campaign.long-afternoon")


SCENES = {
    "title": (None, None),
    "campaign": (None, campaign),
    "colony": (lambda content: recess.Game(content, "colony.water", 5, {"food": 62, "waves": "insane"}), colony),
    "night": (lambda content: recess.Game(content, "colony.wild-night", 3), night),
    "yard": (lambda content: recess.Game(content, "yard.bell", 7), yard),
    "mountain": (lambda content: recess.Game(content, "mountain.permission-slip", 1), mountain),
    "fair": (lambda content: recess.Game(content, "fair.year-2", 2), fair),
    "morning": (lambda content: recess.Game(content, "fair.year-2", 2), morning),
}


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        window = open_window(Path(folder))
        for name, (start, act) in list(SCENES.items())[: many(9)]:
            player = Player(window, Path(folder), start)
            if act:
                player.press("ENTER")
                act(player)
            else:
                player.wait(1)
            player.screenshot().save(IMAGES / f"{name}.png", optimize=True)
        window.profile.writer.finish()


if __name__ == "__main__":
    main()
