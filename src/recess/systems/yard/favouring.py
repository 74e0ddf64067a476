"""The subject of the day."""

import esper

from recess.components.common.layers import TEACHER, TRASH
from recess.components.yard.favours import FavouredSubject, Favours, Topic
from recess.components.yard.trash import Pool
from recess.engine.rng import Rng
from recess.engine.scene import Scene
from recess.engine.system import SetUp


class Favouring(SetUp):
    """A teacher picks the subject among their own, or else among those of the level's trash."""

    component = Favours

    def set_up(self, scene: Scene, rng: Rng) -> None:
        for _, favours in scene.query(TEACHER, Favours):
            if subjects := favours.subjects or _subjects_in_pool(scene):
                scene.resources.add(FavouredSubject(rng.pick(subjects), favours.factor))


def favour(scene: Scene, trash: int) -> int:
    """What an item's value is multiplied by today."""
    favoured = scene.resources.get(FavouredSubject)
    topic = esper.try_component(trash, Topic)
    if favoured and topic and topic.subject == favoured.subject:
        return favoured.factor
    return 1


def _subjects_in_pool(scene: Scene) -> list[str]:
    subjects = set()
    for kind in scene.resources[Pool].kinds:
        for component in scene.blueprints(TRASH, kind):
            if isinstance(component, Topic):
                subjects.add(component.subject)
    return sorted(subjects)
