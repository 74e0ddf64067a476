"""A mod's own pictures."""

import io
import warnings
from typing import TYPE_CHECKING

from recess.content.reading.files import MEGABYTE, Unreadable

if TYPE_CHECKING:
    from PIL import Image

LARGEST_PICTURE = 20 * MEGABYTE
LARGEST_SIDE = 4096
_KEPT_SIDE = 512
_PNG_DEPTH_AT = 24


def read_picture(data: bytes) -> bytes:
    """The picture as a PNG of modest size. Decoding it now means that it cannot fail later, in play."""
    png = io.BytesIO()
    decoded_picture(data, _KEPT_SIDE).save(png, "PNG")
    return png.getvalue()


def decoded_picture(data: bytes, side: int) -> "Image.Image":
    """Upright, in RGBA, and no larger than a square of this side."""
    from PIL import Image, ImageOps  # Slow to import, and most mods have no pictures.

    too_large = Unreadable(f"it is larger than the limit of {LARGEST_SIDE} x {LARGEST_SIDE} pixels")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=["PNG", "JPEG"]) as image:
            if max(image.size) > LARGEST_SIDE:
                raise too_large
            depth = data[_PNG_DEPTH_AT] if image.format == "PNG" else 8
            upright = _as_rgba(ImageOps.exif_transpose(image), depth)
            upright.thumbnail((side, side))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Unreadable("it is not a PNG or JPEG picture, or it is damaged") from None
    return upright


def _as_rgba(image: "Image.Image", depth: int) -> "Image.Image":
    """Pillow clips 16-bit greys instead of scaling them, and leaves a transparent colour at the file's own depth."""
    clear = image.info.get("transparency")
    if image.mode.startswith("I"):
        greys = image.convert("I")
        rgba = greys.point([grey >> 8 for grey in range(2**16)], "L")
        rgba.info = {}
        if clear is not None:
            rgba.putalpha(greys.point([0 if grey == clear else 255 for grey in range(2**16)], "L"))
        return rgba.convert("RGBA")
    if clear is not None and image.mode == "RGB" and depth == 16:
        image.info["transparency"] = tuple(channel >> 8 for channel in clear)
    elif clear is not None and image.mode == "L" and depth < 8:
        image.info["transparency"] = clear * 255 // (2**depth - 1)
    return image.convert("RGBA")
