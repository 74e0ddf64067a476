"""What a hint costs, for the tip of its button."""

from recess.content.catalog import Content
from recess.game import Game


def hint_cost(content: Content, game: Game) -> str:
    """A sentence to follow another, or nothing: only a campaign's level, as it is written, has stars."""
    has_stars = not game.overrides and content.campaign_of(game.level) is not None
    return " It costs the third star." if has_stars else ""
