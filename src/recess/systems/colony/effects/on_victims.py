"""What a hit does to one who survives it."""

from recess.components.colony.effects import EVERY_STATUS
from recess.engine.scene import Scene
from recess.systems.colony.afflictions import afflict, cure
from recess.systems.colony.counting import added
from recess.systems.colony.healing import heal
from recess.systems.colony.hit.stages import Hit, VictimEffect
from recess.systems.colony.pacing import stop_waiting
from recess.systems.colony.pushing import push, swap
from recess.systems.colony.reshaping import become
from recess.systems.common.statuses import statuses_of


class Curing(VictimEffect):
    key = "cures"

    def apply(self, scene: Scene, hit: Hit) -> None:
        cures = hit.weapon.cures
        for status in statuses_of(hit.victim) if EVERY_STATUS in cures else cures:
            if scene.is_on_board(hit.victim):  # It may have needed an earlier one to swim.
                cure(scene, hit.victim, status)


class _Hampering(VictimEffect):
    """The key is a status, and its value the duration."""

    def apply(self, scene: Scene, hit: Hit) -> None:
        afflict(scene, hit.victim, self.key, getattr(hit.weapon, self.key))


class Slowing(_Hampering):
    key = "slow"


class Stunning(_Hampering):
    key = "stun"


class Frightening(_Hampering):
    key = "fright"


class Giving(VictimEffect):
    key = "gives"

    def apply(self, scene: Scene, hit: Hit) -> None:
        for status in hit.weapon.gives:
            if scene.is_on_board(hit.victim):  # An earlier one may have drowned it.
                afflict(scene, hit.victim, status)


class Mending(VictimEffect):
    key = "heal"

    def apply(self, scene: Scene, hit: Hit) -> None:
        heal(scene, hit.victim, max(0, hit.weapon.heal + added(scene, hit.attacker, hit.weapon, "heal", hit.victim)))


class Readying(VictimEffect):
    key = "readies"

    def apply(self, scene: Scene, hit: Hit) -> None:
        stop_waiting(hit.victim)


class Pushing(VictimEffect):
    key = "pushes"

    def apply(self, scene: Scene, hit: Hit) -> None:
        assert hit.weapon.pushes
        push(scene, hit.victim, hit.weapon.pushes, by_itself=hit.victim == hit.attacker)


class Swapping(VictimEffect):
    key = "swaps"

    def apply(self, scene: Scene, hit: Hit) -> None:
        swap(scene, hit.attacker, hit.victim)


class Transforming(VictimEffect):
    key = "transforms"

    def apply(self, scene: Scene, hit: Hit) -> None:
        become(scene, hit.victim, hit.weapon.transforms, hit.attacker)
