"""A colony before its first move."""

from collections import Counter

from recess.components.colony.resources import (
    Belongings,
    EndlessHive,
    Graveyard,
    Hand,
    Hearts,
    Hive,
    Larder,
    Squad,
    Tally,
    Throne,
)
from recess.components.common.layers import ANT, TRASH
from recess.content.catalog import Content
from recess.content.definitions.colony import ANY_TUNNEL, Colony
from recess.content.definitions.terrain import by_letter
from recess.engine.rng import Rng
from recess.engine.scene import Scene
from recess.systems.colony.deployment import bring_in
from recess.systems.colony.endless import plan_waves
from recess.systems.colony.moments import announce
from recess.systems.colony.terrain import lay


def populate(content: Content, scene: Scene, level: Colony, rng: Rng) -> None:
    squads = _squads(level, rng)
    food = level.food if level.hand is None else 0
    scene.resources.add(Larder(food), Throne(), Hive(squads), Tally(), Graveyard(), Belongings(level.owns))
    if level.hearts:
        scene.resources.add(Hearts(level.hearts, level.hearts))
    if level.hand is not None:
        scene.resources.add(Hand(dict(Counter(level.hand))))
    if endless := level.endless:
        last_listed = squads[-1].turn if squads else 0
        hive = EndlessHive(endless.bees, endless.every, endless.growth, endless.armor, last_listed + endless.every)
        scene.resources.add(hive)
        plan_waves(scene, hive, len(level.rows))
    _lay_the_ground(content, scene, level)
    with scene.chain:  # All are in their places before the first reacts.
        for item in level.owns:
            if components := content.trash[item].components_in_a_night():
                announce(scene, "arrives", scene.spawn(TRASH, item, 0, components))
        for placement in level.placed:
            place = scene.board.place_at(placement.tunnel, placement.place)
            bring_in(scene, ANT, placement.ant, place, scene.blueprints(ANT, placement.ant))


def _lay_the_ground(content: Content, scene: Scene, level: Colony) -> None:
    special = {letter: id for letter, id in by_letter(content.grounds).items() if not content.grounds[id].is_plain(id)}
    if special:
        for place, letter in enumerate("".join(level.rows)):
            if letter in special:
                lay(scene, special[letter], place)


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
