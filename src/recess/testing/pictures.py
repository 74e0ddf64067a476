"""A game's position as one line of text."""

from collections import defaultdict

from recess.content.catalog import Content
from recess.content.definitions.colony import DRY, WATER
from recess.game import Game
from recess.state import as_colony, as_mountain, as_yard
from recess.state.colony import ColonyState, InsectState
from recess.state.mountain import MountainState


def picture(game: Game) -> str:
    """A colony as it is drawn, or a yard's grid, with ` / ` between the rows. In a fair, it is the stage's.

    A mountain is its known rooms: `@` is before the hunter's, and `?` after each that is open.
    """
    stage = game.stage()
    match stage.world:
        case "colony":
            return _tunnels(stage.content_in_play, as_colony(stage.state()))
        case "yard":
            return " / ".join(as_yard(stage.state())["grid"])
        case "mountain":
            return _known_rooms(as_mountain(stage.state()))
    raise ValueError(f"A {stage.world} has no board to draw just now.")


def _tunnels(content: Content, state: ColonyState) -> str:
    names = defaultdict(list)
    for ant in state["ants"]:
        names[ant["tunnel"], ant["place"]].append(_name(ant, content.ants[ant["kind"]].armor))
    for bee in state["bees"]:
        names[bee["tunnel"], bee["place"]].append(_name(bee, content.bees[bee["kind"]].armor))
    grounds = {(ground["tunnel"], ground["place"]): ground["kind"] for ground in state["ground"]}
    rows = []
    for tunnel, row in enumerate(state["map"]):
        cells = []
        for place, letter in enumerate(row):
            ground = letter.strip(DRY) if letter in (DRY, WATER) else f"[{grounds[tunnel, place]}]"
            cells.append(ground + "+".join(names[tunnel, place]) or DRY)
        rows.append(" ".join(cells))
    return " / ".join(rows)


def _name(insect: InsectState, usual_armor: int) -> str:
    if insect["armor"] == usual_armor:
        return insect["kind"]
    return f"{insect['kind']}:{insect['armor']}"


def _known_rooms(state: MountainState) -> str:
    names = []
    for room in state["rooms"]:
        if room["id"] == state["hunter"]["room"]:
            names.append(f"@{room['name']}")
        elif room["status"] == "visited":
            names.append(f"{room['name']}")
        elif room["status"] == "open":
            names.append(f"{room['name']}?")
    return ", ".join(names)
