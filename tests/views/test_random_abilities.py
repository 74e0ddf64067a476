"""Whatever mix of abilities a mod has, the window can show its game. `--thorough` tries twenty times as many."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.properties.levels import MODS
from tests.views.test_abilities import hover


def watch(player, move):
    assert player.play.attempt(move)
    for _ in range(4):
        player.window.compose()
        player.wait(0.2)


def test_any_colony_can_be_watched_and_pointed_at(launch, write, request):
    @settings(max_examples=200 if request.config.getoption("--thorough") else 10)
    @given(MODS["colony"], st.randoms(use_true_random=False))
    def check(mod, rng):
        player = launch("colony.x", write(mod))
        screen = player.play
        while not screen.game.outcome and screen.game.turn < 12:
            hover(player, rng.randrange(screen.layout.tunnels), rng.randrange(screen.layout.length))
            watch(player, "end" if rng.random() < 0.5 else rng.choice(screen.game.moves()))

    check()
