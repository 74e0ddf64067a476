"""An hour of the window's own time, at full speed: bots play every sort of level, with the menus in between.

xvfb-run python -m tools.soak [MINUTES]
"""

import gc
import os
import sys
import tempfile
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import esper

from tests.views.player import Player, open_window
from tools.brief import BRIEF

LEVELS = {
    "Ant Colony": ("colony.water", "colony.insane"),
    "Schoolyard": ("yard.bell", "yard.classic"),
    "Wumpus Mountain": ("mountain.wild", "mountain.lair"),
    "Science Fair": ("fair.easy-week",),
}
STEP = 0.25


def tour(player: Player) -> Iterator[None]:
    """One round of everything. It yields whenever time is to pass."""
    for menu in ("Almanac", "Saved games", "Mods", "Settings"):
        player.click(menu)
        yield
        player.click("Back")
    for world, levels in LEVELS.items():
        player.click(world)
        for level in levels:
            player.click(level)
            while not player.play.session.game.outcome:
                if player.screen.see_through:
                    player.press("ENTER")
                elif not (player.play.bot or player.play.game.outcome):
                    player.press("B")
                yield
            yield
            while player.at not in ("LevelsScreen", "FairMenu"):
                player.press("ESCAPE")
        player.click("Back")


def census(player: Player) -> dict[str, int]:
    window = player.window
    window.profile.writer.finish()
    gc.collect()
    window.ctx.gc()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return {
        "MB": pages * os.sysconf("SC_PAGE_SIZE") // 2**20,
        "pictures in the atlas": len(window.ctx.default_atlas.unique_textures),
        "OpenGL textures": window.ctx.stats.texture[0] - window.ctx.stats.texture[1],
        "esper worlds": len(esper.list_worlds()),
        "objects": len(gc.get_objects()),
    }


def soak(minutes: float, home: Path) -> None:
    player, seconds = Player(open_window(home), home), 0.0
    for number in count(1):
        for frame, _ in enumerate(islice(tour(player), 12 if BRIEF else None)):
            player.send("on_update", STEP)
            seconds += STEP
            if frame % 2 == 0:
                player.send("on_draw")
                player.window.flip()
        print(f"tour {number}, minute {seconds / 60:.0f}: {census(player)}", flush=True)
        if BRIEF or seconds >= 60 * minutes:
            return


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        soak(float(sys.argv[1]) if sys.argv[1:] else 60, Path(folder))
