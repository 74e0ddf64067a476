"""What a piece of trash is good for, at a glance: a role for its badge, and a few words. Both come from its keys."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from recess.content.catalog import Content
from recess.content.change import is_change
from recess.content.definitions.trash import Trash
from recess.content.gear import Outfitter
from recess.content.words.changes import amount_added, amount_resisted, key_phrase, noun_for
from recess.content.words.gear import gear_pieces, number_phrases
from recess.content.words.patches import named_piece, shape_of_key
from recess.text import capitalized

Keys = Mapping[str, Any]
_LONGEST = 40
"""In letters. A longer summary does not fit under its piece."""


class Role(Enum):
    DAMAGE = auto()
    TARGETS = auto()
    REACH = auto()
    SPEED = auto()
    SLOWING = auto()
    STATUS = auto()
    ARMOR = auto()
    HEALING = auto()
    FOOD = auto()
    CHEAPER = auto()
    DEATH = auto()
    OWNED = auto()
    OTHER = auto()


class _Gist(NamedTuple):
    role: Role
    words: str
    occasion: str = ""

    @property
    def in_full(self) -> str:
        return f"{self.words} {self.occasion}".rstrip()


_ABILITIES = {
    "throws-leaves": _Gist(Role.DAMAGE, "throws leaves"),
    "strikes": _Gist(Role.DAMAGE, "strikes bees"),
    "stings": _Gist(Role.DAMAGE, "stings bees"),
    "eats": _Gist(Role.DAMAGE, "eats bees"),
    "inspires": _Gist(Role.DAMAGE, "friends hit harder"),
    "explodes": _Gist(Role.DEATH, "explodes on death"),
    "splits": _Gist(Role.DEATH, "splits on death"),
    "harvests": _Gist(Role.FOOD, "harvests food"),
    "heals": _Gist(Role.HEALING, "heals friends"),
    "hurries": _Gist(Role.SPEED, "acts more often"),
    "guards": _Gist(Role.ARMOR, "guards friends"),
    "container": _Gist(Role.ARMOR, "shelters an ant"),
    "caps-damage": _Gist(Role.ARMOR, "blunts big hits"),
    "dodges": _Gist(Role.ARMOR, "dodges in a crowd"),
    "resists": _Gist(Role.ARMOR, "softens hits"),
    "immune": _Gist(Role.ARMOR, "gives immunity"),
    "watersafe": _Gist(Role.OTHER, "safe in water"),
    "deploys": _Gist(Role.OTHER, "changes its card"),
}
"""For an ant that gains one."""
_EFFECTS = {
    "stun": _Gist(Role.SLOWING, "stuns bees"),
    "slow": _Gist(Role.SLOWING, "slows bees"),
    "fright": _Gist(Role.SLOWING, "scares bees off"),
    "pushes": _Gist(Role.SLOWING, "pushes bees"),
    "jumps": _Gist(Role.TARGETS, "hits jump on"),
    "splash": _Gist(Role.TARGETS, "hits splash"),
    "heal": _Gist(Role.HEALING, "heals"),
    "cures": _Gist(Role.HEALING, "cures"),
    "hearts": _Gist(Role.HEALING, "changes hearts"),
    "readies": _Gist(Role.SPEED, "readies friends"),
    "for-each": _Gist(Role.DAMAGE, "damage that adds up"),
    "spawns": _Gist(Role.OTHER, "brings more insects"),
    "ground": _Gist(Role.OTHER, "changes the ground"),
}
_ON_ITSELF = {"pushes": _Gist(Role.OTHER, "moves"), "heal": _Gist(Role.HEALING, "heals itself")}
_COMPANY = {"kin": "stronger by its own kind", "friends": "stronger among friends", "enemies": "stronger in a crowd"}
_NUMBER_ROLES = {
    "damage": Role.DAMAGE,
    "damage-percent": Role.DAMAGE,
    "reach": Role.REACH,
    "up-to": Role.TARGETS,
    "food": Role.FOOD,
    "every": Role.SPEED,
    "digest": Role.SPEED,
}
_OCCASIONS = {
    "arrives": "on arrival",
    "turn": "as it acts",
    "attacks": "on hits",
    "hurt": "when hurt",
    "kills": "on kills",
    "dies": "on death",
    "turn-ends": "each turn",
    "wave": "each wave",
    "other-moves": "to passers-by",
    "other-attacks": "when others attack",
    "other-dies": "when others die",
    "other-gets-through": "at the queen",
}
_OCCASIONS_OF_TRASH = {**_OCCASIONS, "arrives": "each night", "turn": "each turn"}


def gear_summary(content: Content, id: str) -> str:
    """As in "Damage +1, cost +1". It says when things happen only if there is room."""
    gists = _gists(content, id)
    numbers = list(number_phrases(content.trash[id]))
    in_full = ", ".join([*(gist.in_full for gist in gists), *numbers])
    in_brief = ", ".join([*(gist.words for gist in gists), *numbers])
    words = in_full if len(in_full) <= _LONGEST else in_brief
    return capitalized(words or "no use as gear")


def gear_role(content: Content, id: str) -> Role | None:
    """None for a piece that is good only for a grade."""
    gear = content.trash[id].gear or {}
    if gists := _gists(content, id):
        return gists[0].role
    if "armor" in gear and not _lowers(gear["armor"]):
        return Role.ARMOR
    if _lowers(gear.get("cost")) or gear.get("cost") == 0:
        return Role.CHEAPER
    return Role.OTHER if gear else None


def _gists(content: Content, id: str) -> list[_Gist]:
    """Its gear's, and then what it does by being owned."""
    item = content.trash[id]
    pieces = [named_piece(piece, content) for piece in gear_pieces(item, Outfitter(content).example(id))]
    gists = [_of_piece(item, piece) for piece in pieces]
    for name, reaction in (item.on or {}).items():
        keys = named_piece({"on": {name: reaction.model_dump(mode="json")}}, content)["on"][name]
        gist = _of_reaction(keys, _OCCASIONS_OF_TRASH)
        gists.append(_Gist(Role.OWNED, f"if owned: {gist.words}", gist.occasion))
    return gists


def _of_piece(item: Trash, piece: Keys) -> _Gist:
    ((key, value),) = piece.items()
    if key == "on" and value:
        ((name, reaction),) = value.items()
        return _of_reaction(reaction, _OCCASIONS) if reaction else _Gist(Role.OTHER, f"loses its {noun_for(name)}")
    if value is None:
        lacking = getattr(shape_of_key(key).model, "lacking", "").removesuffix(".").lower()
        return _Gist(Role.OTHER, lacking or f"loses its {noun_for(key)}")
    if key == "recharge" and (turns := amount_added(value)):
        return _Gist(Role.SPEED, f"recharge {turns:+}")
    if not isinstance(value, dict) or is_change(value):
        return _Gist(Role.SPEED if key == "recharge" else Role.OTHER, key_phrase(key, value))
    return _of_ability(key, value, is_new=key in _ABILITIES and key != item.fits and not _has_changes(value))


def _of_ability(key: str, keys: Keys, *, is_new: bool) -> _Gist:
    usual = _ABILITIES.get(key, _Gist(Role.OTHER, noun_for(key)))
    if key == "resists":
        amount = amount_resisted(keys)
        if keys.get("reflects"):
            return _Gist(Role.ARMOR, "sends hits back")
        return _Gist(Role.ARMOR, f"takes {amount} a hit") if amount else usual
    if is_new:
        is_harmless = keys.get("damage") == 0 and usual.role is not Role.DEATH
        return next(_effects(keys), usual) if is_harmless else usual
    gists = [*_effects(keys), *_aims(keys), *_numbers(keys)]
    if not gists:
        return _Gist(usual.role, f"changes its {noun_for(key)}")
    return _Gist(gists[0].role, ", ".join(gist.words for gist in gists[:2]))


def _of_reaction(keys: Keys, occasions: Mapping[str, str]) -> _Gist:
    when = keys["when"][0] if isinstance(keys.get("when"), list) else ""
    deed = _deed(keys, when)
    occasion = occasions.get(when, "at times")
    if isinstance(keys.get("reach"), list) and str(keys["reach"][1]).startswith("-") and when == "turn":
        occasion = "behind it"
    elif when == "attacks" and keys.get("only"):
        occasion = "on some hits"
    return _Gist(Role.DEATH if when == "dies" else deed.role, deed.words, occasion)


def _deed(keys: Keys, when: str) -> _Gist:
    if when == "dies" and keys.get("target") == "self" and keys.get("heal"):
        return _Gist(Role.DEATH, "rises again")
    if type(damage := keys.get("damage")) is int and damage:
        return _Gist(Role.DAMAGE, f"damage {damage:+}" if when == "attacks" else f"{damage} damage")
    if type(food := keys.get("food")) is int and food:
        return _Gist(Role.FOOD, f"food {food:+}")
    other = _Gist(Role.DAMAGE, "damage") if keys.get("damage") else _Gist(Role.OTHER, "reacts")
    return next(_effects(keys), other)


def _effects(keys: Keys) -> Iterator[_Gist]:
    on_itself = keys.get("target") == "self"
    if isinstance(statuses := keys.get("gives"), list) and statuses:
        yield _Gist(Role.STATUS, f"gets {statuses[0]}" if on_itself else f"makes {_victims(keys)} {statuses[0]}")
    for key, gist in _EFFECTS.items():
        if not keys.get(key):
            continue
        if key == "for-each" and keys[key].get("of") in _COMPANY:
            yield _Gist(gist.role, _COMPANY[keys[key]["of"]])
        else:
            yield _ON_ITSELF.get(key, gist) if on_itself else gist


def _victims(keys: Keys) -> str:
    return "friends" if keys.get("side") == "friends" else "bees"


def _aims(keys: Keys) -> Iterator[_Gist]:
    if keys.get("pick") == "all":
        yield _Gist(Role.TARGETS, "hits all in reach")
    if keys.get("tunnels"):
        yield _Gist(Role.TARGETS, "reaches more tunnels")


def _numbers(keys: Keys) -> Iterator[_Gist]:
    return (_Gist(role, key_phrase(key, keys[key])) for key, role in _NUMBER_ROLES.items() if key in keys)


def _has_changes(keys: Keys) -> bool:
    return any(map(is_change, keys.values()))


def _lowers(value: Any) -> bool:
    return is_change(value) and (float(value.get("times", 1)) < 1 or (amount_added(value) or 0) < 0)
