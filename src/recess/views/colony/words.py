"""What the colony's screen says: tips, the help and the verdict."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING

from recess.content.definitions.look import COLORS, Look
from recess.content.definitions.things import Ant
from recess.game import Json
from recess.text import counted
from recess.views.colony.layout import Cell
from recess.views.kit.portraits import assembled
from recess.views.play.verdict import Verdict

if TYPE_CHECKING:
    from recess.views.colony.screen import ColonyScreen

QUEEN_AT_HOME = Look(body="ant", color=COLORS["pink"], hat="crown", prop="sceptre")
_STATUS_WORDS = {"slow": "Slowed", "stun": "Stunned", "fright": "Frightened", "digest": "Digesting"}
_MARK_WORDS = {"crowned": "The true queen.", "impostor": "An impostor.", "inspired": "Inspired."}


def card_sentences(ant: Ant, card: Json, food: int) -> list[str]:
    price = f"Costs {card['cost']} food." if card["left"] is None else f"{card['left']} in your hand."
    short = [f"You need {card['cost'] - food} more food."] if card["cost"] > food else []
    return [f"{price} Armor {ant.armor}.", *ant.abilities(), *short]


def wave_sentences(screen: ColonyScreen, squads: list[Json]) -> list[str]:
    return [
        f"In {counted(squad['turn'] - screen.state['turn'] + 1, 'turn')}: "
        f"{squad['count']} x {screen.content.bees[squad['kind']].name}, armor {squad['armor']}"
        for squad in squads[:10]
    ]


def place_title(screen: ColonyScreen, cell: Cell) -> str:
    names = [screen.content.ants[ant["kind"]].name for ant in screen.ants.get(cell, ())]
    bees = [counted(len(screen.bees[cell]), "bee")] if cell in screen.bees else []
    return " and ".join([*names, *bees])


def place_sentences(screen: ColonyScreen, cell: Cell) -> list[str]:
    sentences = []
    for ant in screen.ants.get(cell, ()):
        definition = screen.content.ants[ant["kind"]]
        sentences += [f"{definition.name}: armor {ant['armor']} of {ant['full_armor']}. {_condition(screen, ant)}"]
        sentences += definition.abilities()
    for kind, bees in groupby(sorted(screen.bees.get(cell, ()), key=lambda bee: bee["kind"]), lambda bee: bee["kind"]):
        crowd, bee = list(bees), screen.content.bees[kind]
        armors = sorted(Counter(each["armor"] for each in crowd).items(), reverse=True)
        if len(crowd) == 1:
            sentences += [f"{bee.name}: armor {armors[0][0]}. {_condition(screen, crowd[0])}"]
        else:
            sentences += [f"{bee.name}: {', '.join(f'{count} with armor {armor}' for armor, count in armors[:6])}."]
            falling = round(sum(screen.forecast.dies.get(each["id"], 0) for each in crowd)) if screen.forecast else 0
            sentences += [f"About {falling} will fall this turn."] * bool(falling)
        sentences += bee.abilities()
    return sentences


def _condition(screen: ColonyScreen, insect: Json) -> str:
    words = [f"{_STATUS_WORDS[status]} for {counted(left, 'turn')}." for status, left in insect["statuses"].items()]
    words += [_MARK_WORDS[mark] for mark in insect["marks"] if mark in _MARK_WORDS]
    for fate, shares in (("fall", screen.forecast.dies), ("be hit", screen.forecast.hurt)) if screen.forecast else ():
        if share := shares.get(insect["id"]):
            return " ".join([*words, f"{'Will' if share == 1 else 'May'} {fate} this turn."])
    return " ".join(words)


def controls(screen: ColonyScreen) -> list[tuple[str, str]]:
    key = screen.window.keys.label
    return [
        (
            "food",
            f"Pick a card: click it, or press {key('card-1')} to {key('card-9')}. Most ants cost food.",
        ),
        ("plus", f"Click a place to deploy there, or use the arrow keys and {key('confirm')}."),
        ("remover", f"The remover ({key('remover')}) takes an ant away again."),
        ("play", f"{key('pass')} ends the turn. Auto-play ({key('auto')}) ends one every 3 seconds."),
        ("bulb", f"Stuck? {key('hint')} asks the planner for a hint. In a campaign, that costs the third star."),
        ("skull", "The forecast marks who will be hit and who will fall. A question mark means that luck decides."),
    ]


def verdict(screen: ColonyScreen) -> Verdict:
    turns = counted(screen.game.turn, "turn")
    if screen.game.outcome == "won":
        return Verdict("The colony stands!", f"Every bee was beaten in {turns}.", assembled(QUEEN_AT_HOME))
    if screen.state["endless"]:
        record = "A new best!" if screen.game.turn > screen.best_before else f"Your best is {screen.best_before}."
        counts = not (screen.game.overrides or "bot" in screen.session.help)
        return Verdict(
            f"You lasted {turns}",
            record if counts else "This game does not count toward your best.",
            assembled(QUEEN_AT_HOME),
        )
    if bee := screen.culprit:
        story = f"One {screen.content.bees[bee.insect['kind']].name} reached the queen after {turns}."
        return Verdict("The bees got through", story, bee.picture, (bee.end.x, bee.end.y))
    return Verdict("The siege outlasted you", f"After {turns} there were still bees about.", assembled(QUEEN_AT_HOME))
