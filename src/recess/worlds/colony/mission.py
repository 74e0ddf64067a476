"""How the player stands with a level's challenge and its prompts."""

from recess.components.colony import Tally
from recess.content.definitions.colony import Colony
from recess.engine.scene import Scene
from recess.engine.snapshot import Json


def challenge_state(level: Colony, scene: Scene) -> Json | None:
    if level.challenge is None:
        return None
    tally = scene[Tally]
    used = {"turns": scene.clock.turn, "spend": tally.spent, "deploys": tally.deploys, "losses": tally.losses}
    limits = {key: limit for key, limit in level.challenge if limit is not None}
    return {
        "text": level.challenge.describe(),
        "counts": {key: [used[key], limit] for key, limit in limits.items()},
        "excess": sum(max(0, used[key] - limit) for key, limit in limits.items()),
    }


def prompt_state(level: Colony, scene: Scene) -> Json | None:
    deployed = list(scene[Tally].this_turn)
    for prompt in (prompt for prompt in level.prompts if prompt.turn == scene.clock.turn):
        if prompt.deploy is None or prompt.deploy.ant not in deployed:
            return None if scene.clock.outcome else prompt.model_dump(include={"say", "deploy"})
        deployed.remove(prompt.deploy.ant)
    return None
