"""The insects of the last move, before and after it."""

from dataclasses import dataclass
from typing import NamedTuple

from recess.content.blueprints import ContentBlueprints
from recess.content.catalog import Content
from recess.content.definitions.insects import Insect
from recess.content.words.states import as_it_is
from recess.state.colony import ColonyState, InsectState
from recess.views.colony.layout import ColonyLayout, TunnelPlace
from recess.views.colony.poses import Pose, lone_pose, poses_of
from recess.views.kit.portraits import part_of, portrait
from recess.views.kit.staging import Maker


class Costume(NamedTuple):
    """How all of one kind look, as long as they have the same statuses."""

    picture: str
    hat: str | None
    projectile: str | None
    """Its own, if it has one."""
    maker: Maker
    turned: bool
    heaving: bool


@dataclass(slots=True)
class Actor:
    id: int
    insect: InsectState
    """As it is now or, if it is gone, as it was."""
    costume: Costume
    was: InsectState
    """Before the move, if it was there then."""
    start: Pose
    end: Pose
    gone: bool
    is_trick: bool = False


class Cast:
    """Makes the actors of a game, and works each costume out once."""

    def __init__(self, content: Content, layout: ColonyLayout) -> None:
        self.content = content
        self.layout = layout
        self._blueprints = ContentBlueprints(content)
        self._costumes: dict[tuple[str, ...], Costume] = {}

    def actors(self, before: ColonyState, after: ColonyState) -> dict[int, Actor]:
        starts = poses_of(self.content, self.layout, before)
        ends = poses_of(self.content, self.layout, after)
        earlier = {insect["id"]: insect for insect in before["ants"] + before["bees"]}
        sides = {"ant": before["ants"] + after["ants"], "bee": before["bees"] + after["bees"]}
        actors = {}
        for side, insects in sides.items():
            for id, insect in {insect["id"]: insect for insect in insects}.items():
                actors[id] = Actor(
                    id=id,
                    insect=insect,
                    costume=self.costume(side, insect),
                    was=earlier.get(id, insect),
                    start=starts.get(id) or ends[id],
                    end=ends.get(id) or starts[id],
                    gone=id not in ends,
                )
        return actors

    def newcomer(self, id: int, side: str, kind: str, at: TunnelPlace, armor: int | None = None) -> Actor:
        """As one comes in, and as if it were gone again by the end of the move."""
        definition = self.content.insects(side)[kind]
        armor = armor or definition.armor
        insect: InsectState = {
            "id": id,
            "kind": kind,
            "tunnel": at.tunnel,
            "place": at.place,
            "armor": armor,
            "full_armor": armor,
            "marks": [],
            "statuses": {},
            "stacks": {},
            "copies": None,
            "resting": {},
        }
        pose = lone_pose(self.layout, at, flies=side == "bee")
        costume = self.costume(side, insect)
        return Actor(id, insect, costume, insect, pose, pose, gone=True, is_trick=definition.has("trick"))

    def as_it_is(self, side: str, insect: InsectState) -> Insect:
        return as_it_is(self._blueprints, side, insect)

    def costume(self, side: str, insect: InsectState) -> Costume:
        key = (side, insect["kind"], insect["copies"] or "", *insect["statuses"])
        if key not in self._costumes:
            self._costumes[key] = self._make_costume(side, insect)
        return self._costumes[key]

    def _make_costume(self, side: str, insect: InsectState) -> Costume:
        content = self.content
        definition = self.as_it_is(side, insect)
        poses = {content.statuses[status].portrait.pose for status in insect["statuses"]}
        flies = getattr(definition, "flies", None)
        return Costume(
            picture=portrait(content, side, insect["kind"]),
            hat=part_of(content, definition.portrait, "hat"),
            projectile=part_of(content, definition.portrait, "projectile"),
            maker=Maker(side, insect["kind"]),
            turned="turned" in poses or bool(flies and flies.backward),
            heaving="heaving" in poses,
        )


def in_drawing_order(actors: dict[int, Actor]) -> dict[int, Actor]:
    """A guest behind its container, bees in front of both, the most dangerous of those last, and a trick over all."""

    def depth(actor: Actor) -> tuple[float, ...]:
        pose = actor.end
        return actor.is_trick, pose.flies, -pose.rank, pose.size if pose.flies else "container" in actor.insect["marks"]

    return {actor.id: actor for actor in sorted(actors.values(), key=depth)}
