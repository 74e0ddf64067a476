"""The choices between a week's stages: go deepest, and take the ant and the gear of most merit."""

from collections.abc import Mapping

from recess.bots.advice import Hint
from recess.bots.merit import merit
from recess.bots.outfits import best_outfits
from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.content.definitions.mountain import Mountain
from recess.content.gear import Outfitter
from recess.game import Game
from recess.state import as_fair
from recess.state.fair import FairState, MemberState
from recess.text import without_article
from recess.worlds.fair.world import NEXT


def best_choice(game: Game, outfitter: Outfitter) -> Hint:
    level = game.definition
    assert isinstance(level, Fair)
    state = as_fair(game.state())
    match state["phase"]:
        case "trailhead":
            return _climb(game.content, level)
        case "recruiting":
            return _recruit(game.content, level, state, outfitter)
        case "workbench":
            return _refit(game, state["ants"], best_outfits(level, state, outfitter))
    return Hint([NEXT], "Go on.")


def todays_depth(state: FairState) -> int:
    depth = state["diary"][-1]["depth"]
    assert depth is not None, "it is chosen at the trailhead"
    return depth


def _climb(content: Content, level: Fair) -> Hint:
    mountains = [content.level(f"mountain.{depth.mountain}") for depth in level.depths]
    safe = [depth for depth, mountain in enumerate(mountains) if isinstance(mountain, Mountain) and _is_safe(mountain)]
    depth = max(safe, default=len(mountains) - 1)
    return Hint([f"climb {depth}"], f"Try {mountains[depth].name}: go as deep as you safely can.")


def _is_safe(mountain: Mountain) -> bool:
    """A pyramid never needs a guess."""
    return mountain.pyramid is not None or not mountain.wumpuses


def _recruit(content: Content, level: Fair, state: FairState, outfitter: Outfitter) -> Hint:
    depth = todays_depth(state)
    best = max(state["offers"][depth], key=lambda kind: merit(outfitter.ant(kind, level.depths[depth])))
    return Hint([f"recruit {best}"], f"{content.ants[best].name} does most for its cost.")


def _refit(game: Game, ants: list[MemberState], outfits: Mapping[str, list[str]]) -> Hint:
    """The next move toward these outfits."""
    surplus = [("unfit", item, ant["kind"]) for ant in ants for item in ant["gear"] if item not in outfits[ant["kind"]]]
    wanted = [("fit", item, kind) for kind, gear in outfits.items() for item in gear]
    legal = set(game.moves())
    for verb, item, kind in surplus + wanted:
        move = f"{verb} {item} {kind}"
        if move not in legal:
            continue
        gear = without_article(game.content.trash[item].name)
        ant = game.content.ants[kind].name
        why = f"Fit the {gear} to {ant}." if verb == "fit" else f"Take the {gear} off {ant}, for a better outfit."
        return Hint([move], why)
    return Hint([NEXT], "The gear is as good as it gets. Let them come.")
