"""The true queen and her impostors."""

from collections.abc import Sequence

from recess.components.colony.reactions import Reactions, Watchful
from recess.components.colony.resources import Throne
from recess.components.colony.royal import Crowned, Impostor, Royal
from recess.components.common.component import Component
from recess.components.common.trait import Skill
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.hit.deaths import kill


def settle_claim(scene: Scene, ant: Sequence[Component], place: int) -> Sequence[Component]:
    """The components that a new ant really gets: the first royal is crowned, later ones keep no skill."""
    if Royal not in map(type, ant):
        return ant
    throne = scene.resources[Throne]
    if throne.place is None:
        throne.place = place
        return [*ant, Crowned()]
    without_skills = [component for component in ant if not isinstance(component, Skill | Reactions | Watchful)]
    return [*without_skills, Impostor()]


class Unmasking(System):
    """Impostors die, whether or not they could act."""

    component = Impostor
    also_carries_out = (Royal,)

    def process(self, scene: Scene, tick: Tick) -> None:
        for impostor, _ in scene.query(tick.layer, Impostor):
            with scene.chain:
                kill(scene, impostor, "impostor")
