"""Fitting trash onto kinds of ant, and taking it off."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Self

from recess.content.catalog import Content
from recess.content.definitions.fair import Depth, Fair
from recess.content.definitions.insects import Ant
from recess.content.gear import Misfit, Outfitter
from recess.text import counted, quoted, suggestion
from recess.worlds.fair.kit import Kit, Member
from recess.worlds.world import IllegalMove


class Workbench:
    def __init__(self, content: Content, outfitter: Outfitter, slots: int, depths: Sequence[Depth] = ()) -> None:
        self._content = content
        self._outfitter = outfitter
        self._slots = slots
        self._depths = depths

    @classmethod
    def of_fixed_week(cls, content: Content, level: Fair) -> Self:
        return cls(content, Outfitter(content), level.slots, level.depths)

    def ant(self, member: Member) -> Ant:
        depth = None if member.depth is None else self._depths[member.depth]
        return self._outfitter.ant(member.kind, depth, member.gear)

    def colony(self, kit: Kit) -> dict[str, Ant]:
        return {member.kind: self.ant(member) for member in kit.ants}

    def legal(self, kit: Kit) -> Iterator[str]:
        for member in kit.ants:
            for item in dict.fromkeys(kit.stash):
                with suppress(IllegalMove):
                    self._fitted(member, item)
                    yield f"fit {item} {member.kind}"
            yield from (f"unfit {item} {member.kind}" for item in member.gear)

    def fit(self, kit: Kit, item: str, kind: str) -> None:
        member = _member(kit, kind)
        if item not in kit.stash:
            raise IllegalMove(f"You have no spare {quoted(item)}; {suggestion(item, kit.stash)}")
        _update(kit, self._fitted(member, item))
        kit.stash = without(kit.stash, item)

    def unfit(self, kit: Kit, item: str, kind: str) -> None:
        """Whatever fitted only thanks to this item comes off with it."""
        member = _member(kit, kind)
        if item not in member.gear:
            raise IllegalMove(f"{self._content.ants[kind].name} has no {quoted(item)}; {suggestion(item, member.gear)}")
        stripped = replace(member, gear=())
        loose = [item]
        for other in without(member.gear, item):
            try:
                stripped = self._fitted(stripped, other)
            except IllegalMove:
                loose.append(other)
        _update(kit, stripped)
        kit.stash += tuple(loose)

    def take_off_surplus(self, kit: Kit) -> None:
        """From each ant that has lost a slot, what was fitted last."""
        for member in kit.ants:
            if len(member.gear) > self._slots:
                self.unfit(kit, member.gear[-1], member.kind)

    def _fitted(self, member: Member, item: str) -> Member:
        name = self._content.ants[member.kind].name
        fitted = replace(member, gear=(*member.gear, item))
        if not self._slots:
            raise IllegalMove("No gear is allowed this week.")
        if item in member.gear:
            raise IllegalMove(f"{name} has one of those already.")
        if len(fitted.gear) > self._slots:
            raise IllegalMove(f"{name} has room for {counted(self._slots, 'piece')} of gear. Take one off first.")
        try:
            self.ant(fitted)
        except Misfit as misfit:
            raise IllegalMove(str(misfit)) from None
        return fitted


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """One of them, that is."""
    at = items.index(item)
    return items[:at] + items[at + 1 :]


def _member(kit: Kit, kind: str) -> Member:
    members = {member.kind: member for member in kit.ants}
    if kind not in members:
        raise IllegalMove(f"Your colony has no {quoted(kind)}; {suggestion(kind, members)}")
    return members[kind]


def _update(kit: Kit, changed: Member) -> None:
    kit.ants = tuple(changed if member.kind == changed.kind else member for member in kit.ants)
