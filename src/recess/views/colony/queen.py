from recess.content.definitions.colony import Colony
from recess.content.definitions.look import COLORS, Look
from recess.game import Game
from recess.views.kit.portraits import picture_of

_USUAL = Look(body="ant", color=COLORS["pink"], hat="crown", prop="sceptre")


def queen_of(game: Game) -> str:
    """The picture of the one who waits at home. An older save has no theme."""
    assert isinstance(game.definition, Colony)
    theme = game.content.themes.get(game.world)
    look = game.definition.queen or (theme.queen if theme else None) or _USUAL
    if look.body is None:
        look = _USUAL.model_copy(update=look.model_dump(exclude_none=True))
    return picture_of(game.content, look)
