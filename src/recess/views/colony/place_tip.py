"""The tip about a place: who is in it, and its ground."""

from collections import Counter

from recess.bots.colony.forecast import Forecast
from recess.bots.colony.intents import intent_words
from recess.content.catalog import Content
from recess.content.definitions.base import Definition
from recess.content.definitions.terrain import Ground
from recess.content.words.patches import glossary, status_effects
from recess.content.words.states import condition
from recess.state.colony import InsectState
from recess.text import counted


def place_title(content: Content, ants: list[InsectState], bees: list[InsectState], ground: Ground | None) -> str:
    names = [content.ants[ant["kind"]].name for ant in ants]
    if bees:
        names.append(counted(len(bees), "bee"))
    return " and ".join(names) or (ground.name if ground else "")


def place_sentences(
    content: Content, ants: list[InsectState], bees: list[InsectState], ground: Ground | None, forecast: Forecast | None
) -> list[str]:
    """Each kind as it is written, and then what the statuses that are there do to that."""
    sentences = []
    described: list[Definition] = []
    for ant in ants:
        definition = content.ants[ant["kind"]]
        armor = f"{definition.name}: armor {ant['armor']} of {ant['full_armor']}."
        sentences += [" ".join([armor, *_condition(content, ant, forecast)]), *definition.abilities()]
        described.append(definition)
    for kind in dict.fromkeys(bee["kind"] for bee in bees):
        sentences += _crowd_sentences(content, [bee for bee in bees if bee["kind"] == kind], forecast)
        sentences += content.bees[kind].abilities()
        described.append(content.bees[kind])
    for id in dict.fromkeys(id for insect in ants + bees for id in insect["statuses"]):
        status = content.statuses[id]
        described.append(status)
        if effects := status_effects(status, content):
            sentences.append(" ".join([f"{status.name}:", *effects]))
    if ground:
        described.append(ground)
        sentences += _ground_sentences(ground, is_alone=not (ants or bees))
    return sentences + glossary(content, *described)


def _ground_sentences(ground: Ground, *, is_alone: bool) -> list[str]:
    if is_alone:
        return [ground.description, *ground.abilities()]
    return [" ".join([f"Ground: {ground.name}.", *ground.abilities()])]


def _crowd_sentences(content: Content, crowd: list[InsectState], forecast: Forecast | None) -> list[str]:
    name = content.bees[crowd[0]["kind"]].name
    if len(crowd) == 1:
        (bee,) = crowd
        return [" ".join([f"{name}: armor {bee['armor']}.", *_condition(content, bee, forecast)])]
    toughest_first = sorted(Counter(bee["armor"] for bee in crowd).items(), reverse=True)
    armors = ", ".join(f"{count} with armor {armor}" for armor, count in toughest_first[:6])
    sentences = [f"{name}: {armors}."]
    conditions = Counter(" ".join(condition(content, bee) + _intent(content, bee, forecast)) for bee in crowd)
    sentences += [f"{count} of them: {words}" for words, count in conditions.most_common(4) if words]
    falling = round(sum(forecast.dies.get(bee["id"], 0) for bee in crowd)) if forecast else 0
    if falling:
        sentences.append(f"About {falling} will fall this turn.")
    return sentences


def _condition(content: Content, insect: InsectState, forecast: Forecast | None) -> list[str]:
    words = condition(content, insect)
    if forecast:
        fates = {"fall": forecast.dies, "be hit": forecast.hurt}
        words += [_fate(verb, shares[insect["id"]]) for verb, shares in fates.items() if insect["id"] in shares][:1]
    return words + _intent(content, insect, forecast)


def _intent(content: Content, insect: InsectState, forecast: Forecast | None) -> list[str]:
    intents = forecast.intents.get(insect["id"]) if forecast else None
    return [intent_words(content, intents)] if intents else []


def _fate(verb: str, likelihood: float) -> str:
    return f"Will {verb} this turn." if likelihood == 1 else f"May {verb} this turn."
