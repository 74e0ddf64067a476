"""Loaded content: what `recess.load` returns and every game reads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, cast

from recess.components.common.component import Component
from recess.components.common.layers import ANT, BEE, CLASSMATE, HUNTER, TEACHER, TRASH
from recess.content.attachments import Attachments
from recess.content.change import ListChange
from recess.content.definitions import KINDS, LEVEL_KINDS
from recess.content.definitions.base import Definition, Level, ModHeader
from recess.content.definitions.missions import Campaign
from recess.content.definitions.subjects import SchoolSubject
from recess.content.definitions.themes import THEME, Theme
from recess.content.definitions.things import Ant, Bee, Classmate, Hunter, Teacher, Thing, Trash
from recess.content.level_checks import level_problems
from recess.content.problems import BadRequest, Problem, Report
from recess.content.reading.mod_index import ModIndex
from recess.content.reading.source import Entry, Source
from recess.content.resolve import Draft, Resolver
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
    _ready: dict[tuple[str, str], Level] = field(default_factory=dict)

    @property
    def pictures(self) -> Mapping[str, bytes]:
        return self.attachments.pictures

    def things(self, kind: str) -> Mapping[str, Thing]:
        return cast("Mapping[str, Thing]", self.definitions[kind])

    @property
    def ants(self) -> Mapping[str, Ant]:
        return cast("Mapping[str, Ant]", self.definitions[ANT])

    @property
    def bees(self) -> Mapping[str, Bee]:
        return cast("Mapping[str, Bee]", self.definitions[BEE])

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

    def titles(self, kinds: tuple[str, ...] = LEVEL_KINDS) -> list[str]:
        """Definitions as `kind.id`; by default, the levels."""
        return [f"{kind}.{id}" for kind in kinds for id in self.definitions[kind]]

    def campaign_of(self, level: str) -> str | None:
        return next((id for id, campaign in self.campaigns.items() if level in campaign.levels), None)

    def free_levels(self, world: str) -> list[str]:
        """Those that are listed and in no campaign, and so are open from the start."""
        in_campaigns = {title for campaign in self.campaigns.values() for title in campaign.levels}
        return [title for title in self.listed((world,)) if title not in in_campaigns]

    def listed(self, worlds: tuple[str, ...] = LEVEL_KINDS) -> list[str]:
        levels = ((world, id, level) for world in worlds for id, level in self.definitions[world].items())
        return [f"{world}.{id}" for world, id, level in levels if cast(Level, level).listed]

    def find(self, title: str, kinds: tuple[str, ...] = LEVEL_KINDS) -> tuple[str, str]:
        """The kind and id that `kind.id` stands for, in any spelling."""
        kind, _, id = slug(title).partition(".")
        if kind not in kinds or id not in self.definitions[kind]:
            titles = self.titles(kinds)
            namesakes = [known for known in titles if known.partition(".")[2] == slug(title)]
            what = "level" if kinds == LEVEL_KINDS else "definition"
            raise BadRequest([Problem("recess", None, Report().unknown(what, title, namesakes or titles))])
        return kind, id

    def blueprint(self, kind: str, id: str) -> list[Component]:
        return self.things(kind)[id].components()

    def ready(self, kind: str, id: str) -> Definition:
        """Any definition; a level, as it is played."""
        return self.level(f"{kind}.{id}") if kind in LEVEL_KINDS else self.definitions[kind][id]

    def level(self, title: str, overrides: Mapping[str, Any] | None = None) -> Level:
        """A level ready to play: overridden, and with its list of ants or trash spelt out."""
        kind, id = self.find(title)
        if overrides:
            return self._overridden(kind, id, overrides)
        if (kind, id) not in self._ready:
            level = cast(Level, self.definitions[kind][id])
            self._ready[kind, id] = self._with_roster(level, self.drafts[kind, id])
        return self._ready[kind, id]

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

    def _overridden(self, kind: str, id: str, overrides: Mapping[str, Any]) -> Level:
        level, draft = self.patched(kind, id, [overrides])
        assert isinstance(level, Level)
        report = Report()
        for problem in level_problems(level, draft, self.definitions):
            # An override that has no effect is a wrong call, though in a file it is only a warning.
            if problem.file == _OVERRIDES or not problem.warning:
                report.add(Problem(problem.file, problem.line, problem.message))
        report.stop_on_errors(BadRequest)
        return self._with_roster(level, draft)

    def _with_roster(self, level: Level, draft: Draft) -> Level:
        """Spelt out only on demand: many levels times many ants would make loading quadratic."""
        if level.roster is None:
            return level
        key, kind = level.roster
        listed = getattr(level, key)
        ids = self._default_roster(kind, draft) if listed is None else [*listed, *self._joiners(key, kind, draft)]
        return level.model_copy(update={key: tuple(dict.fromkeys(ids))})

    def _default_roster(self, kind: str, draft: Draft) -> list[str]:
        """Everything of its kind or, in a closed level, all that there was when it was closed."""
        if not draft.values.get("closed"):
            return self._listed_ids(kind)
        closed_in = draft.origins[("closed",)][-1].source.mod
        return [id for id in self._listed_ids(kind) if self.mod_index.defined_in(kind, id) <= closed_in]

    def _listed_ids(self, kind: str) -> list[str]:
        return [id for id in self.definitions[kind] if self.drafts[kind, id].values.get("listed", True)]

    def _joiners(self, key: str, kind: str, draft: Draft) -> list[str]:
        """What mods have added to the game since the list was written, unless a patch has removed it."""
        if draft.values.get("closed"):
            return []
        entries = draft.origins[(key,)]
        listed_in = entries[0].source.mod
        changes = [entry.table[key] for entry in entries if isinstance(entry.table[key], ListChange)]
        removed = {id for change in changes for id in change.remove if isinstance(id, str)}
        newer = [id for id in self._listed_ids(kind) if self.mod_index.defined_in(kind, id) > listed_in]
        return [id for id in newer if id not in removed]


def _as_toml(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _as_toml(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_toml(item) for item in value]
    return value
