"""A picture made of shipped parts, and the list of those parts."""

import colorsys
import re
import zlib
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal

import tomli
from pydantic import AfterValidator

from recess.components.common.fields import Names, Table, key
from recess.components.common.layers import TRASH
from recess.paths import RESOURCES
from recess.text import quoted, suggestion

ART = RESOURCES / "art"
COLORS = {
    "red": "#e8453c",
    "orange": "#f0703f",
    "gold": "#ffd23f",
    "green": "#8fd14f",
    "teal": "#45c4b0",
    "blue": "#6ea8f5",
    "purple": "#a983e0",
    "pink": "#ff9db0",
    "steel": "#c3d3e0",
    "white": "#ffffff",
    "black": "#5a5470",
}
_ICONS = (
    *("slow", "stun", "fright", "digest", "armor", "blast", "eye", "food"),
    *("heart", "night", "puff", "skull", "star", "stench", "stinger", "sun"),
    *("anger", "award", "bomb", "bundle", "burrow", "flame", "hatching", "notes", "queasy", "splat", "storm", "swap"),
    *("bell", "bulb", "dice", "echo", "life", "mountain", "scales", "subject", "trick", "whistle", "wrench"),
    *("arrow", "chest", "lantern", "money", "oil", "purse"),
)


def _as_hex(color: str) -> str:
    color = COLORS.get(color.strip().lower(), color.strip().lower())
    if re.fullmatch("#[0-9a-f]{3}", color):
        return "#" + "".join(digit * 2 for digit in color[1:])
    if not re.fullmatch("#[0-9a-f]{6}", color):
        raise ValueError(f'must be like "#45c4b0" or a name, not {quoted(color)}; {suggestion(color, COLORS)}')
    return color


Color = Annotated[str, AfterValidator(_as_hex)]


def color_from(name: str) -> str:
    """A bright one that tells it from most others, and is the same in every game."""
    hue = zlib.crc32(name.encode(errors="replace")) % 360
    return "#" + bytes(round(255 * share) for share in colorsys.hsv_to_rgb(hue / 360, 0.6, 0.92)).hex()


class Look(Table):
    """A picture composed of parts, each of them shipped or a PNG or JPEG file in the mod. `look = "file.png"` is short
    for a look with only that body. [Total conversions](total-conversions.md#pictures) gives sizes and facing."""

    body: Annotated[str, Names("body")] | None = key(None, "Left out, it is the usual one for the kind.")
    color: Color | None = key(None, f'Tints the body: `"#rrggbb"`, or one of {", ".join(COLORS)}.')
    face: Annotated[str, Names("face")] | None = key(None, "Eyes and mouth, drawn over the body.")
    hat: Annotated[str, Names("hat")] | None = key(None, "Worn on the head.")
    prop: Annotated[str, Names("prop")] | None = key(None, "Held in front.")
    projectile: Annotated[str, Names("projectile")] | None = key(
        None, "What flies to the target when an insect throws, or strikes or stings from afar."
    )
    carries: tuple[Annotated[str, Names(TRASH)], ...] | None = key(None, "Trash on its back; the last three show.")


class StatusLook(Table):
    """The sign of a status, a twist or a reward. `look = "file.png"` is short for a look with only that body."""

    body: Annotated[str, Names("symbol")] | None = key(None, "Left out, it is the first letters of its name.")
    color: Color | None = key(None, "Of a badge behind the body, written as in a [look](#look).")
    pose: Literal["turned", "heaving"] | None = key(
        None, "A bee that is `turned` faces the hive; a `heaving` ant pants."
    )


class GroundLook(Table):
    """The floor of a place. A file is fitted into a box twice as wide as it is high, with insects standing on its
    middle. `look = "file.png"` is short for a look with only that body."""

    body: Annotated[str, Names("surface")] | None = key(None, "Left out, it is one that suits the ground's rules.")
    color: Color | None = key(None, "Tints the body, and is written as in a [look](#look).")


@cache
def symbols() -> Mapping[str, str]:
    """The shipped picture that each name stands for."""
    things = [*sorted(ART.glob("projectiles/*.svg")), *sorted(ART.glob("junk/*.svg"))]
    return {name: f"icons/{name}" for name in _ICONS} | {
        path.stem: f"{path.parent.name}/{path.stem}" for path in things
    }


@cache
def rigs() -> Mapping[str, Mapping[str, Any]]:
    """How each body is put together. A piece of junk is a body of one part."""
    junk = {path.stem: {"skin": f"junk/{path.stem}"} for path in sorted(ART.glob("junk/*.svg"))}
    return tomli.loads((ART / "bodies.toml").read_text("utf-8")) | junk


@cache
def part_names() -> Mapping[str, tuple[str, ...]]:
    parts = ("face", "hat", "prop", "projectile", "surface")
    others = {part: tuple(sorted(path.stem for path in ART.glob(f"{part}s/*.svg"))) for part in parts}
    return {"body": tuple(rigs()), **others, "symbol": tuple(symbols())}
