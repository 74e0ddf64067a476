"""Which kind of week a fair is."""

from recess.content.definitions.fair import Fair
from recess.game import Game
from recess.terminal.fixed_week import FixedWeekText
from recess.terminal.week import WeekText
from recess.terminal.year import YearText


def week_text(game: Game) -> WeekText:
    assert isinstance(game.definition, Fair)
    return YearText(game) if game.definition.term else FixedWeekText(game)
