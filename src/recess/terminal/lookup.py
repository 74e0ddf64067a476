"""The terminal's stand-in for the window's tips."""

from collections.abc import Iterator

from recess.content.catalog import Content
from recess.content.words.patches import explained, glossary, status_sentences
from recess.content.words.states import card_sentences
from recess.state.colony import ColonyState
from recess.text import quoted, slug, suggestion


def about(content: Content, state: ColonyState | None, line: str) -> list[str]:
    """For "about NAME", all that has this id or name, and else nothing. `state` is of a night in play."""
    verb, _, typed = line.partition(" ")
    if verb.lower() != "about":
        return []
    lines = []
    known = []
    for kind in ("ant", "bee", "trash", "status", "ground"):
        for id, definition in content.definitions[kind].items():
            known.append(id)
            if slug(typed) in (id, slug(definition.name)):
                lines.append(f"{definition.name} ({kind}). {definition.description}".strip())
                lines += [f"  {sentence}" for sentence in _sentences(content, state, kind, id)]
    return lines or [f"There is nothing called {quoted(typed)}; {suggestion(typed, known)}"]


def _sentences(content: Content, state: ColonyState | None, kind: str, id: str) -> Iterator[str]:
    cards = {card["kind"]: card for card in state["cards"]} if state else {}
    if kind == "status":
        yield from status_sentences(content.statuses[id], content)
        yield from glossary(content, content.statuses[id])
    elif kind == "ground":
        yield from content.grounds[id].abilities()
        yield from glossary(content, content.grounds[id])
    elif kind == "trash":
        yield from explained(content, content.trash[id])
    elif kind == "ant" and state and id in cards:
        yield from card_sentences(content, state, cards[id])
    else:
        insect = content.insects(kind)[id]
        yield f"Armor {insect.armor}."
        yield from explained(content, insect)
