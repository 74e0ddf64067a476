"""The hunter who reasons, and can say why. All of it is worked out from `state()`."""

from collections import defaultdict
from typing import NamedTuple

from recess.bots.advice import Hint
from recess.state.mountain import MountainState, RoomState
from recess.worlds.mountain.solver import Chart, Deductions, Inference, Proof


class _TreeStep(NamedTuple):
    rank: tuple[int, int]
    """Higher is better."""
    above: int
    why: str
    room: str | None


def best_step(state: MountainState) -> Hint:
    rooms = state["rooms"]
    if not state["pyramid"]:
        return _step_in_a_tree(rooms)
    known = deductions(rooms)
    room = known.next_room()
    assert room is not None, "the generator keeps only mountains that the solver finishes"
    return safe_step(rooms, known, room, "" if room in known.leads else "It is a detour, for its clues.")


def safe_step(rooms: list[RoomState], known: Deductions, room: int, purpose: str) -> Hint:
    """Into a room that is proved safe, with the proof."""
    name = rooms[room]["name"]
    proof = known.safe[room]
    why = f"The {name} is safe: {_reason(rooms, known, proof)}. {purpose}"
    return Hint([f"enter {name}"], why.strip(), _witnesses(known, proof))


def shot_at(rooms: list[RoomState], known: Deductions, room: int, purpose: str) -> Hint:
    """An arrow into a room that is not proved safe, with the proof of its Wumpus if there is one."""
    name = rooms[room]["name"]
    moves = [f"shoot {name}"]
    if proof := known.lairs.get(room):
        why = f"Shoot the Wumpus in the {name}: {_reason(rooms, known, proof)}. {purpose}"
        return Hint(moves, why, _witnesses(known, proof))
    return Hint(moves, f"Shoot at the {name}: hit or miss, it is then safe. {purpose}")


def post_mortem(state: MountainState) -> Hint:
    """For a game lost to a Wumpus: what gave the Wumpus away. If nothing did, its move is the one that was safe."""
    rooms = state["rooms"]
    lair = state["hunter"]["room"]
    if not state["pyramid"]:
        above = room_above(rooms, rooms[lair])
        return Hint([], f"It was in the {state['at']}. The {above['name']}, just above, did smell.", [above["id"]])
    known = deductions(rooms)
    if proof := known.lairs.get(lair):
        return Hint([], f"The clues gave it away: {_reason(rooms, known, proof)}.", _witnesses(known, proof))
    safe = best_step(state)
    return safe._replace(why=f"That was a guess: no clue had settled the {state['at']} yet. {safe.why}")


def deductions(rooms: list[RoomState]) -> Deductions:
    """The room in which a hunt ended has no clues, so after a loss these are what was known just before it."""
    chart = Chart([room["parent"] for room in rooms], [room["touches"] for room in rooms])
    stench = {room["id"]: room["stench"] for room in rooms if room["stench"] is not None}
    echo = {room["id"]: room["echo"] for room in rooms if room["echo"] is not None}
    hits = [room["id"] for room in rooms if room.get("shot") == "hit"]
    misses = [room["id"] for room in rooms if room.get("shot") == "miss"]
    finds = [room["id"] for room in rooms if room.get("finds")]
    return Deductions(chart, stench, echo, hits=hits, misses=misses, finds=finds)


def met_a_wumpus(state: MountainState) -> bool:
    return state["rooms"][state["hunter"]["room"]]["holds"] == "wumpus"


def room_above(rooms: list[RoomState], room: RoomState) -> RoomState:
    assert room["parent"] is not None, "only the top room has none above it"
    return rooms[room["parent"]]


def _reason(rooms: list[RoomState], known: Deductions, proof: Proof) -> str:
    name = rooms[proof.clue]["name"]
    stench = rooms[proof.clue]["stench"]
    lairs = " and ".join(f"the {rooms[room]['name']}" for room in proof.given)
    match proof.rule:
        case Inference.KILLED:
            return "its Wumpus is dead"
        case Inference.MISSED:
            return "an arrow found no Wumpus there"
        case Inference.CLEARED if not stench:
            return f"it touches the {name}, which has no stench"
        case Inference.CLEARED:
            culprits = "Wumpus" if stench == 1 else "Wumpuses"
            return f"it touches the {name}, whose stench of {stench} is all from the {culprits} in {lairs}"
        case Inference.FILLED:
            left = "no other room that touches it" if stench == 1 else f"only {stench} rooms that touch it"
            return f"the {name} has a stench of {stench}, and {left} could hold a Wumpus"
    guarded = f", with a Wumpus in {lairs}," if lairs else ""
    ends = f"every dead end that{guarded} still fits the echo of {known.echo[proof.clue]} in the {name}"
    if known.heeds_finds:
        ends += " and has no find on the way"
    return f"it is on the way to {ends}"


def _witnesses(known: Deductions, proof: Proof) -> list[int]:
    """The room with the clue, those whose clues settled what it builds on, and the Wumpuses among that."""
    earlier = known.safe | known.lairs
    lairs = [room for room in proof.given if room in known.lairs]
    return list(dict.fromkeys([proof.clue, *(earlier[room].clue for room in proof.given), *lairs]))


def _step_in_a_tree(rooms: list[RoomState]) -> Hint:
    """A tree's clues say only that something is one room down, so a guess can be unavoidable."""
    open_below = defaultdict(list)
    for room in rooms:
        if room["status"] == "open":
            open_below[room_above(rooms, room)["id"]].append(room)
    best = max(_first_tunnel(rooms[above], below) for above, below in open_below.items())
    return Hint([f"enter {best.room}"], best.why, [best.above])


def _first_tunnel(above: RoomState, open_below: list[RoomState]) -> _TreeStep:
    name = open_below[0]["name"]
    if above["near_scales"] and not above["stench"]:
        rank = (3, 0)
        why = f"The scales are just below the {above['name']}, and no Wumpus is. Try the {name}."
    elif above["near_scales"]:
        rank = (2, 0)
        why = f"The scales and a Wumpus are both below the {above['name']}. The {name} is a guess."
    elif not above["stench"]:
        rank = (1, 0)
        why = f"The {name} is safe: the {above['name']}, just above, does not smell."
    else:
        rank = (0, len(open_below))
        why = f"Every way on smells. The {name} is a guess, with the best odds left."
    return _TreeStep(rank, above["id"], why, name)
