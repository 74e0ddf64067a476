"""Any mix of abilities loads, but some can never come into play, or not as they were meant."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Any

from recess.components.colony.aim import Aim, Weapon
from recess.components.colony.attack import Attack
from recess.components.colony.counts import ON_THE_BOARD
from recess.components.colony.deploys import Deploys
from recess.components.colony.explodes import Explodes
from recess.components.colony.flies import Flies
from recess.components.colony.guards import Guards
from recess.components.colony.inspires import Inspires
from recess.components.colony.pacing import Ability
from recess.components.colony.reach import HERE
from recess.components.colony.reactions import WATCHED, Reaction
from recess.components.colony.resists import Resists
from recess.components.colony.royal import Royal
from recess.components.colony.splits import Splits
from recess.components.colony.stings import Stings
from recess.components.colony.trick import Trick
from recess.components.common.trait import Trait
from recess.components.yard.trash import Carried, Eaten
from recess.content.checks.reactions import why_idle
from recess.content.definitions.colony import LONGEST_TUNNEL
from recess.content.definitions.insects import Ant, Bee, Insect
from recess.content.definitions.things import Thing
from recess.content.definitions.trash import Trash
from recess.content.problems import KeyPath, Problem
from recess.content.resolve import Draft

_IdleKey = tuple[KeyPath, str]
"""With the warning about it."""


def idle_keys(thing: Thing, draft: Draft) -> Iterator[Problem]:
    own = {type(trait): trait for trait in thing.traits}
    reactions = thing.reactions if isinstance(thing, Insect) else ()
    occasions = {occasion for reaction in reactions for occasion in reaction.when}
    findings: list[_IdleKey] = []
    for trait in thing.traits:
        if reason := _why_idle(trait, own, occasions):
            findings.append(((trait.name,), f"{trait.name} has no effect: {reason}"))
    if isinstance(thing, Insect):
        findings += _idle_reactions(thing, draft.values.get("on") or {}, own)
        findings += _stalls(thing, own)
        findings += _never_itself([*thing.traits, *thing.reactions])
        findings += _idle_counts([*thing.traits, *thing.reactions])
    if isinstance(thing, Trash):
        findings += _idle_while_owned(thing, draft.values.get("on") or {})
    for path, message in findings:
        yield draft.problem(path, message, warning=True)


def _why_idle(trait: Trait, own: Mapping[type, Trait], occasions: Container[str]) -> str | None:
    """`occasions` are those that its owner reacts to."""
    if isinstance(trait, Explodes | Splits) and Royal in own:
        return "the true queen cannot fall, and an impostor has no abilities"
    if isinstance(trait, Carried) and Eaten in own:
        return "what is eaten is never in a pocket"
    if Trick in own and not isinstance(trait, Trick | Deploys) and not trait.innate:
        return 'a trick never stands on the board; give it a reaction with when = "arrives"'
    if isinstance(trait, Inspires) and trait.reach == HERE and trait.tunnels == HERE:
        return "nobody is inspired in its own place; widen its reach"
    if isinstance(trait, Aim) and max(trait.reach[0], -trait.reach[1]) >= LONGEST_TUNNEL:
        return f"no tunnel is longer than {LONGEST_TUNNEL} places"
    if isinstance(trait, Ability) and not (trait.chance and trait.below):
        return "its chance or its below is 0"
    if isinstance(trait, Flies) and trait.except_ and not trait.past_blockers:
        return "except lists the blockers that it cannot pass, so it needs past-blockers = true"
    if isinstance(trait, Attack) and not (trait.does_something or Inspires in own or "attacks" in occasions):
        return "it does no damage and gives no status"
    return None


def _idle_reactions(insect: Insect, written: Mapping[str, Any], own: Mapping[type, Trait]) -> Iterator[_IdleKey]:
    if Trick in own and not insect.reactions:
        yield ("trick",), 'this trick does nothing; give it a reaction with when = "arrives"'
    for reaction in insect.reactions:
        reason = why_idle(reaction, written[reaction.id])
        if Trick in own and set(reaction.when).isdisjoint(("arrives", "kills")):
            reason = "never runs: a trick only arrives, and is gone"
        elif Trick in own and reaction.target == "self" and reaction.is_for_the_living:
            reason = "is aimed at the trick itself, which is gone; leave target out, and give it a side"
        elif reaction.when == ("blocked",) and isinstance(insect, Ant):
            reason = "never runs: only a bee is blocked"
        elif reaction.when == ("removed",) and not isinstance(insect, Ant):
            reason = "never runs: only an ant is removed"
        elif reaction.when == ("resists",) and Resists not in own:
            reason = "never runs, unless a status or gear gives it resists"
        if reason:
            yield ("on", reaction.id), f"{reaction.name} {reason}"


def _idle_while_owned(trash: Trash, written: Mapping[str, Any]) -> Iterator[_IdleKey]:
    for name, reaction in (trash.on or {}).items():
        reason = why_idle(reaction, {"reach": None, **written[name]} if reaction.target is None else written[name])
        if WATCHED.union(("arrives", "turn", "turn-ends", "wave", "kills")).isdisjoint(reaction.when):
            reason = "never runs: that happens only to an insect; for the ant that wears it, write gear.on"
        if reason:
            yield ("on", name), f"on.{name} {reason}"


def _idle_counts(traits: Iterable[Trait]) -> Iterator[_IdleKey]:
    for trait in traits:
        each = trait.for_each if isinstance(trait, Attack) else None
        needs = trait.needs if isinstance(trait, Ability) else None
        path = tuple(trait.name.split(".", 1))
        if each and not (each.damage or each.heal or each.food or each.count):
            yield path, f"for-each in {trait.name} adds nothing; give it an amount, such as damage = 1"
        if needs and needs.limits[0] > needs.limits[1]:
            yield path, f"{trait.name} never works: its needs has a least above its most"
        for count in (each, needs):
            if count and count.of not in ON_THE_BOARD and (count.reach or count.tunnels):
                yield path, f"{trait.name} counts {count.of}, which has no reach or tunnels; remove those"


def _never_itself(traits: Iterable[Trait]) -> Iterator[_IdleKey]:
    for aim in traits:
        if not (isinstance(aim, Aim) and aim.itself):
            continue
        path = tuple(aim.name.split(".", 1))
        if isinstance(aim, Guards | Inspires):
            yield path, f"itself in {aim.name} has no effect: that works only on others"
        elif aim.side == "enemies" or not _reaches_its_own_place(aim):
            yield path, f'itself in {aim.name} has no effect without side = "friends" or "both", and a reach from 0'


def _stalls(insect: Insect, own: Mapping[type, Trait]) -> Iterator[_IdleKey]:
    flies = own.get(Flies)
    stings = own.get(Stings)
    if isinstance(insect, Bee) and not flies and isinstance(stings, Stings) and not _reaches_a_blocker(stings):
        yield ("stings",), "a bee stings only while an ant blocks its own place; to hit at any time, use strikes"
    if not isinstance(flies, Flies) or flies.past_blockers or flies.backward or not stings:
        return
    if any(when in ("turn", "blocked") for reaction in insect.reactions for when in reaction.when):
        return
    weapons = [aim for aim in insect.aims if isinstance(aim, Weapon) and not isinstance(aim, Explodes | Reaction)]
    if not any(map(_reaches_a_blocker, weapons)):
        advice = "let its reach start at 0, or set flies = { past-blockers = true }"
        yield ("stings",), f"it stings only while an ant blocks it, and cannot hit that ant, so it is stuck; {advice}"


def _reaches_a_blocker(weapon: Weapon) -> bool:
    return _reaches_its_own_place(weapon) and weapon.side != "friends"


def _reaches_its_own_place(aim: Aim) -> bool:
    return all(near <= 0 <= far for near, far in (aim.reach, aim.tunnels))
