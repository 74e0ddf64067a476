"""The one place where these helpers reach behind `Game`."""

from typing import Any

from recess.game import Game
from recess.worlds.scene_world import SceneWorld


def world_of(game: Game) -> SceneWorld[Any]:
    world = game._world
    if not isinstance(world, SceneWorld):
        raise ValueError(f"A {game.world} has no entities of its own; use game.stage() while one is being played.")
    return world
