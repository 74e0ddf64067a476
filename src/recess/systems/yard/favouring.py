"""The subject of the day."""

from collections.abc import Sequence

import esper

from recess.components.common.layers import TEACHER
from recess.components.yard.favours import Favours, Lesson, Topic
from recess.engine.rng import Rng
from recess.engine.scene import Scene


def choose_lesson(scene: Scene, subjects_in_pool: Sequence[str], rng: Rng) -> None:
    for _, favours in scene.holders(TEACHER, Favours):
        if subjects := favours.subjects or subjects_in_pool:
            scene.provide(Lesson(rng.pick(subjects), favours.factor))


def favour(scene: Scene, trash: int) -> int:
    """What an item's value is multiplied by today."""
    favoured = Lesson in scene and esper.try_component(trash, Topic) == Topic(scene[Lesson].subject)
    return scene[Lesson].factor if favoured else 1
