"""A colony before its first move."""

from collections import Counter

from recess.components.colony.resources import EndlessHive, Hand, Hive, Larder, Squad, Tally, Throne
from recess.components.common.layers import ANT
from recess.content.definitions.colony import ANY_TUNNEL, Colony
from recess.engine.rng import Rng
from recess.engine.scene import Scene
from recess.systems.colony.deployment import enlist
from recess.systems.colony.endless import plan_waves


def populate(scene: Scene, level: Colony, rng: Rng) -> None:
    squads = _squads(level, rng)
    food = level.food if level.hand is None else 0
    scene.resources.add(Larder(food), Throne(), Hive(squads), Tally())
    if level.hand is not None:
        scene.resources.add(Hand(dict(Counter(level.hand))))
    if endless := level.endless:
        last_listed = squads[-1].turn if squads else 0
        hive = EndlessHive(endless.bees, endless.every, endless.growth, endless.armor, last_listed + endless.every)
        scene.resources.add(hive)
        plan_waves(scene, hive, len(level.rows))
    for placement in level.placed:
        place = scene.board.place_at(placement.tunnel, placement.place)
        enlist(scene, placement.ant, place, scene.blueprints(ANT, placement.ant))


def _squads(level: Colony, rng: Rng) -> tuple[Squad, ...]:
    """Every bee's tunnel is drawn now, so that the preview is true."""
    squads = []
    for wave in level.timetable:
        if wave.tunnel != ANY_TUNNEL:
            squads.append(wave)
            continue
        sizes = Counter(rng.below(len(level.rows)) for _ in range(wave.size))
        for tunnel in sorted(sizes):
            squads.append(wave._replace(tunnel=tunnel, size=sizes[tunnel]))
    return tuple(squads)
