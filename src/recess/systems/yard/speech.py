import re

import esper

from recess.components.yard.match import Match
from recess.components.yard.talks import ITEM, LINE, Announces, ItemNames, Talks
from recess.engine.events import Said
from recess.engine.rng import Rng
from recess.engine.scene import Scene
from recess.text import with_article, without_article


def remark(scene: Scene, speaker: int, item: str) -> None:
    """About this kind of trash. It draws on nobody's luck, so a new line changes no game."""
    talks = esper.try_component(speaker, Talks)
    if talks is None:
        return
    if announces := esper.try_component(speaker, Announces):
        line = announces.pattern.replace(LINE, _random_line(scene, speaker, talks)).strip()
    else:
        line = talks.lines[talks.spoken % len(talks.lines)]
    talks.spoken += 1
    if names := scene.resources.get(ItemNames):
        line = _naming(without_article(names.by_kind[item]), line)
    if line:
        scene.events.append(Said(scene.ids[speaker], line))


def _random_line(scene: Scene, speaker: int, talks: Talks) -> str:
    """None comes again until all have been said."""
    if not talks.lines:
        return ""
    shuffle, turn = divmod(talks.spoken, len(talks.lines))
    rng = Rng.stream(scene.resources[Match].deal, f"speech {scene.ids[speaker]} {shuffle}")
    return rng.sample(talks.lines, len(talks.lines))[turn]


def _naming(name: str, line: str) -> str:
    """With "an" for an "a" before it, if the name needs that."""
    return re.sub(rf"(\ba )?{re.escape(ITEM)}", lambda match: with_article(name) if match[1] else name, line)
