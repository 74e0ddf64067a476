"""The move `swap N`."""

import esper

from recess.components.pockets import Pockets
from recess.engine.scene import Scene
from recess.state.yard import swap_move
from recess.systems.yard.litter import as_item
from recess.systems.yard.swapping import left_underfoot, swap, swaps_for
from recess.worlds.world import IllegalMove


def swap_moves(scene: Scene, player: int) -> list[str]:
    trash = left_underfoot(scene, player)
    if trash is None:
        return []
    return [swap_move(pocket) for pocket in swaps_for(player, as_item(trash))]


def play_swap(scene: Scene, player: int, move: str) -> None:
    trash = left_underfoot(scene, player)
    if trash is None:
        raise IllegalMove("To swap, stand on a piece of trash that you have no room for.")
    held = len(esper.component_for_entity(player, Pockets).items)
    if not held:
        raise IllegalMove("You have nothing to swap for it.")
    pocket = {swap_move(pocket): pocket for pocket in range(held)}.get(" ".join(move.split()))
    if pocket is None:
        raise IllegalMove(f'Say which pocket, from "{swap_move(0)}" to "{swap_move(held - 1)}".')
    if pocket not in swaps_for(player, as_item(trash)):
        raise IllegalMove("After that swap, the rest would not fit in your pockets.")
    swap(scene, player, trash, pocket)
