"""The player's seat in the yard, played as a rival would play it, from `state()` alone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from recess.bots.advice import Hint
from recess.bots.bot import Strategy, stateless
from recess.bots.world_bots import WorldBots
from recess.bots.yard_swaps import Bonuses, Haul, Swap
from recess.content.catalog import Content
from recess.content.definitions.grounds import DIRECTIONS
from recess.engine.rng import Rng
from recess.game import Game
from recess.state import as_yard
from recess.state.yard import ClassmateState, LitterState, MinefieldState, RowAndCol, YardState, swap_move, underfoot
from recess.text import without_article
from recess.worlds.yard.minefield import deduced
from recess.worlds.yard.policies import POLICIES, Policy, decide, is_time_to_go, planner
from recess.worlds.yard.sight import SURPRISE, WAIT, Find, Sight


def player_in(state: YardState) -> ClassmateState:
    """The one whose step it is."""
    return state["classmates"][state["seat"]]


def cell_of(classmate: ClassmateState) -> tuple[int, int] | None:
    """None once they have left the yard."""
    if classmate["row"] is None or classmate["col"] is None:
        return None
    return classmate["row"], classmate["col"]


def sight_from(state: YardState) -> Sight | None:
    """That of the person whose step it is; None once they have left the yard."""
    player = player_in(state)
    teacher = state["teacher"]
    width = len(state["ground"][0])

    def places(cells: Iterable[Sequence[int]]) -> list[int]:
        return [row * width + col for row, col in cells]

    def places_of(classmates: Iterable[ClassmateState]) -> list[int]:
        return places(cell for cell in map(cell_of, classmates) if cell)

    if cell_of(player) is None:
        return None
    (place,) = places_of([player])
    litter = _litter_by_place(state)
    field = state["minefield"] or MinefieldState(suspect=[], clues=[], sprung=[])
    clues = {row * width + col: count for row, col, count in field["clues"]}
    mines, doubtful = deduced(width, places(field["suspect"]), clues, places(field["sprung"]))
    bots = state["classmates"][state["players"] :]
    watched = set(places(teacher["watched"])) if len(teacher["beat"]) > 1 else ()
    rounds_dodged = state["turn"] - state["leg"]["began"] if teacher["beat"] else 0
    return Sight(
        tuple(state["ground"]),
        place,
        taken={*places_of(state["classmates"]), teacher["row"] * width + teacher["col"]},
        trash=litter.keys(),
        appraise=lambda at: _appraisal(litter[at]),
        desk=tuple(places(state["desk"])),
        pockets=[item["value"] for item in player["pockets"]],
        capacity=player["capacity"],
        iq=player["iq"],
        steps_left=player["steps_left"],
        rivals=sorted(places_of(each for each in state["classmates"] if each["keen"] and each is not player)),
        awaited=not any(bot["keen"] and cell_of(bot) for bot in bots),
        watched=watched,
        rounds_dodged=rounds_dodged,
        mines=frozenset(mines),
        doubtful=doubtful,
        surveyed=clues.keys(),
    )


def _litter_by_place(state: YardState) -> dict[int, LitterState]:
    width = len(state["ground"][0])
    return {each["row"] * width + each["col"]: each for each in state["litter"]}


def _appraisal(trash: LitterState) -> Find:
    return Find(trash["value"] + trash.get("bonus", 0), trash["iq"], trash["eaten"]) if trash["kind"] else SURPRISE


def route_to(state: YardState, cells: Iterable[Sequence[int]], *, picky: bool = False) -> list[str]:
    """The player's steps to the nearest of these (row, col) cells, over safe ground; none if there is no way.

    One who is picky goes round other trash if that is as short or, on the way to hand in, still in time.
    """
    sight = sight_from(state)
    if sight is None:
        return []
    goals = {row * sight.board.width + col for row, col in cells}
    handing_in = goals == set(sight.desk)
    direct = sight.route(goals, wary=False) or []
    if not direct and handing_in and state["bell"]:
        return _queue_at_the_door(sight)
    if not picky:
        return direct

    other_trash = set(sight.trash) - goals
    clean = replace(sight, taken=sight.taken | other_trash).route(goals, wary=False)
    longest = len(direct)
    if handing_in and len(sight.pockets) >= sight.capacity and not state["swaps"]:
        longest = max(longest, sight.steps_left or 0)
    return clean if clean and len(clean) <= longest else direct


def _queue_at_the_door(sight: Sight) -> list[str]:
    """Somebody is in it, and will move on."""
    route = sight.way_home()
    if route and sight.is_blocked(route[0]):
        return [WAIT, *route]
    return route


def warning_for(state: YardState, step: str) -> str | None:
    """Why a walk should stop before this step."""
    can_lose_something = not all(item.get("concealed") for item in player_in(state)["pockets"])
    if can_lose_something and cell_after(state, step) in state["teacher"]["watched"]:
        return f"The next step is in reach of {state['teacher']['name']}."
    return None


def cell_after(state: YardState, step: str) -> RowAndCol | None:
    """None once the player has left the yard."""
    cell = cell_of(player_in(state))
    if cell is None:
        return None
    row, col = cell
    down, right = DIRECTIONS.get(step, (0, 0))
    return [row + down, col + right]


def steps_to_hand_in(state: YardState) -> dict[tuple[int, int], int]:
    """From each (row, col), over safe ground and with nobody in the way."""
    sight = sight_from(state)
    if sight is None:
        return {}
    unsafe = (sight.mines - {sight.place}) | sight.doubtful
    steps = {**sight.steps_home, **sight.board.distances(sight.desk, unsafe)}
    return {divmod(place, sight.board.width): count for place, count in steps.items()}


def hint(game: Game, revalue: Callable[[YardState, Sight], Sight] = lambda state, sight: sight) -> Hint:
    """`revalue` can change what the trash is taken to be worth. A yard with swaps has `hint_with_bonuses` for that."""
    state = as_yard(game.state())
    if state["swaps"]:
        return hint_with_bonuses(game, {})
    return _route_hint(game.content, state, revalue)


def hint_with_bonuses(game: Game, bonuses: Bonuses) -> Hint:
    """For a yard with swaps. Its route ends at the first piece that is worth a swap, with that swap."""
    state = as_yard(game.state())
    haul = Haul(player_in(state), bonuses)
    litter = _litter_by_place(state)
    here = underfoot(state)
    if here and (swap := haul.best_swap(here)):
        why = f"Swap the {_held(state, swap)} for the {_name_of(game.content, here)}."
        return Hint([swap_move(swap.pocket)], why)
    if here and _is_worth_a_wait(state):
        return Hint([WAIT], f"Wait, to pick up the {_name_of(game.content, here)}.")
    walk = _route_hint(game.content, state, partial(_choosy, haul))
    for steps, place in enumerate(walk.places, 1):
        if place in litter and (swap := haul.best_swap(litter[place])):
            why = f"Go for the {_name_of(game.content, litter[place])}, and swap the {_held(state, swap)} for it."
            return Hint([*walk.moves[:steps], swap_move(swap.pocket)], why, walk.places[:steps])
    return walk


def step_with_bonuses(state: YardState, bonuses: Bonuses, rng: Rng, policy: Policy = planner) -> str:
    """The next move in a yard with swaps."""
    sight = sight_from(state)
    if sight is None:
        return WAIT
    haul = Haul(player_in(state), bonuses)
    here = underfoot(state)
    if here and (swap := haul.best_swap(here)):
        return swap_move(swap.pocket)
    if _is_worth_a_wait(state):
        return WAIT
    return decide(policy, _choosy(haul, state, sight), rng)[0]


def _choosy(haul: Haul, state: YardState, sight: Sight) -> Sight:
    elsewhere = {place: trash for place, trash in _litter_by_place(state).items() if place != sight.place}
    return haul.revalued(sight, elsewhere)


def _is_worth_a_wait(state: YardState) -> bool:
    """The teacher has emptied a pocket, and a wait puts the piece underfoot into it."""
    here = underfoot(state)
    if here is None or "swaps" in here:
        return False
    sight = sight_from(state)
    return sight is not None and sight.place not in sight.watched and not is_time_to_go(sight)


def _held(state: YardState, swap: Swap) -> str:
    return without_article(player_in(state)["pockets"][swap.pocket]["name"])


def _name_of(content: Content, trash: LitterState) -> str:
    return without_article(content.trash[trash["kind"]].name) if trash["kind"] else "heap"


def _route_hint(content: Content, state: YardState, revalue: Callable[[YardState, Sight], Sight]) -> Hint:
    sight = sight_from(state)
    if sight is None:
        return Hint([WAIT], "Wait for the next leg.")
    if player_in(state)["late"]:  # There is nothing left to hurry for.
        sight = replace(sight, steps_left=None)
    route = planner(revalue(state, sight), Rng(0))
    if route[0] == WAIT:
        return Hint([WAIT], "Wait a moment, until the way is clear.")
    places = sight.board.along(sight.place, route)
    return Hint(route, _why_go(content, state, sight, places[-1]), places)


def _why_go(content: Content, state: YardState, sight: Sight, goal: int) -> str:
    if goal in sight.desk:
        return "Hand in. Nothing that you can still get is worth it."
    trash = _litter_by_place(state).get(goal)
    if trash is None:
        return "Walk over safe ground, for a new clue."
    name = _name_of(content, trash)
    if state["bell"] and not player_in(state)["late"]:
        return f"Go for the {name}. It begins the best route home."
    return f"Go for the {name}. It gives the most for each step."


def _step(policy: Policy, game: Game, rng: Rng) -> str:
    state = as_yard(game.state())
    if state["swaps"]:
        return step_with_bonuses(state, {}, rng, policy)
    sight = sight_from(state)
    return decide(policy, sight, rng)[0] if sight else WAIT


def _usual_bot(game: Game) -> str:
    first = as_yard(game.state())["classmates"][0]
    return game.content.classmates[first["kind"]].bot


STRATEGIES: Mapping[str, Strategy] = {id: stateless(partial(_step, policy)) for id, policy in POLICIES.items()}

BOTS = WorldBots(
    strategies=lambda content: STRATEGIES,
    usual_bot=_usual_bot,
    slow_bot=lambda game: None,
    bot_name=lambda content, id: id,
    hints=lambda game, plan: [hint(game)],
    hint_is_slow=lambda game, plan: False,
)
