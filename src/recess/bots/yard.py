from collections.abc import Iterable, Sequence

from recess.engine.luck import Luck
from recess.game import Game, Json
from recess.worlds.yard.policies import WAIT, Policy, Sight


def classmate(policy: Policy, game: Game, luck: Luck) -> str:
    """Play the player's seat as a rival would."""
    sight = Sight.of_player(game.state())
    return policy(sight, luck) if sight else WAIT


def route_to(state: Json, cells: Iterable[Sequence[int]]) -> list[str]:
    """The player's steps to the nearest of these (row, col) cells; none if there is no way."""
    sight = Sight.of_player(state)
    return (sight and sight.route({row * sight.board.width + col for row, col in cells})) or []
