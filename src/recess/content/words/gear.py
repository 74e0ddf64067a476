"""What a piece of gear changes, whichever ant it goes on."""

from typing import Any, NamedTuple

from recess.components.colony.tags import ANY_ATTACK
from recess.content.catalog import Content
from recess.content.definitions.insects import Ant
from recess.content.definitions.trash import Trash
from recess.content.stored_patches import pieces
from recess.content.words.changes import as_sentence, key_phrase
from recess.content.words.differences import abilities_of, patch_between
from recess.content.words.patches import Reading, piece_sentence

NUMBERS = ("armor", "cost")


class Example(NamedTuple):
    """An ant that has the ability which the gear is for."""

    plain: Ant
    geared: Ant


def gear_pieces(item: Trash, example: Example | None) -> list[dict[str, Any]]:
    """Its keys but for `NUMBERS`. The ability that it `fits` is given as a change to the example's."""
    gear = {key: value for key, value in (item.gear or {}).items() if key not in (*NUMBERS, "look")}
    if example and item.fits and gear.get(item.fits):
        before = abilities_of(example.plain)[item.fits]
        change = patch_between(before, abilities_of(example.geared)[item.fits])
        gear[item.fits] = change or gear[item.fits]
    return list(pieces(gear))


def number_phrases(item: Trash) -> list[str]:
    gear = item.gear or {}
    return [key_phrase(key, gear[key]) for key in NUMBERS if key in gear]


def gear_changes(content: Content, item: Trash, example: Example | None) -> list[str]:
    sentences = [
        piece_sentence(piece, content, Reading.CHANGED if item.fits in piece else Reading.NEW)
        for piece in gear_pieces(item, example)
    ]
    if numbers := number_phrases(item):
        sentences.append(as_sentence(", ".join(numbers)))
    if item.fits == ANY_ATTACK:
        sentences.append("Only for ants that attack.")
    elif example:
        sentences.append(f"Only for ants like {example.plain.name}.")
    return sentences or ["It changes nothing that an ant does."]
