"""The insects of the last move, before and after it."""

from dataclasses import dataclass

from recess.content.catalog import Content
from recess.state.colony import ColonyState, InsectState
from recess.views.colony.layout import ColonyLayout
from recess.views.colony.poses import Pose, poses_of
from recess.views.kit.portraits import part_of, portrait
from recess.views.kit.staging import Maker


@dataclass(slots=True)
class Actor:
    id: int
    insect: InsectState
    """As it is now or, if it is gone, as it was."""
    picture: str
    hat: str | None
    projectile: str | None
    """Its own, if it has one."""
    maker: Maker
    start: Pose
    end: Pose
    gone: bool


def actors_of(content: Content, layout: ColonyLayout, before: ColonyState, after: ColonyState) -> dict[int, Actor]:
    """By id, and in drawing order: a guest behind its container, and bees in front of both."""
    starts = poses_of(layout, before)
    ends = poses_of(layout, after)
    sides = {"ant": before["ants"] + after["ants"], "bee": before["bees"] + after["bees"]}
    actors = {}
    for side, insects in sides.items():
        for insect in insects:
            id = insect["id"]
            look = content.things(side)[insect["kind"]].portrait
            actors[id] = Actor(
                id=id,
                insect=insect,
                picture=portrait(content, side, insect["kind"]),
                hat=part_of(content, look, "hat"),
                projectile=part_of(content, look, "projectile"),
                maker=Maker(side, insect["kind"]),
                start=starts.get(id) or ends[id],
                end=ends.get(id) or starts[id],
                gone=id not in ends,
            )
    in_order = sorted(actors.values(), key=lambda actor: (actor.end.flies, "container" in actor.insect["marks"]))
    return {actor.id: actor for actor in in_order}
