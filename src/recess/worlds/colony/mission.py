"""How the player stands with a level's challenge and its prompts."""

from recess.components.colony.resources import Hearts, Tally
from recess.content.definitions.colony import Colony
from recess.engine.scene import Scene
from recess.state.colony import PromptState
from recess.state.common import ChallengeState
from recess.worlds.missions import challenge_state


def colony_challenge(level: Colony, scene: Scene) -> ChallengeState | None:
    if level.challenge is None:
        return None
    tally = scene.resources[Tally]
    hearts = scene.resources.get(Hearts)
    used = {
        "turns": scene.clock.turn,
        "spend": tally.spent,
        "deploys": tally.deploys,
        "losses": tally.losses,
        "breaches": hearts.full - hearts.left if hearts else 0,
    }
    return challenge_state(level.challenge.describe(), used, dict(level.challenge))


def prompt_state(level: Colony, scene: Scene) -> PromptState | None:
    """The first of this turn's prompts that the player has not yet followed."""
    if scene.clock.outcome:
        return None
    deployed = list(scene.resources[Tally].this_turn)
    for prompt in level.prompts:
        if prompt.turn != scene.clock.turn:
            continue
        asked = prompt.deploy
        if asked is None:
            return {"say": prompt.say, "deploy": None}
        if asked.ant not in deployed:
            return {"say": prompt.say, "deploy": {"ant": asked.ant, "tunnel": asked.tunnel, "place": asked.place}}
        deployed.remove(asked.ant)
    return None
