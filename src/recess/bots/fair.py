"""A week, played by a bot for each world, with its own choices in between."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import cast

from recess.bots.advice import Hint
from recess.bots.merit import merit
from recess.bots.yard import sight_from
from recess.content.definitions.fair import Fair
from recess.content.gear import Misfit, Outfitter
from recess.engine.luck import Luck
from recess.game import Game, Json
from recess.worlds.fair.world import NEXT
from recess.worlds.yard.policies import planner
from recess.worlds.yard.sight import WAIT, Find

Choose = Callable[[Game], str]
_WORTH_OF_MERIT, _MOST_FOR_GEAR = 6, 9
"""In the yard: what an item's gear counts for, beside its value."""


class Pupil:
    """It asks a new bot for each stage. Between them it goes deepest, and takes the ant and gear of most merit."""

    def __init__(self, bots: Mapping[str, Callable[[Luck], Choose]], luck: Luck, *, wise: bool = True) -> None:
        self._bots, self._luck, self._wise = bots, luck, wise
        self._bot: Choose | None = None
        self._outfitter: Outfitter | None = None
        self._wishes: dict[str, int] = {}

    def choose(self, game: Game) -> str:
        stage, self._outfitter = game.stage(), self._outfitter or Outfitter(game.content)
        if stage is game or stage.outcome:
            self._bot, self._wishes = None, {}
            return advice(game, self._outfitter).moves[0] if self._wise else self._luck.pick(game.moves())
        if stage.world not in self._bots:
            return self._scavenge(game, stage, self._outfitter)
        self._bot = self._bot or self._bots[stage.world](self._luck)
        return self._bot(stage)

    def _scavenge(self, game: Game, yard: Game, outfitter: Outfitter) -> str:
        """With no bot for the yard, it plans a route on which gear counts too."""
        state = yard.state()
        if (sight := sight_from(state)) is None:
            return WAIT
        kinds = {
            each["row"] * sight.board.width + each["col"]: each["kind"] for each in state["litter"] if each["kind"]
        }
        if unjudged := set(kinds.values()).difference(self._wishes):
            week = game.state()
            self._wishes |= {kind: _wish(game, week, outfitter, kind) for kind in unjudged}
        had = {item["kind"] for item in state["classmates"][0]["pockets"]}
        room = len(sight.pockets) < sight.capacity

        def appraise(place: int) -> Find:
            find, kind = sight.appraise(place), kinds.get(place)
            return find._replace(value=find.value + self._wishes[kind]) if kind and room and kind not in had else find

        # What it wanted for gear must not be pushed out of a full pocket.
        items = state["classmates"][0]["pockets"]
        pockets = [item["value"] + self._wishes.get(item["kind"], 0) for item in items]
        if not room and min(zip(sight.pockets, pockets, strict=True), default=(0, 0))[1] > min(
            sight.pockets, default=0
        ):
            return planner(replace(sight, trash=()), self._luck)[0]
        return planner(replace(sight, appraise=appraise, pockets=pockets), self._luck)[0]


def hint(game: Game) -> Hint:
    return advice(game, Outfitter(game.content))


def advice(game: Game, outfitter: Outfitter) -> Hint:
    """For the choices between the stages."""
    state, level, ants = game.state(), cast(Fair, game.definition), game.content.ants
    match state["phase"]:
        case "trailhead":
            return Hint([game.moves()[-1]], "Go deepest. The best ants are there, and a pyramid never needs a guess.")
        case "recruiting":
            depth = state["diary"][-1]["depth"]
            best = max(state["offers"][depth], key=lambda kind: merit(outfitter.ant(kind, level.depths[depth])))
            return Hint([f"recruit {best}"], f"{ants[best].name} does most for its cost.")
        case "workbench":
            if move := _refit(game, state["ants"], _best_outfits(level, state, outfitter)):
                verb, item, kind = move.split()
                words = "Fit the {} to {}." if verb == "fit" else "Take the {} off {}, for a better outfit."
                return Hint([move], words.format(game.content.trash[item].name.removeprefix("a "), ants[kind].name))
            return Hint([NEXT], "The gear is as good as it gets. Let them come.")
    return Hint([NEXT], "Go on.")


def _best_outfits(level: Fair, state: Json, outfitter: Outfitter) -> dict[str, list[str]]:
    """From bare ants, always the fitting that gains most."""
    spare = sorted([*state["stash"], *(item for ant in state["ants"] for item in ant["gear"])])
    outfits: dict[str, list[str]] = {ant["kind"]: [] for ant in state["ants"]}
    while best := max(_gains(level, state["ants"], outfits, spare, outfitter), default=None):
        _, item, kind = best
        outfits[kind].append(item)
        spare.remove(item)
    return outfits


def _gains(
    level: Fair, ants: list[Json], outfits: Mapping[str, list[str]], items: Sequence[str], outfitter: Outfitter
) -> Iterator[tuple[float, str, str]]:
    """In merit squared, because a night is won with the few best ants."""
    for ant in ants:
        kind, depth = ant["kind"], None if ant["depth"] is None else level.depths[ant["depth"]]
        gear = outfits[kind]
        for item in set(items).difference(gear) if len(gear) < level.slots else ():
            with suppress(Misfit):
                before, after = (merit(outfitter.ant(kind, depth, each)) for each in (gear, [*gear, item]))
                if after > before > 0:
                    yield after**2 - before**2, item, kind


def _refit(game: Game, ants: list[Json], outfits: Mapping[str, list[str]]) -> str | None:
    """The next move toward these outfits."""
    surplus = [
        f"unfit {item} {ant['kind']}" for ant in ants for item in ant["gear"] if item not in outfits[ant["kind"]]
    ]
    wanted, legal = [f"fit {item} {kind}" for kind, gear in outfits.items() for item in gear], set(game.moves())
    return next((move for move in (*surplus, *wanted) if move in legal), None)


def _wish(game: Game, week: Json, outfitter: Outfitter, item: str) -> int:
    owned = item in week["stash"] or any(item in ant["gear"] for ant in week["ants"])
    bare: dict[str, list[str]] = {ant["kind"]: [] for ant in week["ants"]}
    gains = _gains(cast(Fair, game.definition), week["ants"], bare, [item], outfitter)
    return 0 if owned else min(_MOST_FOR_GEAR, round(_WORTH_OF_MERIT * max((gain for gain, _, _ in gains), default=0)))
