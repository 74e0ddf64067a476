"""The hunter who reasons, and can say why. All of it is worked out from `state()`."""

from collections import defaultdict
from collections.abc import Iterator

from recess.bots.advice import Hint
from recess.game import Json
from recess.worlds.mountain.solver import Chart, Deductions, Proof, Rule


def best_step(state: Json) -> Hint:
    rooms = state["rooms"]
    if not state["pyramid"]:
        return _step_in_a_tree(rooms)
    known = deductions(rooms)
    room = known.next_room()
    assert room is not None, "the generator keeps only mountains that the solver finishes"
    why = f"The {rooms[room]['name']} is safe: {_reason(rooms, known, known.safe[room])}."
    if room not in known.leads:
        why += " It is a detour, for its clues."
    return Hint([f"enter {rooms[room]['name']}"], why, _witnesses(known, known.safe[room]))


def post_mortem(state: Json) -> Hint:
    """For a lost game: what gave the Wumpus away. If nothing did, its move is the one that was safe."""
    rooms, lair = state["rooms"], state["hunter"]["room"]
    if not state["pyramid"]:
        above = rooms[lair]["parent"]
        return Hint([], f"It was in the {state['at']}. The {rooms[above]['name']}, just above, did smell.", [above])
    known = deductions(rooms)
    if proof := known.lairs.get(lair):
        return Hint([], f"The clues gave it away: {_reason(rooms, known, proof)}.", _witnesses(known, proof))
    safe = best_step(state)
    return safe._replace(why=f"That was a guess: no clue had settled the {state['at']} yet. {safe.why}")


def deductions(rooms: list[Json]) -> Deductions:
    """The room in which a hunt ended has no clues, so after a loss these are what was known just before it."""
    read = [room for room in rooms if room["echo"] is not None]
    chart = Chart([room["parent"] for room in rooms], [room["touches"] for room in rooms])
    return Deductions(chart, *({room["id"]: room[clue] for room in read} for clue in ("stench", "echo")))


def _reason(rooms: list[Json], known: Deductions, proof: Proof) -> str:
    clue = rooms[proof.clue]
    name, stench = clue["name"], clue["stench"]
    lairs = " and the ".join(rooms[room]["name"] for room in proof.given)
    match proof.rule:
        case Rule.CLEARED if not stench:
            return f"it touches the {name}, which has no stench"
        case Rule.CLEARED:
            culprits = "Wumpus" if stench == 1 else "Wumpuses"
            return f"it touches the {name}, whose stench of {stench} is all from the {culprits} in the {lairs}"
        case Rule.FILLED:
            left = "no other room that touches it" if stench == 1 else f"only {stench} rooms that touch it"
            return f"the {name} has a stench of {stench}, and {left} could hold a Wumpus"
    guarded = f", with a Wumpus in the {lairs}," if lairs else ""
    ends = f"every dead end that{guarded} still fits the echo of {known.echo[proof.clue]} in the {name}"
    return f"it is on the way to {ends}"


def _witnesses(known: Deductions, proof: Proof) -> list[int]:
    """The room with the clue, those whose clues settled what it builds on, and the Wumpuses among that."""
    earlier, lairs = known.safe | known.lairs, [room for room in proof.given if room in known.lairs]
    return list(dict.fromkeys([proof.clue, *(earlier[room].clue for room in proof.given), *lairs]))


def _step_in_a_tree(rooms: list[Json]) -> Hint:
    """A tree's clues say only that something is one room down, so a guess can be unavoidable."""
    choices = defaultdict(list)
    for room in rooms:
        if room["status"] == "open":
            choices[room["parent"]].append(room["name"])
    _, above, why = max(_options(rooms, choices))
    return Hint([f"enter {choices[above][0]}"], why, [above])


def _options(rooms: list[Json], choices: dict[int, list[str]]) -> Iterator[tuple[tuple[int, int], int, str]]:
    """For each room with an open tunnel: how good its first one is, the room, and the reason."""
    for id, (name, *others) in choices.items():
        above = rooms[id]
        if above["near_scales"] and not above["stench"]:
            yield (3, 0), id, f"The scales are just below the {above['name']}, and no Wumpus is. Try the {name}."
        elif above["near_scales"]:
            yield (2, 0), id, f"The scales and a Wumpus are both below the {above['name']}. The {name} is a guess."
        elif not above["stench"]:
            yield (1, 0), id, f"The {name} is safe: the {above['name']}, just above, does not smell."
        else:
            yield (0, len(others)), id, f"Every way on smells. The {name} is a guess, with the best odds left."
