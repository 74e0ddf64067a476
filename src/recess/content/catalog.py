"""Loaded content: what `recess.load` returns and every game reads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self, cast

from recess.components.common.layers import ANT, BEE, CLASSMATE, GROUND, HUNTER, STATUS, TEACHER, TRASH
from recess.content.attachments import Attachments
from recess.content.checks.levels import level_problems
from recess.content.definitions import KINDS, LEVEL_KINDS
from recess.content.definitions.base import Definition, Level, ModHeader
from recess.content.definitions.fair import Fair
from recess.content.definitions.insects import Ant, Bee, Insect
from recess.content.definitions.missions import Campaign
from recess.content.definitions.people import Classmate, Hunter, Teacher
from recess.content.definitions.rewards import REWARD, Reward
from recess.content.definitions.statuses import Status
from recess.content.definitions.subjects import SchoolSubject
from recess.content.definitions.terrain import Ground
from recess.content.definitions.themes import THEME, Theme
from recess.content.definitions.things import Thing
from recess.content.definitions.trash import Trash
from recess.content.definitions.years.term import DAY_RULE, HARDSHIP, PUPIL, STICKER, TERM, Term
from recess.content.definitions.years.twists import DayRule, Hardship, Pupil, Sticker
from recess.content.problems import BadRequest, Problem, Report
from recess.content.reading.mod_index import ModIndex
from recess.content.reading.source import Entry, Source
from recess.content.resolve import Draft, Resolver
from recess.content.rosters import Rosters
from recess.content.shapes import shape_of
from recess.content.tidy import Tidier
from recess.content.validate import validated
from recess.text import slug

_OVERRIDES = "--set"


@dataclass(frozen=True, eq=False, repr=False)
class Content:
    definitions: Mapping[str, Mapping[str, Definition]]
    """By kind and id, in the order of their first appearance."""
    headers: tuple[ModHeader, ...]
    """One for each mod of the index."""
    attachments: Attachments
    warnings: tuple[Problem, ...]
    mod_index: ModIndex
    drafts: dict[tuple[str, str], Draft]
    hidden: frozenset[str] = frozenset()
    """The titles that mods have taken off rosters and menus."""
    progress_names: Mapping[str, str] = field(default_factory=dict)
    """For each level whose stars are not stored under its title, the name that they are stored under."""
    _ready: dict[tuple[str, str], Definition] = field(default_factory=dict, init=False)
    """A cache. It is no argument, so that a copy with other definitions does not share it."""

    @property
    def pictures(self) -> Mapping[str, bytes]:
        return self.attachments.pictures

    def things(self, kind: str) -> Mapping[str, Thing]:
        return cast("Mapping[str, Thing]", self.definitions[kind])

    @cached_property
    def ants(self) -> Mapping[str, Ant]:
        return cast("Mapping[str, Ant]", self.definitions[ANT])

    @property
    def bees(self) -> Mapping[str, Bee]:
        return cast("Mapping[str, Bee]", self.definitions[BEE])

    def insects(self, side: str) -> Mapping[str, Insect]:
        return cast("Mapping[str, Insect]", self.definitions[side])

    @property
    def statuses(self) -> Mapping[str, Status]:
        return cast("Mapping[str, Status]", self.definitions[STATUS])

    @property
    def grounds(self) -> Mapping[str, Ground]:
        return cast("Mapping[str, Ground]", self.definitions[GROUND])

    @property
    def trash(self) -> Mapping[str, Trash]:
        return cast("Mapping[str, Trash]", self.definitions[TRASH])

    @property
    def classmates(self) -> Mapping[str, Classmate]:
        return cast("Mapping[str, Classmate]", self.definitions[CLASSMATE])

    @property
    def teachers(self) -> Mapping[str, Teacher]:
        return cast("Mapping[str, Teacher]", self.definitions[TEACHER])

    @property
    def hunters(self) -> Mapping[str, Hunter]:
        return cast("Mapping[str, Hunter]", self.definitions[HUNTER])

    @property
    def campaigns(self) -> Mapping[str, Campaign]:
        return cast("Mapping[str, Campaign]", self.definitions["campaign"])

    @property
    def subjects(self) -> Mapping[str, SchoolSubject]:
        return cast("Mapping[str, SchoolSubject]", self.definitions["subject"])

    @property
    def themes(self) -> Mapping[str, Theme]:
        return cast("Mapping[str, Theme]", self.definitions[THEME])

    @property
    def rewards(self) -> Mapping[str, Reward]:
        return cast("Mapping[str, Reward]", self.definitions[REWARD])

    @property
    def pupils(self) -> Mapping[str, Pupil]:
        return cast("Mapping[str, Pupil]", self.definitions[PUPIL])

    @property
    def stickers(self) -> Mapping[str, Sticker]:
        return cast("Mapping[str, Sticker]", self.definitions[STICKER])

    @property
    def day_rules(self) -> Mapping[str, DayRule]:
        return cast("Mapping[str, DayRule]", self.definitions[DAY_RULE])

    @property
    def hardships(self) -> Mapping[str, Hardship]:
        return cast("Mapping[str, Hardship]", self.definitions[HARDSHIP])

    def titles(self, kinds: tuple[str, ...] = LEVEL_KINDS) -> list[str]:
        """Definitions as `kind.id`; by default, the levels."""
        return [f"{kind}.{id}" for kind in kinds for id in self.definitions[kind]]

    def shown(self, kind: str) -> list[str]:
        """The ids that no mod hides."""
        return [id for id in self.definitions[kind] if f"{kind}.{id}" not in self.hidden]

    def offered(self, kind: str) -> list[str]:
        """The ants or the trash that can be had in a level that does not name them."""
        rosters = self._rosters
        return [id for id in self.definitions[kind] if rosters.is_offered(kind, id)]

    def progress_name(self, level: str) -> str:
        return self.progress_names.get(level, level)

    def campaign_of(self, level: str) -> str | None:
        return next((id for id in self.shown("campaign") if level in self.campaigns[id].levels), None)

    def menu_of(self, world: str) -> list[str]:
        """The titles of the campaigns that start in a world, and then of its free levels."""
        campaigns = [id for id in self.shown("campaign") if self.campaigns[id].levels[0].startswith(f"{world}.")]
        return [f"campaign.{id}" for id in campaigns] + self.free_levels(world)

    def ladder(self) -> list[str]:
        """The titles of the school years that are offered, the lowest first."""
        fairs = {title: cast(Fair, self.level(title)) for title in self.free_levels("fair")}
        years = {title: fair.year for title, fair in fairs.items() if fair.term and fair.year}
        return sorted(years, key=years.__getitem__)

    def year_after(self, level: Fair) -> str | None:
        following = level.year and level.year + 1
        return next((title for title in self.ladder() if cast(Fair, self.level(title)).year == following), None)

    def free_levels(self, world: str) -> list[str]:
        """Those that are listed and in no campaign, and so are open from the start."""
        in_campaigns = {title for campaign in self.campaigns.values() for title in campaign.levels}
        return [title for title in self.listed((world,)) if title not in in_campaigns]

    def listed(self, worlds: tuple[str, ...] = LEVEL_KINDS) -> list[str]:
        levels = ((world, id) for world in worlds for id in self.shown(world))
        return [f"{world}.{id}" for world, id in levels if cast(Level, self.definitions[world][id]).listed]

    def find(self, title: str, kinds: tuple[str, ...] = LEVEL_KINDS) -> tuple[str, str]:
        """The kind and id that `kind.id` stands for, in any spelling."""
        kind, _, id = slug(title).partition(".")
        if kind not in kinds or id not in self.definitions[kind]:
            titles = self.titles(kinds)
            namesakes = [known for known in titles if known.partition(".")[2] == slug(title)]
            what = "level" if kinds == LEVEL_KINDS else "definition"
            raise BadRequest([Problem("recess", None, Report().unknown(what, title, namesakes or titles))])
        return kind, id

    def ready(self, kind: str, id: str) -> Definition:
        """Any definition, with its rosters spelt out."""
        if (kind, id) not in self._ready:
            self._ready[kind, id] = self._rosters.spelt_out(self.definitions[kind][id], self.drafts[kind, id])
        return self._ready[kind, id]

    def term(self, id: str) -> Term:
        return cast(Term, self.ready(TERM, id))

    def level(self, title: str, overrides: Mapping[str, Any] | None = None) -> Level:
        """A level ready to play: overridden, and with its list of ants or trash spelt out."""
        kind, id = self.find(title)
        if overrides:
            return self._overridden(kind, id, overrides)
        return cast(Level, self.ready(kind, id))

    def patched(self, kind: str, id: str, patches: Iterable[Mapping[str, Any]]) -> tuple[Definition, Draft]:
        """A definition as more mods with these tables would leave it. Raises `BadRequest` if it would be wrong."""
        report = Report()
        model = KINDS[kind]
        draft = self.drafts[kind, id]
        for patch in patches:
            entry = Entry(Source(_OVERRIDES, len(self.mod_index.mods)), kind, id, _as_toml(patch))
            Tidier(self.definitions, report).tidy(entry, shape_of(model))
            report.stop_on_errors(BadRequest)
            draft = Resolver(self.mod_index, report, self.drafts).patched(draft, entry)
        definition = validated(model, draft, report, name=model.name_from(id))
        report.stop_on_errors(BadRequest)
        return cast(Definition, definition), draft

    def with_definitions(self, changes: Mapping[str, Mapping[str, Definition]]) -> Self:
        """A copy in which these, by kind and id, stand in for its own."""
        merged = {kind: {**self.definitions[kind], **by_id} for kind, by_id in changes.items()}
        return replace(self, definitions={**self.definitions, **merged})

    def _overridden(self, kind: str, id: str, overrides: Mapping[str, Any]) -> Level:
        level, draft = self.patched(kind, id, [overrides])
        assert isinstance(level, Level)
        report = Report()
        for problem in level_problems(level, draft, self.definitions):
            # An override that has no effect is a wrong call, though in a file it is only a warning.
            if problem.file == _OVERRIDES or not problem.warning:
                report.add(Problem(problem.file, problem.line, problem.message))
        report.stop_on_errors(BadRequest)
        return self._rosters.spelt_out(level, draft)

    @property
    def _rosters(self) -> Rosters:
        return Rosters(self.mod_index, self.drafts, self.hidden)


def _as_toml(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _as_toml(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_toml(item) for item in value]
    return value
