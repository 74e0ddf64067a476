"""What a rival would see from the player's seat, rebuilt from `state()`."""

from collections.abc import Iterable, Sequence

from recess.state.yard import ClassmateState, LitterState, MinefieldState, YardState, player_in
from recess.worlds.yard.minefield import deduced
from recess.worlds.yard.sight import SURPRISE, Appraisal, Sight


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
    litter = litter_by_place(state)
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


def litter_by_place(state: YardState) -> dict[int, LitterState]:
    width = len(state["ground"][0])
    return {each["row"] * width + each["col"]: each for each in state["litter"]}


def _appraisal(trash: LitterState) -> Appraisal:
    return Appraisal(trash["value"] + trash.get("bonus", 0), trash["iq"], trash["eaten"]) if trash["kind"] else SURPRISE
