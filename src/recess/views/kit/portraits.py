"""A thing's picture, put together from its look."""

from base64 import b64encode
from functools import lru_cache

from recess.content.catalog import Content
from recess.content.definitions.look import Look, rigs
from recess.views.kit.geometry import Box
from recess.views.kit.svg import document, markup_of, markup_of_part

_LOADS = (
    "translate(2 58) rotate(-10) scale(.42)",
    "translate(4 18) rotate(8) scale(.38)",
    "translate(36 82) scale(.3)",
)
"""Where each piece of trash that a figure carries goes."""
_USUAL_FIT = (0.8, 0, 0, 0.8, 2, -2)


def portrait(content: Content, kind: str, id: str) -> str:
    return picture_of(content, content.things(kind)[id].portrait)


def picture_of(content: Content, look: Look) -> str:
    picture = _without_loads(content, look)
    if not look.carries:
        return picture
    latest = look.carries[-len(_LOADS) :]
    loads = [_without_loads(content, content.trash[id].portrait) for id in latest]
    return _laden(picture, *loads)


@lru_cache(maxsize=512)
def assembled(look: Look, png: bytes | None = None) -> str:
    """A body, or a mod's own picture, with its colour, face, hat and prop."""
    rig = rigs().get(look.body or "", {"skin": "icons/help"})
    if png:
        skin = f'<image width="128" height="128" href="data:image/png;base64,{b64encode(png).decode()}"/>'
    else:
        skin = markup_of_part(rig["skin"])
    if color := look.color or rig.get("color"):
        skin = _tinted(skin, color)
    own_face = "" if look.face else markup_of_part(rig.get("face"))
    worn = {"faces": look.face, "hats": look.hat, "props": look.prop}
    extras = "".join(markup_of_part(f"{folder}/{name}") for folder, name in worn.items() if name)
    fit = " ".join(map(str, rig.get("fit", _USUAL_FIT)))
    body = f'{markup_of_part(rig.get("behind"))}{skin}{own_face}<g transform="matrix({fit})">{extras}</g>'
    return document(Box(0, 0, 128, 128), body)


def _without_loads(content: Content, look: Look) -> str:
    return assembled(look, content.pictures.get(look.body or ""))


@lru_cache(maxsize=256)
def _laden(picture: str, *loads: str) -> str:
    placed = (f'<g transform="{at}">{markup_of(load)}</g>' for at, load in zip(_LOADS, loads, strict=False))
    return document(Box(0, 0, 128, 128), markup_of(picture) + "".join(placed))


def _tinted(markup: str, color: str) -> str:
    digits = color.removeprefix("#")
    red, green, blue = (channel / 255 for channel in bytes.fromhex(digits))
    return (
        f'<filter id="tint{digits}" color-interpolation-filters="sRGB">'
        f'<feColorMatrix values="{red} 0 0 0 0 0 {green} 0 0 0 0 0 {blue} 0 0 0 0 0 1 0"/></filter>'
        f'<g filter="url(#tint{digits})">{markup}</g>'
    )
