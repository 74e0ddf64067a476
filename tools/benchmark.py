"""Speed, as ratios within one run: xvfb-run -s "-screen 0 1920x1080x24" python -m tools.benchmark [NAME...]"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

import recess
from recess.bots import bot_for
from recess.bots.hints import hints_for
from recess.processes import BackgroundStream
from recess.saves.profile import Profile
from recess.saves.session import Session
from tests.views.player import Player, open_window
from tools.brief import many

FIRST_FRAME = """
import os, arcade
def leave(window):
    window.ctx.finish()
    os._exit(0)
arcade.Window.flip = leave
"""
BARE_WINDOW = FIRST_FRAME + "window = arcade.Window(1280, 720, antialiasing=False); window.clear(); arcade.run()"
TITLE_SCREEN = FIRST_FRAME + "from recess.cli import main; main()"


def seconds(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def compare(what: str, job: Callable[[], object], baseline: Callable[[], object], rounds: int) -> None:
    """In turns, so that both meet the same machine."""
    times = [(seconds(job), seconds(baseline)) for _ in range(many(rounds))]
    ours, theirs = (statistics.median(column) for column in zip(*times, strict=True))
    print(f"{what}: {ours / theirs:.2f}x ({ours * 1000:.2f} ms against {theirs * 1000:.2f} ms)")


def loading(folder: Path) -> None:
    for count in (500, 5000):
        tables = (
            f"[ant.a{n}]\nlike = 'scuba'\ncost = {n}\n[bee.b{n}]\narmor = 2\n[trash.t{n}]\nvalue = {n}\n"
            f"[colony.c{n}]\nwaves = [{{ turn = 1, bee = 'b{n}' }}]\n"
            for n in range(count // 4)
        )
        (folder / f"{count}.toml").write_text("".join(tables))
    large, small = folder / "5000.toml", folder / "500.toml"
    compare("5,000 definitions against 500", lambda: recess.load(large), lambda: recess.load(small), 7)


def starting(code: str, folder: Path) -> Callable[[], object]:
    env = os.environ | {"RECESS_HOME": str(folder)}
    return lambda: subprocess.run([sys.executable, "-c", code], env=env, check=True)


def start_up(folder: Path) -> None:
    compare("title screen against a bare window", starting(TITLE_SCREEN, folder), starting(BARE_WINDOW, folder), 9)


def hint(folder: Path) -> None:
    """From the key until the first hint is there, with the start of its process."""
    content = recess.load()

    def first_hint(game: recess.Game) -> None:
        hints = BackgroundStream(hints_for, game)
        while not hints.take():
            time.sleep(0.005)
        hints.cancel()

    for level in ("colony.full", "colony.insane", "colony.last-bell")[: many(3)]:
        ask = partial(first_hint, recess.Game(content, level, 1))
        compare(f"a hint on {level} against a bare window", ask, starting(BARE_WINDOW, folder), 9)


def busy_colony(content: recess.Content) -> recess.Game:
    """Every place of colony.insane manned, just after its last wave of twenty."""
    game = recess.Game(content, "colony.insane", 1, {"food": 200})
    for tunnel in range(3):
        for place, ant in enumerate(["harvester"] * 2 + ["thrower"] * 4 + ["ninja", "wall"]):
            game.apply(f"deploy {ant} {tunnel} {place}")
    for _ in range(16):
        game.apply("end")
    return game


def frames(folder: Path) -> None:
    window = open_window(folder)
    player = Player(window, folder, busy_colony)
    player.press("ENTER", "SPACE")
    screen = player.play
    began, paint = screen.timeline.now, screen.paint

    def background_only(ui: object) -> None:
        with ui.canvas.through(screen.camera):
            ui.canvas.backdrop(screen._scenery, screen.camera.bounds)

    def frame(painter: Callable[[object], None]) -> None:
        screen.paint, screen.timeline.now = painter, began + (screen.timeline.now - began + 1 / 60) % 0.9
        window.render()
        window.flip()
        window.ctx.finish()

    def second_of(painter: Callable[[object], None]) -> Callable[[], object]:
        return lambda: [frame(painter) for _ in range(many(60))]

    compare("60 busy frames against their background alone", second_of(paint), second_of(background_only), 15)
    window.profile.writer.finish()
    window.close()


def resting(folder: Path) -> None:
    import arcade
    import pyglet

    window = open_window(folder)
    Player(window, folder)

    def share_of_a_core(begin: Callable[[], None]) -> float:
        lasts = many(40) / 10  # Less than it stays awake for.
        begin()
        pyglet.clock.schedule_once(lambda _: arcade.exit(), lasts)
        before = time.process_time()
        arcade.run()
        return (time.process_time() - before) / lasts

    share_of_a_core(window.on_activate)  # The first frames make the textures.
    states = (window.on_activate, window.on_deactivate, window.on_hide)
    rounds = []
    for _ in range(many(3)):
        window.on_show()
        rounds.append([share_of_a_core(begin) for begin in states])
    awake, at_rest, minimised = (statistics.median(column) for column in zip(*rounds, strict=True))
    for name, share in (("at rest", at_rest), ("minimised", minimised)):
        print(
            f"the title screen {name} against awake: {share / awake:.3f}x ({share:.1%} of a core against {awake:.0%})"
        )
    window.close()


def saving(folder: Path) -> None:
    session, profile = Session(busy_colony(recess.load())), Profile(folder)
    autosave = profile.autosave(session.game)

    def frame_of_idling() -> None:
        time.sleep(1 / 60)

    compare("a move's wait for its save against a frame", lambda: autosave.keep(session), frame_of_idling, 60)
    profile.writer.finish()


def siege(folder: Path, tunnels: int) -> recess.Game:
    """Mid-game, with as many insects in every tunnel, however many tunnels there are."""
    waves = ", ".join(f"{{ turn = {turn}, count = {tunnels}, armor = 9 }}" for turn in range(60))
    (mod := folder / "siege.toml").write_text(
        f"[colony.x]\ntunnels = {tunnels}\nlength = 12\nfood = 9999\nwaves = [{waves}]"
    )
    game = recess.Game(recess.load(mod), "colony.x", 1)
    for tunnel in range(tunnels):
        for place, ant in enumerate(["harvester", "thrower", "thrower", "thrower", "ninja", "wall"]):
            game.apply(f"deploy {ant} {tunnel} {place}")
    for _ in range(8):
        game.apply("end")
    return game


def engine(folder: Path) -> None:
    def turns_of(game: recess.Game, rounds: int, games: int, turns: int) -> Callable[[], object]:
        ready = iter([game.clone() for _ in range(rounds * games)])
        return lambda: [[twin.apply("end") for _ in range(turns)] for twin in islice(ready, games)]

    middle = recess.Game(recess.load(), "colony.full", 1)
    bot = bot_for(middle, "greedy")
    while middle.turn < 12:
        middle.apply(bot.choose(middle))
    compare(
        "100 clones against 100 turns, mid-game",
        lambda: [middle.clone().turn for _ in range(100)],
        turns_of(middle, 31, 20, 5),
        31,
    )
    large, small = (turns_of(siege(folder, tunnels), 15, 1, 5) for tunnels in (60, 6))
    compare("turns with ten times the insects", large, small, 15)


BENCHMARKS = {
    "engine": engine,
    "loading": loading,
    "start-up": start_up,
    "hint": hint,
    "frames": frames,
    "resting": resting,
    "saving": saving,
}

if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # As on a player's machine, Python may keep its bytecode.
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as temporary:
            BENCHMARKS[name](Path(temporary))
