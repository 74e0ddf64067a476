"""What a pupil, a sticker, a day rule or a hardship does, in plain words."""

from collections.abc import Iterator

from recess.components.colony.tags import in_words
from recess.components.common.fields import LARGEST
from recess.content.catalog import Content
from recess.content.definitions.years.twists import AntFilter, Twist
from recess.content.words.changes import key_phrase
from recess.content.words.patches import glossary, patch_sentences
from recess.text import counted, listed


def twist_effect(content: Content, twist: Twist) -> str:
    return twist.effect or " ".join(_spelt_out(content, twist)) or "It changes nothing."


def twist_sentences(content: Content, twist: Twist) -> list[str]:
    """With the statuses that it gives."""
    return [twist_effect(content, twist), *glossary(content, twist)]


def _spelt_out(content: Content, twist: Twist) -> Iterator[str]:
    if twist.ants:
        yield f"{_which_ants(twist.which)}: {' '.join(patch_sentences(twist.ants, content))}"
    if twist.bees:
        bees = f"Bees that count as {in_words(twist.which_bees)}" if twist.which_bees else "Every bee"
        yield f"{bees}: {' '.join(patch_sentences(twist.bees, content))}"
    for id, change in (twist.statuses or {}).items():
        if id in content.statuses:
            numbers = [f"{key_phrase(key, value).capitalize()}." for key, value in change.items() if key != "patch"]
            sentences = [*patch_sentences(change.get("patch") or {}, content), *numbers]
            yield f"{content.statuses[id].name}: {' '.join(sentences)}"
    levels = {"Nights": twist.night, "Recess": twist.yard, "The mountain": twist.mountain, "The week": twist.term}
    for name, patch in levels.items():
        if patch:
            yield f"{name}: {', '.join(key_phrase(key, value) for key, value in patch.items())}."


def _which_ants(which: AntFilter | None) -> str:
    if which is None:
        return "Every ant"
    conditions = {
        f"have {in_words([which.has or ''])}": which.has,
        f"lack {in_words([which.lacks or ''])}": which.lacks,
        f"count as {in_words(which.only or [''])}": which.only,
        f"cost {which.cheapest} or more": which.cheapest,
        f"cost {which.dearest} or less": which.dearest < LARGEST,
        f"wear at least {counted(which.least_gear, 'piece')} of gear": which.least_gear,
        f"wear at most {counted(which.most_gear, 'piece')} of gear": which.most_gear < LARGEST,
    }
    met = [words for words, holds in conditions.items() if holds]
    return f"Ants that {listed(met)}" if met else "Every ant"
