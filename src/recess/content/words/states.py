"""How things stand in a colony, in the plain words that the window and the terminal share."""

from recess.content.blueprints import ContentBlueprints
from recess.content.catalog import Content
from recess.content.definitions.insects import Ant, Insect
from recess.content.gear import Outfitter
from recess.content.words.patches import explained, glossary
from recess.state.colony import CardState, ColonyState, InsectState
from recess.text import counted

_MARKS = {"crowned": "The true queen.", "impostor": "An impostor.", "inspired": "Inspired."}


def as_it_is(blueprints: ContentBlueprints, side: str, insect: InsectState) -> Insect:
    """Its kind, with the attacks that it has copied, as its statuses patch that."""
    stacks = insect["stacks"]
    statuses = [status for status in sorted(stacks) for _ in range(stacks[status])]
    return blueprints.insect(side, insect["kind"], statuses, _copied(insect))


def condition(content: Content, insect: InsectState) -> list[str]:
    """Its statuses, its marks, and those of its abilities that are not ready."""
    return [
        *(_status(content, insect, id) for id in insect["statuses"]),
        *(_MARKS[mark] for mark in insect["marks"] if mark in _MARKS),
        *_copying(content, insect),
        *(_resting(ability, wait) for ability, wait in insect["resting"].items()),
    ]


def ability_name(key: str) -> str:
    return key.removeprefix("on.").replace("-", " ").capitalize()


def card_sentences(content: Content, state: ColonyState, card: CardState) -> list[str]:
    ant = content.ants[card["kind"]]
    armor = "" if ant.has("trick") else f" Armor {ant.armor}."
    return [_price(ant, card) + armor, *explained(content, ant), *obstacles(content, state, card)]


def obstacles(content: Content, state: ColonyState, card: CardState) -> list[str]:
    """Why a card cannot be played anywhere just now."""
    most = content.ants[card["kind"]].deploying.most
    sentences = []
    if card["ready_in"]:
        sentences.append(f"Ready in {counted(card['ready_in'], 'turn')}.")
    if card["cost"] > state["food"]:
        sentences.append(f"You need {card['cost'] - state['food']} more food.")
    if most and sum(ant["kind"] == card["kind"] for ant in state["ants"]) >= most:
        sentences.append("The board has as many as it can.")
    return sentences


def gear_sentences(content: Content, outfitter: Outfitter, id: str) -> list[str]:
    return [*outfitter.sentences(id), *glossary(content, content.trash[id])]


def hearts_rule(hearts: int) -> str:
    return f"{counted(hearts, 'heart')} left. A bee that enters the chamber takes one, and with the last you lose."


def dawn_rule(dawn: int, turn: int) -> str:
    return f"Hold out for {counted(dawn - turn, 'more turn')}, and you win at dawn, whatever bees are left."


def larder_rule(larder: int) -> str:
    return f"Food above {larder} is lost at the end of a turn."


def level_rules(state: ColonyState) -> list[str]:
    """Where this level departs from the usual goal."""
    rules = []
    if "hearts" in state:
        rules.append(hearts_rule(state["hearts"]))
    if state["dawn"]:
        rules.append(dawn_rule(state["dawn"], state["turn"]))
    if state["larder"] is not None:
        rules.append(larder_rule(state["larder"]))
    if "waves_first" in state:
        rules.append("Bees act in the turn in which they enter.")
    return rules


def is_won_at_dawn(state: ColonyState) -> bool:
    """And not by beating every bee."""
    return state["outcome"] == "won" and bool(state["bees"] or state["hive"])


def _price(ant: Ant, card: CardState) -> str:
    if card["left"] is not None:
        return f"{card['left']} in your hand."
    risen = f", up from {ant.cost}" if card["cost"] > ant.cost else ""
    return f"Costs {card['cost']} food{risen}."


def _status(content: Content, insect: InsectState, id: str) -> str:
    status = content.statuses[id]
    left = insect["statuses"][id]
    times = insect["stacks"].get(id, 1)
    stacked = f" {times} times over" if times > 1 else ""
    return f"{status.name}{stacked} for {'good' if status.is_for_good(left) else counted(left, 'turn')}."


def _copied(insect: InsectState) -> tuple[str, str] | None:
    if insect["copies"] is None:
        return None
    side, _, kind = insect["copies"].partition(".")
    return side, kind


def _copying(content: Content, insect: InsectState) -> list[str]:
    if copied := _copied(insect):
        side, kind = copied
        return [f"Has the attacks of {content.insects(side)[kind].name}."]
    return []


def _resting(ability: str, wait: int | None) -> str:
    if wait is None:
        return f"{ability_name(ability)}: used up."
    return f"{ability_name(ability)}: waits {counted(wait, 'more turn')}."
