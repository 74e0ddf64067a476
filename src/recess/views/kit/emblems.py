"""The pictures of statuses, twists, rewards and ground."""

import io
import zlib
from functools import lru_cache

from recess.content.attachments import is_file
from recess.content.catalog import Content
from recess.content.definitions.badges import Badged
from recess.content.definitions.look import GroundLook, StatusLook, symbols
from recess.content.definitions.years.twists import Pupil, Twist
from recess.text import printable
from recess.views.kit.fonts import text_image
from recess.views.kit.geometry import Box
from recess.views.kit.palette import INK, WHITE
from recess.views.kit.portraits import portrait, tinted
from recess.views.kit.svg import document, embedded, markup_of_part

_SIGN = Box(0, 0, 128, 128)
_FLOOR = Box(0, 0, 128, 64)
_PLATES = (
    "M6 64a58 58 0 1 0 116 0a58 58 0 1 0 -116 0Z",
    "M28 10H100Q118 10 118 28V100Q118 118 100 118H28Q10 118 10 100V28Q10 10 28 10Z",
    "M64 5L118 33V95L64 123L10 95V33Z",
    "M10 10Q64 24 118 10V72Q116 106 64 123Q12 106 10 72Z",
    "M64 5L123 46L104 120H24L5 46Z",
)


def status_picture(content: Content, id: str) -> str:
    return sign_of(content, content.statuses[id])


def sign_of(content: Content, thing: Badged) -> str:
    look = thing.portrait
    return _sign(look, thing.name, content.pictures.get(look.body or ""))


def twist_picture(content: Content, twist: Twist) -> str:
    if isinstance(twist, Pupil) and not twist.look:
        return portrait(content, "classmate", twist.classmate)
    return sign_of(content, twist)


def ground_picture(content: Content, id: str) -> str:
    """One without a look has a tag with its initials, since two may be of much the same colour."""
    ground = content.grounds[id]
    look = ground.portrait
    return _floor(look, None if ground.look else ground.name, content.pictures.get(look.body or ""))


@lru_cache(maxsize=256)
def _sign(look: StatusLook, name: str, png: bytes | None) -> str:
    if png:
        symbol = embedded(png, "png", _SIGN)
    elif look.body and not is_file(look.body):
        symbol = markup_of_part(symbols()[look.body])
    else:
        return document(_SIGN, _plate(name, look.color or WHITE) + _initials(name, _SIGN.grown(-12)))
    if look.color:
        symbol = f'{_plate(name, look.color)}<g transform="translate(21 21) scale(.67)">{symbol}</g>'
    return document(_SIGN, symbol)


@lru_cache(maxsize=256)
def _floor(look: GroundLook, name: str | None, png: bytes | None) -> str:
    if png:
        markup = embedded(png, "png", _FLOOR)
    else:  # A damaged save may have lost its file.
        markup = markup_of_part("surfaces/patch" if is_file(look.body or "") else f"surfaces/{look.body}")
    if look.color:
        markup = tinted(markup, look.color)
    if name:
        markup += (
            f'<rect x="8" y="42" width="26" height="20" rx="6" fill="{look.color}" stroke="{INK}" stroke-width="2"/>'
        )
        markup += _initials(name, Box(9, 41, 24, 22))
    return document(_FLOOR, markup)


def _plate(name: str, color: str) -> str:
    """Its shape tells apart two that are of much the same colour."""
    outline = _PLATES[zlib.adler32(name.encode(errors="replace")) % len(_PLATES)]
    return f'<path d="{outline}" fill="{color}" stroke="{INK}" stroke-width="9"/>'


def _initials(name: str, box: Box) -> str:
    """As a picture, because the rasteriser has no fonts."""
    words = printable(name).split() or ["?"]
    letters = words[0][0] + words[-1][0] if len(words) > 1 else words[0][:2]
    png = io.BytesIO()
    text_image(letters, 96, 11).save(png, "PNG")
    return embedded(png.getvalue(), "png", box)
