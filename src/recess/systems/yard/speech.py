import esper

from recess.components.yard.pupil import Talks
from recess.engine.events import Said
from recess.engine.scene import Scene


def remark(scene: Scene, speaker: int) -> None:
    # In order and not at random, so that adding a line to a classmate changes nobody's luck.
    if talks := esper.try_component(speaker, Talks):
        scene.events.append(Said(scene.ids[speaker], talks.lines[talks.spoken % len(talks.lines)]))
        talks.spoken += 1
