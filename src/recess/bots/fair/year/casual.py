"""The choices of a casual player, who tries nothing out."""

from collections import Counter

from recess.bots.colony.moves import cards_in
from recess.bots.fair.year.choices import any_pupil
from recess.game import Game
from recess.state import as_year
from recess.state.year import TimetableState
from recess.worlds.fair.week_world import NEXT


def casual_choice(game: Game) -> str:
    """The night that looks smaller, the first recruit and sticker on offer, and all gear on the favourite cards."""
    state = as_year(game.state())
    moves = game.moves()
    match state["phase"]:
        case "enrolment":
            return any_pupil(game)
        case "morning":
            armors = [_armor_of(timetable) for timetable in state["timetables"]]
            return moves[armors.index(min(armors))]
        case "workbench":
            played = Counter(cards_in(game.history))
            fittings = sorted(_starting(moves, "fit "), key=lambda move: -played[move.split()[2]])
            has_room = len(state["stickers"]) < state["sticker_slots"]
            shopping = _starting(moves, "buy sticker ") if has_room else []
            return [*fittings, *shopping, *_starting(moves, NEXT), *_starting(moves, "peel ")][0]
    return moves[0]


def _armor_of(timetable: TimetableState) -> int:
    return sum(crowd["armor"] * crowd["count"] for crowd in timetable["tonight"]["bees"])


def _starting(moves: list[str], words: str) -> list[str]:
    return [move for move in moves if move.startswith(words)]
