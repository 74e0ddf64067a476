"""Renews the JPEGs of the title picture, whose SVG is too slow for start-up: python -m tools.title_picture"""

from recess.views.kit.svg import TITLE, part, rasterise
from tools.brief import many

if __name__ == "__main__":
    for width, path in TITLE[: many(2)]:
        rasterise(part("scenery/title"), width).convert("RGB").save(path, quality=92, subsampling=0)
