"""What a patch changes in an ability that is already there, as in "Leaves: reach +4"."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ValidationError

from recess.components.colony.aim import Targets
from recess.components.colony.effects import Effects
from recess.components.colony.immune import Immune
from recess.components.colony.pacing import Pacing
from recess.components.colony.reach import EVERYWHERE, HERE, describe_area
from recess.components.colony.resists import Resists
from recess.components.colony.tags import all_in_words, in_words
from recess.components.common.fields import Table
from recess.content.change import is_change
from recess.content.shapes import Shape, shape_of
from recess.text import capitalized, counted, listed

_TIMES = "\N{MULTIPLICATION SIGN}"

_NOUNS = {
    "throws-leaves": "leaves",
    "strikes": "strike",
    "stings": "sting",
    "explodes": "blast",
    "eats": "bite",
    "harvests": "harvest",
    "heals": "healing",
    "inspires": "inspiration",
    "guards": "guard",
    "hurries": "speed",
    "resists": "toughness",
    "immune": "immunity",
    "caps-damage": "limit on hits",
    "dodges": "dodging",
    "splits": "split",
    "flies": "flight",
    "deploys": "card",
    "container": "shelter",
    "royal": "crown",
    "watersafe": "safety in water",
    "on": "reactions",
}
_STEPS = {
    "slow": ("turn", "slows {} longer", "slows {} less"),
    "stun": ("action", "stuns for {} more", "stuns for {} less"),
    "fright": ("action", "scares for {} more", "scares for {} less"),
    "digest": ("turn", "digests {} longer", "digests {} sooner"),
    "every": ("turn", "waits {} longer", "waits {} less"),
    "after": ("turn", "starts {} later", "starts {} sooner"),
    "recharge": ("turn", "recharges {} later", "recharges {} sooner"),
    "tunnels": ("tunnel", "reaches {} further to each side", "reaches {} less to each side"),
}
"""For a key that is added to: its unit, and how more and less of it read."""
_LABELS = {
    "up-to": "targets",
    "tags": "counts as",
    "heal": "healing",
    "at": "most damage taken",
    "factor": "damage factor",
}
_NEEDS_OTHERS = ("fade", "count", "spawn-armor")
"""Effects that have no words without the one that they qualify."""
_PICKS = {"all": "everyone in reach", "random": "the nearest"}


def noun_for(ability: str) -> str:
    return _NOUNS.get(ability, in_words([ability]))


def as_sentence(words: str) -> str:
    return f"{capitalized(words)}."


def change_sentence(ability: str, table: Mapping[str, Any], shape: Shape) -> str:
    if shape.model is Resists and (amount := amount_resisted(table)):
        return f"Takes {amount} from every hit."
    if shape.model is Immune and table.keys() == {"to"} and is_change(table["to"]):
        ways = {"also": table["to"].get("add"), "no longer": table["to"].get("remove")}
        return as_sentence(
            listed([f"{way} immune to {_plain(ids)}" for way, ids in ways.items() if ids]) or "no change"
        )
    return as_sentence(f"{noun_for(ability)}: {', '.join(_phrases(table, shape)) or 'no change'}")


def amount_resisted(table: Mapping[str, Any]) -> str | None:
    """None unless plain amounts are all that the keys of a `resists` say."""
    amounts = []
    for key, value in table.items():
        number = amount_added(value) if is_change(value) else value
        if key not in ("damage", "percent") or not number:
            return None
        amounts.append(f"{abs(number)}{'%' if key == 'percent' else ''} {'less' if number > 0 else 'more'}")
    return listed(amounts) or None


def amount_added(value: Any) -> int | None:
    """None unless it only adds a number."""
    if is_change(value) and "times" not in value and isinstance(value.get("add"), int):
        return int(value["add"])
    return None


def key_phrase(key: str, value: Any) -> str:
    """For a key whose ability need not be known, as in "damage +1"."""
    if key in _STEPS and (added := amount_added(value)):
        unit, more, less = _STEPS[key]
        return (more if added > 0 else less).format(counted(abs(added), unit))
    if key == "every" and is_change(value) and value.keys() == {"times"}:
        return "half as often" if value["times"] == "2" else f"waits {value['times']} times as long"
    label = _LABELS.get(key, in_words([key]))
    if is_change(value):
        return f"{label} {' '.join(_changes(value))}"
    if isinstance(value, dict):
        return f"{label} ({', '.join(key_phrase(*item) for item in value.items())})"
    if value is True:
        return label
    return f"{label} {_plain(value)}" if value or type(value) is int else f"no {label}"


def _phrases(table: Mapping[str, Any], shape: Shape) -> Iterator[str]:
    for key, value in table.items():
        yield _new_setting(key, value, shape) or key_phrase(key, value)


def _new_setting(key: str, value: Any, shape: Shape) -> str | None:
    """In the words of the ability's own sentence, for a key that is set and not added to."""
    try:
        if _belongs(key, Effects, shape) and key != "damage":
            return _effect(key, value)
        if _belongs(key, Pacing, shape):
            pacing = Pacing.model_validate({key: value})
            return pacing.describe_pacing() or ("every turn" if key == "every" else None)
        if _belongs(key, Targets, shape):
            return _aim(key, Targets.model_validate({key: value}))
    except ValidationError:
        pass
    return None


def _belongs(key: str, part: type[Table], shape: Shape) -> bool:
    return shape.model is not None and issubclass(shape.model, part) and key in shape_of(part).keys


def _effect(key: str, value: Any) -> str | None:
    if not value:
        return key_phrase(key, None)
    effects = Effects.model_validate({"damage": 0, key: value})
    return None if key in _NEEDS_OTHERS or effects == Effects(damage=0) else effects.describe_effects()


def _aim(key: str, targets: Targets) -> str | None:
    phrases = {
        "reach": f"reach now {describe_area(targets.reach, HERE)}",
        "tunnels": f"aims {describe_area(EVERYWHERE, targets.tunnels)}",
        "pick": f"aims at {_PICKS.get(targets.pick, f'the {in_words([targets.pick])}')}",
        "side": f"aims at {'friends and enemies' if targets.side == 'both' else targets.side}",
        "up-to": f"up to {counted(targets.up_to, 'target')}",
        "each-tunnel": "a target in each tunnel" if targets.each_tunnel else None,
        "itself": "itself too" if targets.itself else None,
        "anywhere": "aims past the nearest" if targets.anywhere else None,
        "only": f"{in_words(targets.only)} only" if targets.only else "any target",
        "except": f"not {in_words(targets.except_)}" if targets.except_ else "no exceptions",
    }
    return phrases.get(key)


def _plain(value: Any) -> str:
    if not isinstance(value, list):
        return in_words([str(value)]) if isinstance(value, str) else str(value)
    words = list(map(str, value))
    is_a_span = any(isinstance(item, int) for item in value)
    return " to ".join(words) if is_a_span else all_in_words(words)


def _changes(change: Mapping[str, Any]) -> Iterator[str]:
    if "times" in change:
        yield f"{_TIMES}{change['times']}"
    if isinstance(change.get("add"), int):
        yield f"{change['add']:+}"
    elif change.get("add"):
        yield f"also {_plain(change['add'])}"
    if change.get("remove"):
        yield f"no longer {_plain(change['remove'])}"
