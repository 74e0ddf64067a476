"""The terminal's stand-in for the window's tips."""

from collections.abc import Iterator

from recess.content.catalog import Content
from recess.content.words.patches import explained, glossary, status_sentences
from recess.content.words.states import card_sentences
from recess.state.colony import ColonyState
from recess.text import quoted, slug, suggestion


def about(content: Content, state: ColonyState, typed: str) -> list[str]:
    """All that has this id or name."""
    lines = []
    known = []
    for kind in ("ant", "bee", "trash", "status", "ground"):
        for id, definition in content.definitions[kind].items():
            known.append(id)
            if slug(typed) in (id, slug(definition.name)):
                lines.append(f"{definition.name} ({kind}). {definition.description}".strip())
                lines += [f"  {sentence}" for sentence in _sentences(content, state, kind, id)]
    return lines or [f"There is nothing called {quoted(typed)}; {suggestion(typed, known)}"]


def _sentences(content: Content, state: ColonyState, kind: str, id: str) -> Iterator[str]:
    card = next((card for card in state["cards"] if card["kind"] == id), None)
    if kind == "status":
        yield from status_sentences(content.statuses[id], content)
        yield from glossary(content, content.statuses[id])
    elif kind == "ground":
        yield from content.grounds[id].abilities()
        yield from glossary(content, content.grounds[id])
    elif kind == "trash":
        yield from explained(content, content.trash[id])
    elif kind == "ant" and card:
        yield from card_sentences(content, state, card)
    else:
        insect = content.insects(kind)[id]
        yield f"Armor {insect.armor}."
        yield from explained(content, insect)
