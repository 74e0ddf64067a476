"""Stars and best scores."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from recess.content.definitions.missions import Campaign
from recess.saves.background_writer import BackgroundWriter
from recess.saves.json_store import JsonStore
from recess.saves.session import Session

FORMAT, VERSION = "recess-progress", 1
CAMPAIGN_SEED = 1
"""A campaign level is the same for everybody, so its three stars are known to be possible."""


class Stars(NamedTuple):
    won: bool = False
    challenge: bool = False
    unaided: bool = False


class Records(BaseModel, defer_build=True):
    stars: dict[str, Stars] = {}
    """By level: those of the best single game."""
    best: dict[str, int] = {}
    """By endless level: the most turns survived."""


def stars_of(session: Session) -> Stars:
    """A level without a challenge gives that star with the win. A game that a bot played earns nothing."""
    won = session.game.outcome == "won" and "bot" not in session.help
    challenge = session.state.get("challenge")
    return Stars(won, won and not (challenge and challenge["excess"]), won and not session.help)


class Progress:
    def __init__(self, path: Path, writer: BackgroundWriter) -> None:
        self._file = JsonStore(path, writer, Records, FORMAT, VERSION)

    def stars(self, level: str) -> Stars:
        return self._file.now.stars.get(level, Stars())

    def total(self, campaign: Campaign) -> int:
        return sum(sum(self.stars(level)) for level in campaign.levels)

    def best(self, level: str) -> int:
        return self._file.now.best.get(level, 0)

    def open_levels(self, campaign: Campaign) -> set[str]:
        """The first, each that is won, and each that follows one that is won."""
        won = [self.stars(level).won for level in campaign.levels]
        return {level for level, own, before in zip(campaign.levels, won, [True, *won], strict=False) if own or before}

    def record(self, session: Session) -> None:
        """Note a finished game, unless it was a custom one or did no better than before."""
        game, stars = session.game, stars_of(session)
        if game.overrides or not game.outcome or "bot" in session.help:
            return
        turns = game.turn if session.state.get("endless") else 0
        if sum(stars) > sum(self.stars(game.level)) or turns > self.best(game.level):
            self._file.edit(partial(_bettered, level=game.level, stars=stars, turns=turns))


def _bettered(old: Records, level: str, stars: Stars, turns: int) -> Records:
    more_stars = {level: stars} if sum(stars) > sum(old.stars.get(level, ())) else {}
    longer = {level: turns} if turns > old.best.get(level, 0) else {}
    return Records(stars=old.stars | more_stars, best=old.best | longer)
