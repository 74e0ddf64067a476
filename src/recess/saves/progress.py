"""Stars and best scores."""

from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from recess.content.catalog import Content
from recess.content.definitions.missions import Campaign
from recess.content.progress_names import with_former_name
from recess.saves.background_writer import BackgroundWriter
from recess.saves.json_store import JsonStore
from recess.saves.session import Session

FORMAT = "recess-progress"
VERSION = 1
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
    if not session.game.definition.earns_stars(session.state) or "bot" in session.help:
        return Stars()
    challenge = session.game.definition.challenge_in(session.state)
    return Stars(won=True, challenge=challenge is None or not challenge["excess"], unaided=not session.help)


class Progress:
    """A level goes by its `Content.progress_name`, which is its title unless a mod and the game share that."""

    def __init__(self, path: Path, writer: BackgroundWriter) -> None:
        self._file = JsonStore(path, writer, Records, FORMAT, VERSION)

    def stars(self, name: str) -> Stars:
        return max((self._file.now.stars.get(each, Stars()) for each in with_former_name(name)), key=sum)

    def total(self, content: Content, campaign: Campaign) -> int:
        return sum(sum(self.stars(content.progress_name(level))) for level in campaign.levels)

    def best(self, name: str) -> int:
        return max(self._file.now.best.get(each, 0) for each in with_former_name(name))

    def open_levels(self, content: Content, campaign: Campaign) -> set[str]:
        """The first, each that is won, and each that follows one that is won."""
        won = {level for level in campaign.levels if self.stars(content.progress_name(level)).won}
        following = {level for before, level in pairwise(campaign.levels) if before in won}
        return {*campaign.levels[:1], *won, *following}

    def record(self, session: Session) -> None:
        """Note a finished game, unless it was a custom one or did no better than before."""
        game = session.game
        if not (game.outcome and session.is_earnest):
            return
        stars = stars_of(session)
        score = game.definition.score_in(session.state)
        name = game.content.progress_name(game.level)
        if sum(stars) > sum(self.stars(name)) or score > self.best(name):
            self._file.edit(partial(_improved, level=name, stars=stars, score=score))


def _improved(old: Records, level: str, stars: Stars, score: int) -> Records:
    new = Records(stars=dict(old.stars), best=dict(old.best))
    if sum(stars) > sum(old.stars.get(level, Stars())):
        new.stars[level] = stars
    if score > old.best.get(level, 0):
        new.best[level] = score
    return new
