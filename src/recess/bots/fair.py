"""A week, played by a bot for each world, with its own choices in between."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import cast

from recess.bots.advice import Hint
from recess.bots.bot import Choose, Strategy
from recess.bots.merit import merit
from recess.bots.outfits import best_outfits, gain_from
from recess.bots.yard import hint as yard_hint
from recess.bots.yard import sight_from
from recess.content.definitions.fair import Fair
from recess.content.definitions.mountain import Mountain
from recess.content.gear import Outfitter
from recess.engine.rng import Rng
from recess.game import Game, Json
from recess.text import without_article
from recess.worlds.fair.world import NEXT
from recess.worlds.yard.policies import decide, planner
from recess.worlds.yard.sight import WAIT, Sight

_WORTH_OF_MERIT, _MOST_FOR_GEAR = 6, 9


class Pupil:
    """It asks a new bot for each stage. Between them it goes deepest, and takes the ant and gear of most merit.

    Given no bot for the yard, it plans a route on which gear counts too.
    """

    def __init__(self, bots: Mapping[str, Strategy], rng: Rng, *, wise: bool = True) -> None:
        self._bots, self._rng, self._wise = bots, rng, wise
        self._bot: Choose | None = None
        self._outfitter: Outfitter | None = None

    def choose(self, game: Game) -> str:
        stage, self._outfitter = game.stage(), self._outfitter or Outfitter(game.content)
        if stage is game or stage.outcome:
            self._bot = None
            return advice(game, self._outfitter).moves[0] if self._wise else self._rng.pick(game.moves())
        if self._bot is None:
            own = self._bots.get(stage.world)
            self._bot = own(self._rng) if own else partial(_scavenge, _wishes(game, self._outfitter), self._rng)
        return self._bot(stage)


def _wishes(game: Game, outfitter: Outfitter) -> dict[str, int]:
    """What each piece of today's trash counts for as gear, beside its value."""
    state, level = game.state(), cast(Fair, game.definition)
    yard = state["stage"]
    kinds = {trash["kind"] for trash in (*yard["litter"], *yard["classmates"][0]["pockets"]) if trash["kind"]}
    gains = {kind: gain_from(kind, level, state, outfitter) for kind in kinds}
    return {kind: min(_MOST_FOR_GEAR, round(_WORTH_OF_MERIT * gain)) for kind, gain in gains.items()}


def _scavenge(wishes: Mapping[str, int], rng: Rng, yard: Game) -> str:
    sight = sight_from(state := yard.state())
    return decide(planner, _gear_minded(wishes, state, sight), rng)[0] if sight else WAIT


def _gear_minded(wishes: Mapping[str, int], state: Json, sight: Sight) -> Sight:
    items = state["classmates"][state["seat"]]["pockets"]
    sight = replace(sight, pockets=[item["value"] + wishes.get(item["kind"], 0) for item in items])
    if len(items) < sight.capacity:
        kinds = {each["row"] * sight.board.width + each["col"]: each["kind"] for each in state["litter"]}
        wanted, plain = {**wishes, **{item["kind"]: 0 for item in items}}, sight.appraise
        return replace(sight, appraise=lambda at: plain(at)._replace(value=plain(at).value + wanted.get(kinds[at], 0)))
    if items and wishes.get(min(items, key=lambda item: item["value"])["kind"]):
        return replace(sight, trash=())  # One more find would push out a piece that it wants.
    return sight


def hint(game: Game) -> Hint:
    """For recess, where gear counts too, and for the choices between the stages."""
    stage, outfitter = game.stage(), Outfitter(game.content)
    if stage is game or stage.outcome:
        return advice(game, outfitter)
    return yard_hint(stage, partial(_gear_minded, _wishes(game, outfitter)))


def advice(game: Game, outfitter: Outfitter) -> Hint:
    state, level, ants = game.state(), cast(Fair, game.definition), game.content.ants
    match state["phase"]:
        case "trailhead":
            mountains = [cast(Mountain, game.content.level(f"mountain.{each.mountain}")) for each in level.depths]
            depth = max(
                range(len(mountains)), key=lambda at: (bool(mountains[at].pyramid) or not mountains[at].wumpuses, at)
            )
            return Hint([f"climb {depth}"], f"Try {mountains[depth].name}: go as deep as you safely can.")
        case "recruiting":
            depth = state["diary"][-1]["depth"]
            best = max(state["offers"][depth], key=lambda kind: merit(outfitter.ant(kind, level.depths[depth])))
            return Hint([f"recruit {best}"], f"{ants[best].name} does most for its cost.")
        case "workbench":
            if move := _refit(game, state["ants"], best_outfits(level, state, outfitter)):
                verb, item, kind = move.split()
                words = "Fit the {} to {}." if verb == "fit" else "Take the {} off {}, for a better outfit."
                return Hint([move], words.format(without_article(game.content.trash[item].name), ants[kind].name))
            return Hint([NEXT], "The gear is as good as it gets. Let them come.")
    return Hint([NEXT], "Go on.")


def _refit(game: Game, ants: list[Json], outfits: Mapping[str, list[str]]) -> str | None:
    """The next move toward these outfits."""
    surplus = [
        f"unfit {item} {ant['kind']}" for ant in ants for item in ant["gear"] if item not in outfits[ant["kind"]]
    ]
    wanted, legal = [f"fit {item} {kind}" for kind, gear in outfits.items() for item in gear], set(game.moves())
    return next((move for move in (*surplus, *wanted) if move in legal), None)
