"""Names for generated rooms. They are drawn apart from what the rooms hold, so they give nothing away."""

from recess.engine.rng import Rng

_SORTS = "Bat Bent Boot Chalk Cold Crumb Damp Drip Dust Goat Gum Lost Moss Moth Mud Newt Odd Rust Salt Slug Sock Soup"
_PLACES = "Attic Burrow Cellar Closet Den Grotto Hall Hollow Ledge Loft Nook Pantry Pit Pocket Porch Vault"


def room_names(count: int, rng: Rng) -> tuple[str, ...]:
    names = [f"{sort} {place}" for sort in _SORTS.split() for place in _PLACES.split()]
    return ("Summit", *rng.sample(names, count - 1))
