"""How the player stands with a level's challenge and its prompts."""

from recess.components.colony.resources import Tally
from recess.content.definitions.colony import Colony
from recess.engine.scene import Scene
from recess.engine.snapshot import Json
from recess.worlds.missions import challenge_state


def colony_challenge(level: Colony, scene: Scene) -> Json | None:
    if level.challenge is None:
        return None
    tally = scene[Tally]
    used = {"turns": scene.clock.turn, "spend": tally.spent, "deploys": tally.deploys, "losses": tally.losses}
    return challenge_state(level.challenge.describe(), used, dict(level.challenge))


def prompt_state(level: Colony, scene: Scene) -> Json | None:
    deployed = list(scene[Tally].this_turn)
    for prompt in (prompt for prompt in level.prompts if prompt.turn == scene.clock.turn):
        if prompt.deploy is None or prompt.deploy.ant not in deployed:
            return None if scene.clock.outcome else prompt.model_dump(include={"say", "deploy"})
        deployed.remove(prompt.deploy.ant)
    return None
