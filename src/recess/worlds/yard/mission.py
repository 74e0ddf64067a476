"""How the player stands with a yard's challenge."""

from recess.components.yard.match import Match
from recess.content.definitions.yard import Yard
from recess.engine.events import Affected, Dropped, Found
from recess.engine.scene import Scene
from recess.engine.snapshot import Json
from recess.systems.yard.grading import grades_of, total_of
from recess.worlds.missions import challenge_state

_WIDEST_LEAD = 1_000_000


def keep_tally(scene: Scene, player: int) -> None:
    match, id = scene[Match], scene.ids[player]
    for event in scene.events:
        match event:
            case Affected(who, "dazed") | Dropped(who, _, "confiscated") if who == id:
                match.mishaps += 1
            case Found(who, _, "eaten") if who == id:
                match.meals += 1


def yard_challenge(level: Yard, scene: Scene, classmates: list[int]) -> Json | None:
    if level.challenge is None:
        return None
    own, *others = (total_of(scene, classmate) for classmate in classmates)
    used = {
        "worth": sum(grade.worth for grade in grades_of(scene, classmates[0])),
        "lead": int(100 * (own / max(others) - 1)) if any(others) else _WIDEST_LEAD * (own > 0),
        "meals": scene[Match].meals,
        "mishaps": scene[Match].mishaps,
    }
    return challenge_state(level.challenge.describe(), used, dict(level.challenge), floors=("worth", "lead", "meals"))
