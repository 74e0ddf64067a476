"""Which bees matter most. They are drawn largest, in front, and first."""

from recess.content.catalog import Content


def danger(content: Content, kind: str, armor: int) -> float:
    """Its kind's threat, in proportion to the armor that it comes with."""
    bee = content.bees[kind]
    return bee.price * armor / bee.armor
