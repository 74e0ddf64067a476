"""Playing a scenario: by moves, or one system at a time."""

from recess.engine.events import Event
from recess.engine.rules import Rule, Rules
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.game import Game, IllegalMove
from recess.testing.insides import world_of
from recess.testing.pictures import picture
from recess.worlds.colony.orders import END
from recess.worlds.registry import WORLDS


def play(game: Game, *moves: str) -> Game:
    for move in moves:
        game.apply(move)
    return game


def turns(game: Game, count: int = 1) -> str:
    """A colony's picture after so many turns."""
    for _ in range(count):
        game.apply(END)
    return picture(game)


def refusal(game: Game, move: str) -> str:
    """Why a move is refused. The test fails if it is listed as legal, is accepted, or changes anything."""
    if move in game.moves():
        raise AssertionError(f"{move!r} is listed as legal")
    before = game._snapshot()
    try:
        game.apply(move)
    except IllegalMove as reason:
        if game._snapshot() != before:
            raise AssertionError(f"{move!r} was refused, but changed the game") from None
        return str(reason)
    raise AssertionError(f"{move!r} was accepted")


def run_alone(game: Game, *systems: type[System]) -> list[Event]:
    """Run only these systems, once for each side, and return the events. No turn passes.

    The rules that are no systems, such as the stages of a hit, apply as ever.
    """
    for system in systems:
        if not issubclass(system, System):
            raise TypeError(f"{system.__name__} is no system, so it cannot run alone. Try without() on it.")
    world = world_of(game)
    usual = world.scene.rules
    others = [type(rule) for rule in usual.in_order if not isinstance(rule, System)]
    scene = _under(Rules(*systems, *others), world.scene)
    with scene.esper_world:
        for layer in WORLDS[game.world].things:
            scene.process(layer)
    world.scene = _under(usual, scene)
    return scene.events


def without(game: Game, *rules: type[Rule]) -> Game:
    """A copy of the game in which these rules do not apply."""
    twin = game.clone()
    world = world_of(twin)
    usual = [type(rule) for rule in world.scene.rules.in_order]
    for rule in rules:
        if rule not in usual:
            raise ValueError(f"{rule.__name__} is no rule of the {game.world}.")
    world.scene = _under(Rules(*(rule for rule in usual if rule not in rules)), world.scene)
    return twin


def _under(rules: Rules, old: Scene) -> Scene:
    new = Scene(old.board, rules, old.blueprints, old.rng, old.rival_rng)
    new.fill(old.contents())
    return new
