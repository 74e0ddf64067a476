"""The shelf of past school weeks, and what they have opened."""

import json
import time
import zlib
from functools import partial
from pathlib import Path

from pydantic import BaseModel

from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.content.definitions.years.twists import Pupil
from recess.saves.background_writer import BackgroundWriter
from recess.saves.json_store import JsonStore
from recess.saves.session import Session
from recess.state import as_year

FORMAT = "recess-shelf"
VERSION = 1


class Project(BaseModel, defer_build=True):
    """A finished week. It names things by id, and those of a mod may be gone by the time that it is read."""

    checksum: int
    """Of its level, seed and moves, so that it is shelved once."""
    date: str
    level: str
    name: str
    year: int | None
    seed: int
    won: bool
    where: str
    score: int
    award: str
    pupil: str
    ants: dict[str, list[str]]
    """Each kind, with its gear."""
    stickers: list[str]
    had_hints: bool

    @property
    def titles(self) -> set[str]:
        """Of all that was in it at the end."""
        ants = {f"ant.{kind}" for kind in self.ants}
        gear = {f"trash.{item}" for items in self.ants.values() for item in items}
        return {f"pupil.{self.pupil}", *ants, *gear, *(f"sticker.{id}" for id in self.stickers)}


class Projects(BaseModel, defer_build=True):
    projects: list[Project] = []
    """The oldest first."""


class Shelf:
    def __init__(self, path: Path, writer: BackgroundWriter) -> None:
        self._file = JsonStore(path, writer, Projects, FORMAT, VERSION)

    @property
    def projects(self) -> list[Project]:
        return self._file.now.projects

    @property
    def wins(self) -> list[Project]:
        return [project for project in self.projects if project.won]

    def opens_year(self, level: Fair) -> bool:
        highest_won = max((project.year or 0 for project in self.wins), default=0)
        return (level.year or 0) <= highest_won + 1

    def opens_pupil(self, pupil: Pupil) -> bool:
        return len(self.wins) >= pupil.wins

    def just_opened(self, content: Content, level: Fair) -> list[str]:
        """The names of the year and the pupils that the latest win, which was in this level, has opened."""
        is_first_win = sum(project.year == level.year for project in self.wins) == 1
        following = content.year_after(level)
        years = [content.level(following).name] if is_first_win and following else []
        return [*years, *(pupil.name for pupil in content.pupils.values() if pupil.wins == len(self.wins))]

    def record(self, session: Session) -> None:
        if counts(session) and session.game.outcome:
            project = _project_of(session)
            if _with(project, self._file.now) != self._file.now:
                self._file.edit(partial(_with, project))


def counts(session: Session) -> bool:
    """Whether it is a school week that is played in earnest."""
    level = session.game.definition
    is_a_year = isinstance(level, Fair) and level.term is not None and not level.practice
    return is_a_year and session.is_earnest


def _with(project: Project, old: Projects) -> Projects:
    if any(each.checksum == project.checksum for each in old.projects):
        return old
    return Projects(projects=[*old.projects, project])


def _project_of(session: Session) -> Project:
    game = session.game
    state = as_year(session.state)
    judgement = state["judgement"]
    assert isinstance(game.definition, Fair) and judgement and state["pupil"], "the week is over"
    return Project(
        checksum=zlib.crc32(json.dumps([game.level, game.seed, game.history]).encode()),
        date=time.strftime("%Y-%m-%d"),
        level=game.level,
        name=game.definition.name,
        year=game.definition.year,
        seed=game.seed,
        won=game.outcome == "won",
        where=game.whereabouts,
        score=judgement["score"],
        award=judgement["award"]["name"] if judgement["award"] else "",
        pupil=state["pupil"],
        ants={member["kind"]: member["gear"] for member in state["ants"]},
        stickers=state["stickers"],
        had_hints="hint" in session.help,
    )
