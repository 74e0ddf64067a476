from PIL import Image, ImageChops, ImageStat

from recess.content.definitions.look import Look, part_names
from recess.views.kit.portraits import assembled
from recess.views.kit.svg import TITLE, part, rasterise


def test_the_title_picture_is_not_stale():
    """Renew it with: python -m tools.title_picture"""
    fresh = rasterise(part("scenery/title"), 640).convert("RGB").resize((80, 45), Image.Resampling.BOX)
    for _, path in TITLE:
        with Image.open(path) as shipped:
            difference = ImageChops.difference(fresh, shipped.resize(fresh.size, Image.Resampling.BOX))
        assert max(high for _, high in ImageStat.Stat(difference).extrema) < 12


def test_every_part_changes_the_picture():
    looks = [Look(**{"body": "ant", slot: name}) for slot, names in part_names().items() for name in names]
    pictures = {rasterise(assembled(look), 48).tobytes() for look in looks}
    assert len(pictures) == len(looks) - 1, "only the ant's own face gives the plain ant again"
