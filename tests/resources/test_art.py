from PIL import Image, ImageChops, ImageStat

from recess.content.definitions.look import Look, part_names
from recess.views.kit.portraits import assembled, part_of
from recess.views.kit.svg import TITLE, part, rasterise


def test_the_title_picture_is_not_stale():
    """Renew it with: python -m tools.title_picture"""
    fresh = rasterise(part("scenery/title"), 640).convert("RGB").resize((80, 45), Image.Resampling.BOX)
    for _, path in TITLE:
        with Image.open(path) as shipped:
            difference = ImageChops.difference(fresh, shipped.resize(fresh.size, Image.Resampling.BOX))
        assert max(high for _, high in ImageStat.Stat(difference).extrema) < 12


def test_every_part_changes_the_picture():
    slots = ("body", "face", "hat", "prop")
    looks = [Look(**{"body": "ant", slot: name}) for slot in slots for name in part_names()[slot]]
    pictures = {rasterise(assembled(look), 48).tobytes() for look in looks}
    assert len(pictures) == len(looks) - 1, "only the ant's own face gives the plain ant again"


def test_every_projectile_has_a_picture_of_its_own(content):
    names = part_names()["projectile"]
    pictures = [rasterise(part_of(content, Look(projectile=name), "projectile"), 48) for name in names]
    assert all(picture.getbbox() for picture in pictures)
    assert len({picture.tobytes() for picture in pictures}) == len(names) > 5
