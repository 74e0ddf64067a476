"""Either kind of week as text."""

from recess.content.definitions.fair import Fair
from recess.game import Game
from recess.terminal.fair.fixed import FixedWeekText
from recess.terminal.fair.week import WeekText
from recess.terminal.fair.year import YearText


def week_text(game: Game) -> WeekText:
    assert isinstance(game.definition, Fair)
    return YearText(game) if game.definition.term else FixedWeekText(game)
