"""Fitting trash onto kinds of ant, and taking it off."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.content.definitions.insects import Ant
from recess.content.gear import Misfit, Outfitter
from recess.text import counted, quoted, suggestion
from recess.worlds.fair.week import Member, Week
from recess.worlds.world import IllegalMove


class Workbench:
    def __init__(self, content: Content, level: Fair) -> None:
        self._content = content
        self._level = level
        self._outfitter = Outfitter(content)

    def ant(self, member: Member) -> Ant:
        return self._outfitter.ant(member.kind, self._level.depth(member.depth), member.gear)

    def colony(self, week: Week) -> dict[str, Ant]:
        return {member.kind: self.ant(member) for member in week.ants}

    def legal(self, week: Week) -> Iterator[str]:
        for member in week.ants:
            for item in dict.fromkeys(week.stash):
                with suppress(IllegalMove):
                    self._fitted(member, item)
                    yield f"fit {item} {member.kind}"
            yield from (f"unfit {item} {member.kind}" for item in member.gear)

    def fit(self, week: Week, item: str, kind: str) -> None:
        member = _member(week, kind)
        if item not in week.stash:
            raise IllegalMove(f"You have no spare {quoted(item)}; {suggestion(item, week.stash)}")
        _update(week, self._fitted(member, item))
        week.stash = without(week.stash, item)

    def unfit(self, week: Week, item: str, kind: str) -> None:
        """Whatever fitted only thanks to this item comes off with it."""
        member = _member(week, kind)
        if item not in member.gear:
            raise IllegalMove(f"{self._content.ants[kind].name} has no {quoted(item)}; {suggestion(item, member.gear)}")
        stripped = replace(member, gear=())
        loose = [item]
        for other in without(member.gear, item):
            try:
                stripped = self._fitted(stripped, other)
            except IllegalMove:
                loose.append(other)
        _update(week, stripped)
        week.stash += tuple(loose)

    def _fitted(self, member: Member, item: str) -> Member:
        name = self._content.ants[member.kind].name
        fitted = replace(member, gear=(*member.gear, item))
        if not self._level.slots:
            raise IllegalMove("No gear is allowed this week.")
        if item in member.gear:
            raise IllegalMove(f"{name} has one of those already.")
        if len(fitted.gear) > self._level.slots:
            raise IllegalMove(f"{name} has room for {counted(self._level.slots, 'piece')} of gear. Take one off first.")
        try:
            self.ant(fitted)
        except Misfit as misfit:
            raise IllegalMove(str(misfit)) from None
        return fitted


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """One of them, that is."""
    at = items.index(item)
    return items[:at] + items[at + 1 :]


def _member(week: Week, kind: str) -> Member:
    members = {member.kind: member for member in week.ants}
    if kind not in members:
        raise IllegalMove(f"Your colony has no {quoted(kind)}; {suggestion(kind, members)}")
    return members[kind]


def _update(week: Week, changed: Member) -> None:
    week.ants = tuple(changed if member.kind == changed.kind else member for member in week.ants)
