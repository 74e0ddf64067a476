"""How the player stands with a yard's challenge."""

from fractions import Fraction

from recess.components.yard.match import Match
from recess.content.definitions.yard import Yard
from recess.engine.events import Affected, Dropped, Found
from recess.engine.scene import Scene
from recess.state.common import ChallengeState
from recess.systems.yard import confiscating, minesweeping
from recess.systems.yard.grading import grades_of, total_of
from recess.systems.yard.people import seated
from recess.worlds.missions import challenge_state

_WIDEST_LEAD = 1_000_000


def keep_tally(scene: Scene, player: int) -> None:
    tally = scene.resources[Match]
    id = scene.ids[player]
    for event in scene.events:
        match event:
            case Affected(who, minesweeping.DAZED) | Dropped(who, _, confiscating.CONFISCATED) if who == id:
                tally.mishaps += 1
            case Found(who, _, "eaten") if who == id:
                tally.meals += 1


def yard_challenge(level: Yard, scene: Scene) -> ChallengeState | None:
    if level.challenge is None:
        return None
    player, *rivals = seated(scene)
    used = {
        "worth": sum(grade.worth for grade in grades_of(scene, player)),
        "lead": _lead(total_of(scene, player), [total_of(scene, rival) for rival in rivals]),
        "meals": scene.resources[Match].meals,
        "mishaps": scene.resources[Match].mishaps,
    }
    return challenge_state(level.challenge.describe(), used, dict(level.challenge), floors=("worth", "lead", "meals"))


def _lead(own: Fraction, others: list[Fraction]) -> int:
    """In percent."""
    if any(others):
        return int(100 * (own / max(others) - 1))
    return _WIDEST_LEAD if own else 0
