"""A level with a `draw`, as one seed has it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import TypeVar

from recess.content.catalog import Content
from recess.content.definitions.colony import Colony, Wave
from recess.content.definitions.nights import Draw
from recess.engine.rng import Rng

T = TypeVar("T")
_TUNNEL_CARDS = 2
"""How often each tunnel is in the deck that bees' tunnels are dealt from."""


def drawn(content: Content, level: Colony, seed: int) -> Colony:
    """Each part has its own luck, so that a change to one pool leaves the others' draws as they were."""
    draw = level.draw
    if draw is None:
        return level
    level = level.changed(draw=None)
    if draw.maps:
        level = level.changed(map=Rng.stream(seed, "map").pick(list(draw.maps.values())))
    cards = list(level.ants or ())
    for name, pool in (draw.cards or {}).items():
        if unused := [card for card in pool if card not in cards]:
            cards.append(Rng.stream(seed, f"cards {name}").pick(unused))
    tunnels = len(level.rows)
    waves = [*level.waves, *_boss(draw, tunnels, Rng.stream(seed, "boss"))]
    if draw.gangs:
        rng = Rng.stream(seed, "waves")
        gang = rng.pick(list(draw.gangs.values()))
        waves += _waves(draw, gang, {kind: content.bees[kind].price for kind in gang}, tunnels, rng)
    return level.changed(ants=tuple(cards), waves=tuple(waves))


def _boss(draw: Draw, tunnels: int, rng: Rng) -> Iterator[Wave]:
    if draw.bosses:
        yield Wave.model_construct(turn=0, bee=rng.pick(draw.bosses), tunnel=tunnels // 2)


def _waves(draw: Draw, gang: Sequence[str], prices: Mapping[str, int], tunnels: int, rng: Rng) -> Iterator[Wave]:
    """The next bee is drawn before it can be paid for, so that dear kinds come as often as cheap ones."""
    spent = 0
    kinds = _dealt(gang, rng)
    ways_in = _dealt([*range(tunnels)] * _TUNNEL_CARDS, rng)
    kind = next(kinds)
    for turn, allowed in enumerate(_running_budget(draw)):
        entering: Counter[tuple[int, str]] = Counter()
        while spent + prices[kind] <= allowed + prices[kind] // 2:
            spent += prices[kind]
            entering[next(ways_in), kind] += 1
            kind = next(kinds)
        for (tunnel, bee), count in sorted(entering.items()):
            yield Wave.model_construct(turn=turn, count=count, bee=bee, tunnel=tunnel)


def _dealt(deck: Sequence[T], rng: Rng) -> Iterator[T]:
    """Shuffled again whenever it runs out. Dice would make some nights hopeless and others no trouble."""
    while True:
        yield from rng.sample(deck, len(deck))


def _running_budget(draw: Draw) -> Iterator[int]:
    """For each turn, what all waves until then may cost."""
    last = draw.last_turn
    shares = [(100 * (last - turn) + draw.growth * turn) or 1 for turn in range(last + 1)]
    for so_far in accumulate(shares):
        yield draw.budget * so_far // sum(shares)
