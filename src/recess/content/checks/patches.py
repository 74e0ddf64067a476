"""Gear that fits no ant, and parts of a status or of a level's patch that do not fit. All are found by trying them."""

from collections.abc import Iterator
from typing import Any

from recess.components.common.layers import ANT, BEE, STATUS, TRASH
from recess.content.catalog import Content
from recess.content.definitions.insects import Ant
from recess.content.gear import Misfit, Outfitter
from recess.content.problems import BadRequest, Problem
from recess.content.reading.source import BUILT_IN
from recess.content.stored_patches import pieces, with_piece
from recess.text import quoted, suggestion

_MOST_TRIALS = 3000
"""For a whole load, so that a huge mod stays quick. What is left untried gets no warning."""


class _OutOfTrials(Exception):
    pass


def misfits(content: Content) -> list[Problem]:
    fitter = _Fitter(content)
    problems: list[Problem] = []
    try:
        for id in from_mods(content, TRASH):
            problems += fitter.gear_problems(id)
        for id in from_mods(content, STATUS):
            problems += fitter.status_problems(id)
        for id in from_mods(content, "colony"):
            problems += fitter.level_problems(id)
    except _OutOfTrials:
        pass
    return problems


def from_mods(content: Content, kind: str) -> list[str]:
    return [id for id in content.definitions[kind] if content.drafts[kind, id].entries[-1].source.mod != BUILT_IN]


class _Fitter:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._outfitter = Outfitter(content)
        self._trials = 0

    def gear_problems(self, id: str) -> Iterator[Problem]:
        item = self._content.trash[id]
        if not item.gear:
            return
        ants = {kind: ant for kind, ant in self._content.ants.items() if not item.fits or ant.has(item.fits)}
        reasons = []
        for kind, ant in ants.items():
            self._spend_a_trial()
            try:
                if _differ_in_play(ant, self._outfitter.ant(kind, None, [id])):
                    return
            except Misfit as misfit:
                reasons.append(str(misfit))
        if not ants:
            fault = f"gear fits no ant, because none has {item.fits}"
        elif len(reasons) == len(ants):
            fault = f"gear fits no ant. {reasons[0]}"
        else:
            fault = "gear changes no ant that it fits"
        path = ("gear",)
        yield self._content.drafts[TRASH, id].problem(path, fault, warning=True)

    def status_problems(self, id: str) -> Iterator[Problem]:
        for piece in pieces(self._content.statuses[id].patch or {}):
            if not self._adjusts_a_gained_reaction(id, piece) and (reason := self._why_no_fit(piece)):
                path = ("patch", *piece)
                fault = f"this part of its patch fits no insect: {reason}"
                yield self._content.drafts[STATUS, id].problem(path, fault, warning=True)

    def level_problems(self, id: str) -> Iterator[Problem]:
        draft = self._content.drafts["colony", id]
        for side, key in ((ANT, "ant-patches"), (BEE, "bee-patches")):
            for kind, patch in (getattr(self._content.definitions["colony"][id], key.replace("-", "_")) or {}).items():
                entry = draft.blame((key, kind))
                if entry.source.mod != BUILT_IN and (fault := self._why_not_on(side, kind, patch)):
                    yield entry.problem((key, kind), fault, warning=True)

    def _why_not_on(self, side: str, kind: str, patch: dict[str, Any]) -> str | None:
        insects = self._content.insects(side)
        if kind not in insects:
            return f"there is no {side} {quoted(kind)} to patch; {suggestion(kind, insects)}"
        self._spend_a_trial()
        try:
            with_piece(self._content, side, insects[kind], patch)
        except BadRequest as error:
            return f"a part of this patch does not fit {kind}: {error.reason}"
        return None

    def _adjusts_a_gained_reaction(self, id: str, piece: dict[str, Any]) -> bool:
        """One that gear or another status brings, so that no plain insect has it."""
        patches = [item.gear for item in self._content.trash.values()]
        patches += [status.patch for other, status in self._content.statuses.items() if other != id]
        return any(name in (patch.get("on") or ()) for name in piece.get("on") or () for patch in patches if patch)

    def _why_no_fit(self, piece: dict[str, Any]) -> str | None:
        reasons = []
        for side in (ANT, BEE):
            for insect in self._content.insects(side).values():
                self._spend_a_trial()
                try:
                    with_piece(self._content, side, insect, piece)
                except BadRequest as error:
                    reasons.append(error.reason)
                else:
                    return None
        return min(reasons, key=lambda reason: "cannot work on this" in reason, default=None)

    def _spend_a_trial(self) -> None:
        self._trials += 1
        if self._trials > _MOST_TRIALS:
            raise _OutOfTrials


def _differ_in_play(one: Ant, other: Ant) -> bool:
    """Any gear changes the look, since it is carried."""
    return one.model_dump(exclude={"look"}) != other.model_dump(exclude={"look"})
