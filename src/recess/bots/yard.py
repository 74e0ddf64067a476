"""The player's seat in the yard, played as a rival would play it, from `state()` alone."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from recess.bots.advice import Hint
from recess.content.definitions.grounds import DIRECTIONS
from recess.engine.rng import Rng
from recess.game import Game, Json
from recess.text import without_article
from recess.worlds.yard.minefield import deduced
from recess.worlds.yard.policies import Policy, decide, planner
from recess.worlds.yard.sight import SURPRISE, WAIT, Find, Sight


def sight_from(state: Json) -> Sight | None:
    """That of the person whose step it is; None once they have left the yard."""
    player, width = state["classmates"][state["seat"]], len(state["ground"][0])
    if player["row"] is None:
        return None

    def place(thing: Json) -> int:
        return int(thing["row"] * width + thing["col"])

    def places(cells: Iterable[Sequence[int]]) -> list[int]:
        return [cell[0] * width + cell[1] for cell in cells]

    people = [each for each in state["classmates"] if each["row"] is not None]
    litter = {place(each): each for each in state["litter"]}
    field = state["minefield"] or {"suspect": [], "clues": [], "sprung": []}
    clues = {row * width + col: count for row, col, count in field["clues"]}
    mines, doubtful = deduced(width, places(field["suspect"]), clues, places(field["sprung"]))
    return Sight(
        tuple(state["ground"]),
        place(player),
        taken={*map(place, people), place(state["teacher"])},
        trash=litter.keys(),
        appraise=lambda at: Find(*(litter[at][key] for key in Find._fields)) if litter[at]["kind"] else SURPRISE,
        desk=tuple(places(state["desk"])),
        pockets=[item["value"] for item in player["pockets"]],
        capacity=player["capacity"],
        iq=player["iq"],
        steps_left=player["steps_left"],
        rivals=sorted(place(each) for each in people if each["keen"] and each is not player),
        awaited=not any(each["keen"] and each["row"] is not None for each in state["classmates"][state["players"] :]),
        watched=set(places(state["teacher"]["watched"])) if len(state["teacher"]["beat"]) > 1 else (),
        rounds_dodged=(state["turn"] - state["leg"]["began"]) * bool(state["teacher"]["beat"]),
        mines=frozenset(mines),
        doubtful=doubtful,
        surveyed=clues.keys(),
    )


def classmate(policy: Policy, game: Game, rng: Rng) -> str:
    sight = sight_from(game.state())
    return decide(policy, sight, rng)[0] if sight else WAIT


def route_to(state: Json, cells: Iterable[Sequence[int]], *, picky: bool = False) -> list[str]:
    """The player's steps to the nearest of these (row, col) cells, over safe ground; none if there is no way.

    One who is picky goes round other trash if that is as short or, on the way to hand in, still in time.
    """
    if (sight := sight_from(state)) is None:
        return []
    goals = {row * sight.board.width + col for row, col in cells}
    direct = sight.route(goals, wary=False) or []
    if not direct and goals == set(sight.desk) and state["bell"]:  # Somebody is in the door, and will move on.
        queue = sight.way_home()
        return [WAIT] * any(place in sight.taken for place in sight.board.along(sight.place, queue[:1])) + queue
    clean = picky and replace(sight, taken=sight.taken | (set(sight.trash) - goals)).route(goals, wary=False)
    to_spare = (sight.steps_left or 0) if goals == set(sight.desk) and len(sight.pockets) >= sight.capacity else 0
    return clean if clean and len(clean) <= max(len(direct), to_spare) else direct


def warning_for(state: Json, step: str) -> str | None:
    """Why a walk should stop before this step."""
    player, (down, right) = state["classmates"][state["seat"]], DIRECTIONS.get(step, (0, 0))
    caught = player["pockets"] and [player["row"] + down, player["col"] + right] in state["teacher"]["watched"]
    return f"The next step is in reach of {state['teacher']['name']}." if caught else None


def steps_to_hand_in(state: Json) -> dict[tuple[int, int], int]:
    """From each (row, col), over safe ground and with nobody in the way."""
    if (sight := sight_from(state)) is None:
        return {}
    steps = {**sight.steps_home, **sight.board.distances(sight.desk, (sight.mines - {sight.place}) | sight.doubtful)}
    return {divmod(place, sight.board.width): count for place, count in steps.items()}


def hint(game: Game, mind: Callable[[Json, Sight], Sight] = lambda state, sight: sight) -> Hint:
    """`mind` can change what the trash is taken to be worth."""
    state = game.state()
    if (sight := sight_from(state)) is None:
        return Hint([WAIT], "Wait for the next leg.")
    is_late = state["classmates"][state["seat"]]["late"]  # Then there is nothing left to hurry for.
    route = planner(mind(state, replace(sight, steps_left=None) if is_late else sight), Rng(0))
    places = sight.board.along(sight.place, route)
    cell = divmod(places[-1], sight.board.width)
    kind = next((each["kind"] for each in state["litter"] if (each["row"], each["col"]) == cell), "")
    if route[0] == WAIT:
        return Hint([WAIT], "Wait a moment, until the way is clear.")
    if places[-1] in sight.desk:
        why = "Hand in. Nothing that you can still get is worth it."
    elif kind == "":
        why = "Walk over safe ground, for a new clue."
    else:
        what = game.content.trash[kind].name if kind else "heap"
        reason = (
            "It begins the best route home." if state["bell"] and not is_late else "It gives the most for each step."
        )
        why = f"Go for the {without_article(what)}. {reason}"
    return Hint(route, why, places)
