"""Hypothesis strategies for abilities, made from the shapes that validate a mod, so that a new key joins by itself."""

from functools import cache

from hypothesis import strategies as st

from recess.components.colony.effects import AMOUNT_WORDS, KIND_WORDS, Effects
from recess.components.colony.reactions import Reaction
from recess.components.colony.tags import RELATIONS, SAME_ATTACKER
from recess.content.definitions import KINDS
from recess.content.shapes import shape_of

STATUSES = ["s0", "s1"]
GROUNDS = ["g", "h"]
IDS = {
    "status": [*STATUSES, "slow", "stun"],
    "ground": [*GROUNDS, "dry", "water"],
    "tag": [
        "red",
        "m0",
        "s0",
        "ants",
        "bees",
        "attacks",
        "leaves",
        "pushes",
        "healing",
        "empty",
        "wounded",
        "g",
        *RELATIONS,
        SAME_ATTACKER,
    ],
    "insect": ["wall", "bodyguard", "fire", "queen", "mite", "wasp", *KIND_WORDS],
}
EFFECTS = list(shape_of(Effects).keys)
NOT_IN_A_STATUS = ("container", "royal", "trick", "deploys")


def table(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional)


def some_of(settings, least=0, most=3):
    """A few keys: with half of thirty set at once, hardly any ability would ever find a target."""
    pairs = [st.tuples(st.just(key), setting) for key, setting in settings.items()]
    return st.lists(st.one_of(pairs), min_size=least, max_size=most).map(dict) if pairs else st.just({})


def merged(*tables):
    return st.tuples(*tables).map(lambda parts: {key: value for part in parts for key, value in part.items()})


@st.composite
def reaches(draw):
    near = draw(st.integers(-3, 2))
    return [near, draw(st.integers(max(near, 0), 4) | st.just("unlimited"))]


def values(shape):
    if shape.written in ("reach", "spread"):
        return reaches()
    match shape.form:
        case "table":
            required = {key: values(inner) for key, inner in shape.keys.items() if inner.required and key != "into"}
            return merged(some_of(settings_of(shape)), table(required))
        case "list":
            return st.lists(values(shape.item), min_size=1, max_size=2)
        case "number" if shape.high == 100 and shape.low <= 0:
            return st.sampled_from([50, 100, shape.low])
        case "number":
            numbers = st.integers(max(shape.low, -60 if shape.high < 1000 else -3), 4)
            return numbers | st.sampled_from(AMOUNT_WORDS) if shape.written == "same" else numbers
        case "choice":
            return st.sampled_from(shape.choices)
        case "id":
            return st.sampled_from(IDS[shape.names])
    return st.booleans()


def settings_of(shape):
    """`spawns` comes only with `uses`, and `into` from the caller, so that a game stays small."""
    return {key: values(inner) for key, inner in shape.keys.items() if key not in ("spawns", "into")}


@cache
def reactions(model=Reaction, relatives=()):
    """`relatives` are ids that it may spawn or become, beside some of the game's."""
    keys = shape_of(model).keys
    settings = settings_of(shape_of(model))
    kinds = st.sampled_from([*relatives, *IDS["insect"]])
    strangers = kinds.filter(lambda kind: kind not in KIND_WORDS)  # Or it could spawn itself for ever.
    effects = some_of({key: settings[key] for key in settings if key in EFFECTS}, least=1)
    offspring = table({"spawns": strangers, "uses": st.integers(1, 2)}) | table({"becomes": kinds})
    occasion = table({"when": settings["when"]}, target=values(keys["target"]))
    reaction = merged(some_of(settings, most=2), occasion, effects | offspring if relatives else effects)
    return st.dictionaries(st.sampled_from(["one", "two"]), reaction, min_size=1)


@cache
def abilities(kind, earlier, most=5, leave_out=()):
    """It splits into and spawns only the `earlier` ids, so that the line ends."""
    shapes = {key: shape for key, shape in shape_of(KINDS[kind]).keys.items() if key not in leave_out}
    settings = {key: values(shape) for key, shape in shapes.items() if shape.is_trait}
    if settings.pop("splits", None) is not None and earlier:
        settings["splits"] = table({"into": st.sampled_from(earlier)})
    removals = some_of(dict.fromkeys(settings, st.just(False)), most=1)
    traits = merged(removals, some_of(settings, most=most))
    if kind == "trash":
        return traits
    return merged(traits, table(on=reactions(Reaction, earlier), tags=st.just("red")))


@cache
def changes():
    """What only a patch can say."""
    by = st.sampled_from([{"add": 1}, {"add": -1}, {"times": 2}])
    return table(attacks=some_of(dict.fromkeys(["damage", "reach", "tunnels", "every"], by), least=1), armor=by)


@cache
def patches():
    either_side = st.one_of(abilities(kind, (), 2, NOT_IN_A_STATUS) for kind in ("ant", "bee"))
    return merged(either_side, changes())
