"""docs/reference.md, written from the models so that it cannot drift."""

from collections.abc import Iterator, Mapping

from recess.components import component_types
from recess.components.colony.aim import Targets
from recess.components.colony.attack import EveryAttack
from recess.components.colony.counts import Discount, ForEach, Needs
from recess.components.colony.effects import EXCESS, FALLEN, SAME, Effects
from recess.components.colony.pacing import Pacing
from recess.components.colony.reactions import GroundReaction, Reaction, TrashReaction
from recess.components.colony.spreading import Jumps, Push, Splash
from recess.components.colony.tags import TAG
from recess.components.common.fields import LARGEST, Table
from recess.components.common.layers import ANT, INSECT
from recess.components.common.trait import Trait
from recess.content.attachments import is_attachment, shipped_names
from recess.content.definitions import KINDS
from recess.content.definitions.base import Definition, ModHeader
from recess.content.definitions.colony import Wave
from recess.content.definitions.expedition import Expedition
from recess.content.definitions.fair import Award, Day, Depth, Lesson
from recess.content.definitions.look import GroundLook, Look, StatusLook, part_names
from recess.content.definitions.matches import Mines, Waypoint, YardChallenge
from recess.content.definitions.missions import Challenge, Endless, Placement, Prompt, Tip
from recess.content.definitions.nights import Draw
from recess.content.definitions.pyramid import Pyramid
from recess.content.definitions.staging import Sounds, voice_names
from recess.content.definitions.years.term import Mark, Ribbon, SchoolDay
from recess.content.definitions.years.twists import AntFilter, Twist
from recess.content.loader import LIKE
from recess.content.shapes import Shape, shape_of
from recess.modding.toml_text import toml_value
from recess.text import listed

_INTRODUCTION = """\
# Reference

Every key that a TOML file can hold. `recess schema --markdown` writes this page from the components; edit those.
[Modding](modding.md) explains patches and `like`, and [Rules](rules.md) the order of a turn.
No number may be larger than 1,000,000."""

_ABILITIES = """\
## Abilities

Each is `true` (its defaults), a table of the keys below, or `false` (removed). On a kind that is not listed for it,
it is an error.

- **Either side.** The ants act first and then the bees, each side in the same order: harvest, inspire, throw, strike,
  eat, heal, `turn` reactions, `blocked` reactions, sting, fly. So a bee that throws does so before it stings or flies,
  and does both in one action. Ahead is toward the hive for an ant, and toward the queen for a bee.
- **Shelter.** Attacks and bites reach a container and not its guest, and the two never hit each other. Healing and
  inspiration reach both. A dead container shelters nobody, not even from its own blast.
- **Statuses.** Of an old and a new one of the same kind, the longer stands. Different kinds run side by
  side: a turn lost to slowness uses up no stun, and a stunned action no fright. A slowed insect loses its next turn,
  takes the one after, and so on. A frightened bee never flies back into the hive.
- **Bosses.** The built-in boss cannot be eaten, because its `immune` lists `eating`. `caps-damage` alone does not
  stop a bite.
- **Lists.** Where a key takes one or a list, `"metal"` is short for `["metal"]`. With several in `spawns`, `becomes`
  or `transforms`, one is drawn. Those three mean the owner's own side, unless only the other side has that id.
  `"same"` is the target's kind (in `transforms` the owner's), and `"fallen"` that of its side's latest dead, once.
- **Tags that depend on who looks.** In `only` and `except`, `kin` is its own kind, `offspring` what its effects have
  spawned or laid, `parent` whoever spawned it, and `hit-before` those whom that attack or reaction has hit.
- **Patches to a reach.** `reach = { add = 1 }` moves the far end, and `tunnels = { add = 1 }` both ends outward.

[Recipes](recipes.md) shows these keys at work, and [Rules](rules.md#reactions-statuses-and-ground) their order."""

_INNER_TABLES = (
    ModHeader,
    Wave,
    Draw,
    Endless,
    Placement,
    Prompt,
    Tip,
    Challenge,
    Mines,
    Waypoint,
    YardChallenge,
    Pyramid,
    Expedition,
    Day,
    Depth,
    Award,
    Lesson,
    SchoolDay,
    Mark,
    Ribbon,
    Twist,
    AntFilter,
    Sounds,
    Look,
    StatusLook,
    GroundLook,
)
_SHARED_KEYS = (Targets, Pacing, Effects)
_ABILITY_TABLES = (Reaction, GroundReaction, TrashReaction, EveryAttack, Splash, Jumps, Push, Needs, ForEach, Discount)


def reference() -> str:
    return "\n\n".join(_blocks()) + "\n"


def _blocks() -> Iterator[str]:
    yield _INTRODUCTION
    yield from _kinds()
    yield from _inner_tables()
    yield from _abilities()


def _kinds() -> Iterator[str]:
    common = {"like": LIKE, **shape_of(Definition).keys}
    yield "## Every definition"
    yield _table(common)
    for kind, model in KINDS.items():
        shape = shape_of(model)
        yield f"## `[{kind}.ID]`"
        yield shape.description
        shared = shape_of(Twist).keys if issubclass(model, Twist) else common
        if shared is not common:
            yield f"It has the keys of a {_link(Twist)}."
        if own := {key: inner for key, inner in shape.keys.items() if key not in shared and not inner.is_trait}:
            yield _table(own)
        if abilities := [f"[`{key}`](#{key})" for key, inner in shape.keys.items() if inner.is_trait]:
            yield f"Abilities: {', '.join(abilities)}."


def _inner_tables() -> Iterator[str]:
    for table in _INNER_TABLES:
        heading = "`[mod]`" if table is ModHeader else table.__name__
        yield f"## {heading}"
        yield shape_of(table).description
        yield _table(shape_of(table).keys)
        if table is Sounds:
            yield f"The voices: {', '.join(voice_names())}."
    yield "\n".join(f"- `{part}`: {', '.join(names)}" for part, names in part_names().items())


def _abilities() -> Iterator[str]:
    yield _ABILITIES
    for group in _SHARED_KEYS:
        yield f"### {group.__name__}"
        yield shape_of(group).description
        yield _table(shape_of(group).keys)
    for table in _ABILITY_TABLES:
        yield f"### {table.__name__}"
        yield shape_of(table).description
        yield from _keys_of(table)
    used = {inner.model for model in KINDS.values() for inner in shape_of(model).keys.values()}
    traits = [trait for trait in component_types().values() if issubclass(trait, Trait) and trait in used]
    for trait in sorted(traits, key=lambda trait: trait.toml_key()):
        kinds = ", ".join(_owner(trait, kind) for kind in trait.kinds)
        yield f"### {trait.toml_key()}"
        yield f"{shape_of(trait).description} For: {kinds}."
        yield from _keys_of(trait)


def _keys_of(table: type[Table]) -> Iterator[str]:
    """The shared keys by a link and the defaults that differ, and its own in full."""
    keys = shape_of(table).keys
    groups = [group for group in _SHARED_KEYS if issubclass(table, group)]
    shared = {key: shape for group in groups for key, shape in shape_of(group).keys.items()}
    own = {key: shape for key, shape in keys.items() if key not in shared or _means_more(shape, shared[key])}
    if groups:
        defaults = {key: keys[key].default for key in shared if keys[key].default != shared[key].default}
        differing = f", with the defaults `{toml_value(defaults)}`" if defaults else ""
        yield f"It has the keys of {listed([_link(group) for group in groups])}{differing}."
    if own:
        yield _table(own)


def _means_more(own: Shape, shared: Shape) -> bool:
    return own.description != shared.description


def _owner(trait: type[Trait], kind: str) -> str:
    return f"{kind} (unless set to false)" if kind in trait.innate else kind


def _link(model: type) -> str:
    name = model.__name__.lower()
    return f"[{name}](#{name})"


def _table(keys: Mapping[str, Shape]) -> str:
    rows = [["key", "value", "default", "meaning"], ["---", "---", "---", "---"]]
    rows += [[f"`{key}`", _value(shape), _default(shape), shape.description] for key, shape in keys.items()]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _value(shape: Shape) -> str:
    match shape.written:
        case "reach" | "spread":
            return "two numbers"
        case "range":
            return "one or two numbers"
        case "patch" if shape.names == ANT:
            return "patch to an [ant](#antid)"
        case "patch" if shape.names == INSECT:
            return "patch to an [ant](#antid) or a [bee](#beeid)"
        case "patch":
            return f"patch to a [{shape.names}](#{shape.names}id)"
        case "several":
            return f"one or a list: {_value(shape.inner(''))}"
        case "same":
            return f"number, `{SAME}` or `{EXCESS}`"
    match shape.form:
        case "number" if shape.low == -LARGEST:
            return "number"
        case "number" if shape.high == LARGEST:
            return f"number from {shape.low}"
        case "number":
            return f"number from {shape.low} to {shape.high}"
        case "choice":
            return ", ".join(f"`{choice}`" for choice in shape.choices)
        case "list":
            return f"list of {_value(shape.inner(''))}"
        case "mapping":
            return f"table of {_value(shape.inner(''))}"
        case "table" if shape.model:
            return _link(shape.model)
        case "id" if shape.names == "music":
            return f"file, or {', '.join(f'`{name}`' for name in shipped_names()[shape.names])}"
        case "id" if is_attachment(shape.names):
            return f"file, or {shape.names} id" if shipped_names()[shape.names] else "file"
        case "id" if shape.names == TAG:
            return "tag"
        case "id" if shape.names == INSECT:
            return f"ant or bee id, `{SAME}` or `{FALLEN}`"
        case "id":
            return f"{shape.names} id"
        case "flag":
            return "true or false"
    return "text"


def _default(shape: Shape) -> str:
    if shape.required:
        return "required"
    return "" if shape.default in (None, "", {}, ()) else f"`{toml_value(shape.default)}`"
