"""Small helpers for text that people wrote."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


@lru_cache(maxsize=1024)
def slug(name: str) -> str:
    """The one spelling of a key or an id: "Sea Ghost" and "sea_ghost" are both sea-ghost."""
    return re.sub(r"[\s_]+", "-", folded(name).strip())


def folded(text: str) -> str:
    """The same in any letter case, and whether an accent is part of its letter or follows it."""
    return unicodedata.normalize("NFC", text).casefold()


def printable(text: str) -> str:
    """One line in which control codes are spelt out, so that they cannot steer a terminal."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def shortened(text: str, limit: int = 60) -> str:
    return text if len(text) <= limit else text[: limit - 3] + "..."


def quoted(text: str) -> str:
    return f'"{shortened(text)}"'


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names further on as they are."""
    return text[:1].upper() + text[1:]


def without_article(name: str) -> str:
    return re.sub("^(an?|the) ", "", name, flags=re.IGNORECASE)


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[:1].lower() in tuple("aeiou") else f"a {noun}"


def listed(parts: Sequence[str]) -> str:
    """As in "this, that and the other"."""
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def nearest_match(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    choices = {choice.casefold(): choice for choice in known}
    nearest = get_close_matches(word[:60].casefold(), choices, n=1, cutoff=cutoff)
    return choices[nearest[0]] if nearest else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest match, or else some of the choices."""
    choices = dict.fromkeys(known)
    if nearest := nearest_match(word, choices):
        return f"did you mean {quoted(nearest)}?"
    if not choices:
        return "there are none to choose from"
    return f"choose from {shortened(', '.join(choices), 480)}"
