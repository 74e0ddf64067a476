"""Themes and yard keys that load, and can never come into play."""

from collections.abc import Iterator

from recess.components.common.layers import TRASH
from recess.components.yard.trash import Bonus, Concealed
from recess.content.catalog import Content
from recess.content.definitions import LEVEL_KINDS
from recess.content.definitions.themes import MENUS, THEME
from recess.content.problems import Problem

_USED_THEMES = (*LEVEL_KINDS, MENUS)


def idle_extras(content: Content) -> Iterator[Problem]:
    yield from _idle_themes(content)
    yield from _idle_in_pockets(content)


def _idle_themes(content: Content) -> Iterator[Problem]:
    drafts = {id: content.drafts[THEME, id] for id in content.definitions[THEME]}
    parents = {str(entry.table.get("like")) for draft in drafts.values() for entry in draft.entries}
    for id, draft in drafts.items():
        if id not in _USED_THEMES and id not in parents:
            advice = f"patch all or one of {', '.join(_USED_THEMES)}, or make one of those like it"
            yield draft.entries[-1].problem((), f"nothing uses this theme; {advice}", warning=True)
        elif id in _USED_THEMES and id != "colony":
            for entry in draft.entries:
                if entry.table.get("queen"):
                    yield entry.problem(("queen",), "queen has no effect: put it under [theme.colony]", warning=True)


def _idle_in_pockets(content: Content) -> Iterator[Problem]:
    for id, trash in content.trash.items():
        for trait in trash.traits:
            if trash.is_eaten and isinstance(trait, Bonus | Concealed):
                reason = "has no effect: what is eaten is never in a pocket"
            elif isinstance(trait, Bonus) and trait.is_nothing:
                reason = "has no effect: give it a number, such as { per-copy = 2 }"
            elif isinstance(trait, Bonus) and trait.per_same_subject and not trash.subject:
                reason = "has per-same-subject, which has no effect: give this trash a subject"
            else:
                continue
            key = trait.toml_key()
            yield content.drafts[TRASH, id].problem((key,), f"{key} {reason}", warning=True)
