from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator

from recess.components.common.fields import Names, extra, key
from recess.components.common.layers import HUNTER
from recess.content.definitions.base import Level, Result
from recess.content.definitions.expedition import Expedition
from recess.content.definitions.missions import Tip
from recess.content.definitions.pyramid import Pyramid
from recess.content.problems import Faults, KeyPath
from recess.engine.board import Board
from recess.state import State, as_mountain
from recess.state.common import ChallengeState
from recess.text import quoted, suggestion

MOST_ROOMS = 100_000
Rooms = Mapping[str, tuple[str, ...]]
_EVEN_IF_LEFT_OUT = Field(validate_default=True)


class Mountain(Level):
    """A level of Wumpus Mountain: a tree of named `rooms`, or a generated `pyramid`."""

    pyramid: Pyramid | None = key(None, "Generates the mountain, in place of `rooms`, `scales` and `wumpuses`.")
    expedition: Expedition | None = extra(None, "Adds oil, arrows and finds to a `pyramid`, in place of its par.")
    rooms: Annotated[dict[str, tuple[str, ...]], _EVEN_IF_LEFT_OUT] = key(
        {}, "`parent = [children]`, by name. The root is nobody's child."
    )
    scales: Annotated[str, _EVEN_IF_LEFT_OUT] = key("", "The room with the golden scales.")
    wumpuses: tuple[str, ...] = key((), "The rooms with a Wumpus.")
    hunter: Annotated[str, Names(HUNTER)] = key("stack", "Who searches it when no bot is named.")
    prompts: tuple[Tip, ...] = key((), "Advice, by the number of rooms entered.")

    @field_validator("expedition")
    @classmethod
    def _is_in_a_pyramid(cls, expedition: Expedition | None, info: ValidationInfo) -> Expedition | None:
        if expedition and _is_drawn(info):
            raise ValueError("needs a pyramid; add one, such as pyramid = { rooms = 21, wumpuses = 4 }")
        return expedition

    @field_validator("rooms")
    @classmethod
    def _is_a_tree(cls, rooms: dict[str, tuple[str, ...]], info: ValidationInfo) -> Rooms:
        if not _is_drawn(info):
            return rooms
        if not rooms:
            raise ValueError("is missing or empty; add it as { parent = [children] }, or give a pyramid")
        if len(_names(rooms)) > MOST_ROOMS:
            raise ValueError(f"has more than the limit of {MOST_ROOMS:,} rooms")
        Faults.check(_bad_children(rooms))
        Faults.check(_bad_roots(rooms))
        return rooms

    @field_validator("scales")
    @classmethod
    def _scales_are_in_a_room(cls, scales: str, info: ValidationInfo) -> str:
        if not _is_drawn(info):
            return scales
        if not scales:
            raise ValueError("is missing; name the room with the golden scales")
        if "rooms" in info.data:
            names = _names(info.data["rooms"])
            if scales not in names:
                raise ValueError(f"names the unknown room {quoted(scales)}; {suggestion(scales, names)}")
        return scales

    @field_validator("wumpuses")
    @classmethod
    def _lairs_are_rooms(cls, lairs: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if _is_drawn(info) and "rooms" in info.data:
            Faults.check(_bad_lairs(lairs, info.data["rooms"], info.data.get("scales")))
        return lairs

    def challenge_text(self) -> str | None:
        return "Enter no more rooms than par" if self.pyramid and not self.expedition else None

    def challenge_in(self, state: State) -> ChallengeState | None:
        return as_mountain(state)["challenge"]

    def earns_stars(self, state: State) -> bool:
        """To leave an expedition is a win too, but the stars come with the scales."""
        expedition = as_mountain(state)["expedition"]
        return expedition["ending"] == "scales" if expedition else super().earns_stars(state)

    def score_in(self, state: State) -> int:
        return 0

    def result_in(self, state: State) -> Result:
        """To meet a Wumpus later is no better."""
        moves = state["turn"]
        figures: dict[str, float] = {"moves": moves}
        if challenge := self.challenge_in(state):
            _, figures["par"] = challenge["counts"]["rooms"]
        merit: tuple[float, ...] = (-moves,)
        if expedition := as_mountain(state)["expedition"]:
            figures["scales"] = int(expedition["ending"] == "scales")
            figures["finds"] = len(expedition["bag"])
            merit = (figures["scales"], figures["finds"], -moves)
        return Result(figures, merit if state["outcome"] == "won" else ())

    @cached_property
    def names(self) -> list[str]:
        """Of a drawn tree, level by level from the root. A room's place on the board is its index here."""
        return _descend(self.rooms, _roots(self.rooms)[0])

    @cached_property
    def places(self) -> dict[str, int]:
        return {name: place for place, name in enumerate(self.names)}

    @cached_property
    def parents(self) -> list[int | None]:
        return [None, *(place for place, name in enumerate(self.names) for _ in self.rooms.get(name, ()))]

    @cached_property
    def board(self) -> Board:
        return tunnels(self.names, self.parents)


def tunnels(names: Sequence[str], parents: Sequence[int | None]) -> Board:
    exits: list[dict[str, int]] = [{} for _ in names]
    for room, parent in enumerate(parents):
        if parent is not None:
            exits[parent][names[room]] = room
    return Board(exits)


def _is_drawn(info: ValidationInfo) -> bool:
    """A pyramid with a mistake in it is absent from the data, and is still a pyramid."""
    return "pyramid" in info.data and info.data["pyramid"] is None


def _names(rooms: Rooms) -> dict[str, None]:
    return dict.fromkeys([*rooms, *(child for children in rooms.values() for child in children)])


def _roots(rooms: Rooms) -> list[str]:
    children = {child for children in rooms.values() for child in children}
    return [name for name in rooms if name not in children]


def _descend(rooms: Rooms, root: str) -> list[str]:
    names = [root]
    for name in names:
        names.extend(rooms.get(name, ()))  # The list is its own queue.
    return names


def _bad_children(rooms: Rooms) -> Iterator[tuple[KeyPath, str]]:
    parents: dict[str, str] = {}
    for parent, children in rooms.items():
        for index, child in enumerate(children):
            if not child.strip():
                yield (parent, index), f"a room below {quoted(parent)} has no name"
            elif child in parents:
                both = f"{quoted(parents[child])} and again below {quoted(parent)}"
                yield (parent, index), f"not a tree: {quoted(child)} is below {both}; give each room one parent"
            parents[child] = parent


def _bad_roots(rooms: Rooms) -> Iterator[tuple[KeyPath, str]]:
    roots = _roots(rooms)
    if not roots:
        yield (), "not a tree: there is no top room; one room must be nobody's child"
        return
    joined = dict.fromkeys(_descend(rooms, roots[0]))
    for stray in roots[1:20]:
        advice = suggestion(stray, joined)
        yield (stray,), f"not a tree: {quoted(stray)} is nobody's child, and nor is {quoted(roots[0])}; {advice}"
    looped = [name for name in rooms if name not in joined]
    if len(roots) == 1 and looped:
        yield (looped[0],), f"not a tree: {quoted(looped[0])} hangs on a loop, out of reach of {quoted(roots[0])}"


def _bad_lairs(lairs: tuple[str, ...], rooms: Rooms, scales: str | None) -> Iterator[tuple[KeyPath, str]]:
    names = _names(rooms)
    taken = {_roots(rooms)[0]: "where the hunter starts", scales: "with the scales"}
    for index, lair in enumerate(lairs):
        if lair not in names:
            advice = f"; {suggestion(lair, names)}" if index < 20 else ""
            yield (index,), f"wumpuses names the unknown room {quoted(lair)}{advice}"
        elif lair in taken:
            yield (index,), f"a Wumpus cannot be in {quoted(lair)}, {taken[lair]}; move it"
