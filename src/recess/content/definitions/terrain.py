from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator

from recess.components.colony.reactions import GroundReaction, NamedReaction, reacting
from recess.components.colony.tags import Tags, in_words
from recess.components.colony.terrain import DRY_GROUND, WET_GROUND, Terrain
from recess.components.common.component import Component
from recess.components.common.fields import Flag, Written, extra, key
from recess.content.definitions.base import Definition
from recess.content.definitions.colony import DRY, WATER
from recess.content.definitions.insects import rhythm_for
from recess.content.definitions.look import GroundLook, color_from
from recess.state.colony import ColonyState


def _one_letter(letter: str) -> str:
    if len(letter) != 1 or letter.isspace() or not letter.isprintable():
        raise ValueError('must be one letter or sign, such as "i"')
    return letter


class Ground(Definition):
    """What a place of a colony is made of. Bees fly over any of it."""

    letter: Annotated[str, AfterValidator(_one_letter)] | None = key(
        None, "Stands for it in a map. Without one, only an effect can lay it."
    )
    wet: Flag = key(False, "Only the watersafe can be there.")
    only: Tags | None = key(None, "An ant needs one of these tags to stand there. With `[]`, none can.")
    except_: Tags = key((), "An ant with one of these tags cannot stand there.")
    on: Annotated[dict[str, GroundReaction], Written("named")] | None = extra(None, "Its reactions, by any names.")
    look: Annotated[GroundLook, Written("look")] | None = key(None, "Its picture. Without one it still shows.")

    @cached_property
    def portrait(self) -> GroundLook:
        look = self.look or GroundLook()
        if look.body:
            return look
        return GroundLook(body=self._usual_body(), color=look.color or color_from(self.name))

    def _usual_body(self) -> str:
        if self.wet:
            return "puddle"
        if self.only == ():
            return "rocks"
        return "spikes" if any(reaction.damage for reaction in self.reactions) else "patch"

    def is_plain(self, id: str) -> bool:
        """The board itself knows of plain earth and plain water."""
        is_as_ever = (id, self.letter, self.wet) in ((DRY_GROUND, DRY, False), (WET_GROUND, WATER, True))
        return is_as_ever and self.only is None and not self.except_ and not self.on

    def abilities(self) -> list[str]:
        sentences = ["Only for the watersafe."] if self.wet else []
        if self.only is not None:
            sentences.append(f"Only {in_words(self.only)} can stand here." if self.only else "No ant can stand here.")
        if self.except_:
            sentences.append(f"No {in_words(self.except_)} can stand here.")
        return sentences + [reaction.sentence() for reaction in (self.on or {}).values()]

    def components(self) -> list[Component]:
        return [self.terrain, *reacting(self.reactions), *rhythm_for(self.reactions)]

    @property
    def terrain(self) -> Terrain:
        return Terrain(self.wet, self.only, self.except_)

    @cached_property
    def reactions(self) -> tuple[NamedReaction, ...]:
        return tuple(each for name, reaction in (self.on or {}).items() for each in _as_an_insects(name, reaction))


def by_letter(grounds: Mapping[str, Ground]) -> dict[str, str]:
    """Of two with one letter, the later has it."""
    return {ground.letter: id for id, ground in grounds.items() if ground.letter}


def ground_by_place(state: ColonyState) -> dict[tuple[int, int], str]:
    """The id of every place's ground, by tunnel and place."""
    plain = {
        (tunnel, place): WET_GROUND if letter == WATER else DRY_GROUND
        for tunnel, row in enumerate(state["map"])
        for place, letter in enumerate(row)
    }
    return plain | {(ground["tunnel"], ground["place"]): ground["kind"] for ground in state["ground"]}


def _as_an_insects(name: str, reaction: GroundReaction) -> Iterator[NamedReaction]:
    """The ground watches its own place for others. Both halves have one name, and so one rhythm."""
    if "arrives" in reaction.when:
        yield NamedReaction.of(name, reaction, when=("other-arrives", "other-moves"))
    if "turn" in reaction.when:
        target = None if reaction.target == "other" else reaction.target
        yield NamedReaction.of(name, reaction, when=("turn",), target=target)
