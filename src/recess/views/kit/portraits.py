"""A thing's picture, put together from its look."""

from functools import lru_cache

from recess.content.attachments import is_file
from recess.content.catalog import Content
from recess.content.definitions.look import Look, rigs
from recess.views.kit.geometry import Box
from recess.views.kit.svg import document, embedded, markup_of, markup_of_part

_LOADS = (
    "translate(2 58) rotate(-10) scale(.42)",
    "translate(4 18) rotate(8) scale(.38)",
    "translate(36 82) scale(.3)",
)
"""Where each piece of trash that a figure carries goes."""
_USUAL_FIT = (0.8, 0, 0, 0.8, 2, -2)
_WHOLE = Box(0, 0, 128, 128)
_PLACES = {
    "body": (_WHOLE, "xMidYMid"),
    "face": (Box(62, 42, 50, 40), "xMidYMid"),
    "hat": (Box(45, 0, 64, 48), "xMidYMax"),
    "prop": (Box(80, 72, 48, 48), "xMidYMid"),
    "projectile": (_WHOLE, "xMidYMid"),
}
"""The box that a mod's picture is fitted into, and how. A shipped part is drawn in its place already."""


def portrait(content: Content, kind: str, id: str) -> str:
    return picture_of(content, content.things(kind)[id].portrait)


def picture_of(content: Content, look: Look) -> str:
    picture = _without_loads(content, look)
    if not look.carries:
        return picture
    latest = look.carries[-len(_LOADS) :]
    loads = [_without_loads(content, content.trash[id].portrait) for id in latest]
    return _laden(picture, *loads)


def part_of(content: Content, look: Look, slot: str) -> str | None:
    """Its hat or its projectile alone, if it has one."""
    name = getattr(look, slot)
    return _alone(slot, name, content.pictures.get(name)) if name else None


@lru_cache(maxsize=512)
def assembled(look: Look, *files: tuple[str, bytes]) -> str:
    """A body with its colour, face, hat and prop. `files` are the labels and PNGs of those that are a mod's own."""
    pngs = dict(files)
    rig = rigs().get(look.body or "", {"skin": "icons/help"})
    png = pngs.get(look.body or "")
    skin = embedded(png, "png", *_PLACES["body"]) if png else markup_of_part(rig["skin"])
    if color := look.color or rig.get("color"):
        skin = tinted(skin, color)
    own_face = "" if look.face else markup_of_part(rig.get("face"))
    worn = {"face": look.face, "hat": look.hat, "prop": look.prop}
    extras = "".join(_markup(slot, name, pngs.get(name)) for slot, name in worn.items() if name)
    fit = " ".join(map(str, rig.get("fit", _USUAL_FIT)))
    body = f'{markup_of_part(rig.get("behind"))}{skin}{own_face}<g transform="matrix({fit})">{extras}</g>'
    return document(_WHOLE, body)


def _without_loads(content: Content, look: Look) -> str:
    pictures = content.pictures
    names = (look.body, look.face, look.hat, look.prop)
    return assembled(look, *((name, pictures[name]) for name in names if name and name in pictures))


@lru_cache(maxsize=128)
def _alone(slot: str, name: str, png: bytes | None) -> str:
    return document(_WHOLE, _markup(slot, name, png))


def _markup(slot: str, name: str, png: bytes | None) -> str:
    """Nothing, for a file that a damaged save has lost."""
    if not is_file(name):
        return markup_of_part(f"{slot}s/{name}")
    return embedded(png, "png", *_PLACES[slot]) if png else ""


@lru_cache(maxsize=256)
def _laden(picture: str, *loads: str) -> str:
    placed = (f'<g transform="{at}">{markup_of(load)}</g>' for at, load in zip(_LOADS, loads, strict=False))
    return document(_WHOLE, markup_of(picture) + "".join(placed))


def tinted(markup: str, color: str) -> str:
    digits = color.removeprefix("#")
    red, green, blue = (channel / 255 for channel in bytes.fromhex(digits))
    return (
        f'<filter id="tint{digits}" color-interpolation-filters="sRGB">'
        f'<feColorMatrix values="{red} 0 0 0 0 0 {green} 0 0 0 0 0 {blue} 0 0 0 0 0 1 0"/></filter>'
        f'<g filter="url(#tint{digits})">{markup}</g>'
    )
