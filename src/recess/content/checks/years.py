"""Whether a term's levels suit their parts, and whether a mod's twists can work."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, cast

from recess.components.common.layers import STATUS
from recess.content.catalog import Content
from recess.content.checks.patches import from_mods
from recess.content.definitions.colony import Colony
from recess.content.definitions.mountain import Mountain
from recess.content.definitions.years.term import TERM, TWIST_KINDS, Term
from recess.content.definitions.years.twists import Twist
from recess.content.problems import BadRequest, KeyPath, Problem
from recess.content.stored_patches import pieces, with_piece
from recess.text import quoted, suggestion

_MOST_TWISTS = 200
_MOST_EXAMPLES = 60
"""Of what a patch is tried on. Both limits keep a huge mod quick to load."""
_PATCHED_KINDS = {"ants": "ant", "bees": "bee", "night": "colony", "yard": "yard", "mountain": "mountain", "term": TERM}


def term_problems(content: Content) -> Iterator[Problem]:
    for id, term in content.definitions[TERM].items():
        for path, fault in _term_faults(content, cast(Term, term)):
            yield content.drafts[TERM, id].problem(path, fault)


def twist_misfits(content: Content) -> Iterator[Problem]:
    twists = [(kind, id) for kind in TWIST_KINDS for id in from_mods(content, kind)]
    for kind, id in twists[:_MOST_TWISTS]:
        for path, fault in _twist_faults(content, cast(Twist, content.definitions[kind][id])):
            yield content.drafts[kind, id].problem(path, fault, warning=True)


def _term_faults(content: Content, term: Term) -> Iterator[tuple[KeyPath, str]]:
    night = content.definitions["colony"].get(term.night)
    if isinstance(night, Colony) and not (night.draw and night.draw.gangs and night.dawn and night.hand is None):
        yield ("night",), f"colony.{term.night} cannot be a term's night: it needs a dawn, gangs to draw, and no hand"
    for index, day in enumerate(term.days):
        mountain = content.definitions["mountain"].get(day.mountain)
        if isinstance(mountain, Mountain) and not mountain.expedition:
            yield ("days", index), f"mountain.{day.mountain} cannot be a term's afternoon: it needs an expedition"
    if term.pupils is None and not content.pupils:
        yield ("pupils",), "there is no pupil to be; add one"


def _twist_faults(content: Content, twist: Twist) -> Iterator[tuple[KeyPath, str]]:
    for key, kind in _PATCHED_KINDS.items():
        for piece in pieces(getattr(twist, key) or {}):
            if reason := _why_no_fit(content, kind, piece):
                yield (key, *piece), f"this part of its patch fits no {kind}: {reason}"
    for id in twist.statuses or {}:
        if id not in content.statuses:
            yield ("statuses", id), f"there is no {STATUS} {quoted(id)} to patch; {suggestion(id, content.statuses)}"
    if twist.which and not twist.ants:
        yield ("which",), "which has no effect without ants"
    if twist.which_bees and not twist.bees:
        yield ("which-bees",), "which-bees has no effect without bees"


def _why_no_fit(content: Content, kind: str, piece: dict[str, Any]) -> str | None:
    reason = None
    for definition in islice(reversed(list(content.definitions[kind].values())), _MOST_EXAMPLES):
        try:
            with_piece(content, kind, definition, piece)
        except BadRequest as error:
            reason = error.reason
        else:
            return None
    return reason
