"""The tip about the insects in a place."""

from collections import Counter

from recess.bots.forecast import Forecast
from recess.content.catalog import Content
from recess.state.colony import InsectState
from recess.text import counted

_STATUS_WORDS = {"slow": "Slowed", "stun": "Stunned", "fright": "Frightened", "digest": "Digesting"}
_MARK_WORDS = {"crowned": "The true queen.", "impostor": "An impostor.", "inspired": "Inspired."}


def place_title(content: Content, ants: list[InsectState], bees: list[InsectState]) -> str:
    names = [content.ants[ant["kind"]].name for ant in ants]
    if bees:
        names.append(counted(len(bees), "bee"))
    return " and ".join(names)


def place_sentences(
    content: Content, ants: list[InsectState], bees: list[InsectState], forecast: Forecast | None
) -> list[str]:
    sentences = []
    for ant in ants:
        definition = content.ants[ant["kind"]]
        sentences.append(f"{definition.name}: armor {ant['armor']} of {ant['full_armor']}. {_condition(ant, forecast)}")
        sentences += definition.abilities()
    for kind in sorted({bee["kind"] for bee in bees}):
        crowd = [bee for bee in bees if bee["kind"] == kind]
        sentences += _crowd_sentences(content.bees[kind].name, crowd, forecast)
        sentences += content.bees[kind].abilities()
    return sentences


def _crowd_sentences(name: str, crowd: list[InsectState], forecast: Forecast | None) -> list[str]:
    if len(crowd) == 1:
        (bee,) = crowd
        return [f"{name}: armor {bee['armor']}. {_condition(bee, forecast)}"]
    toughest_first = sorted(Counter(bee["armor"] for bee in crowd).items(), reverse=True)
    armors = ", ".join(f"{count} with armor {armor}" for armor, count in toughest_first[:6])
    sentences = [f"{name}: {armors}."]
    falling = round(sum(forecast.dies.get(bee["id"], 0) for bee in crowd)) if forecast else 0
    if falling:
        sentences.append(f"About {falling} will fall this turn.")
    return sentences


def _condition(insect: InsectState, forecast: Forecast | None) -> str:
    words = [f"{_STATUS_WORDS[status]} for {counted(left, 'turn')}." for status, left in insect["statuses"].items()]
    words += [_MARK_WORDS[mark] for mark in insect["marks"] if mark in _MARK_WORDS]
    if forecast and insect["id"] in forecast.dies:
        words.append(_fate("fall", forecast.dies[insect["id"]]))
    elif forecast and insect["id"] in forecast.hurt:
        words.append(_fate("be hit", forecast.hurt[insect["id"]]))
    return " ".join(words)


def _fate(verb: str, likelihood: float) -> str:
    return f"Will {verb} this turn." if likelihood == 1 else f"May {verb} this turn."
