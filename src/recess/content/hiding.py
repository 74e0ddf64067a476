"""`hides` under `[mod]`: built-in definitions that are no longer offered, though they work wherever they are named."""

from dataclasses import replace
from fnmatch import fnmatchcase

from recess.content.catalog import Content
from recess.content.definitions import KINDS
from recess.content.reading.mod_index import ModIndex
from recess.content.reading.source import BUILT_IN
from recess.content.rosters import named_in
from recess.text import slug


def hidden_titles(index: ModIndex) -> set[str]:
    """Reports a pattern that fits nothing. A definition that a mod has replaced is that mod's, and stays."""
    built_in = {f"{entry.kind}.{entry.written_id or entry.id}": entry for entry in index.mods[BUILT_IN].entries}
    hidden = set()
    for mod in index.mods:
        for number, pattern in enumerate(mod.header.hides):
            fitting = [entry for title, entry in built_in.items() if fnmatchcase(title, slug(pattern))]
            hidden |= {entry.title for entry in fitting if index.defined_in(entry.kind, entry.id) == BUILT_IN}
            if not fitting:
                namesakes = [title for title in built_in if title.partition(".")[2] == slug(pattern)]
                choices = namesakes or [*(f"{kind}.*" for kind in KINDS), *built_in]
                fault = index.report.unknown("built-in definition", pattern, choices)
                index.report.add(mod.headers[-1].problem(("hides", number), fault))
    return hidden


def with_hidden(content: Content, hidden: set[str]) -> Content:
    """Hidden levels leave each campaign, unless a mod put them there. A campaign with none left is hidden too."""
    campaigns = {}
    emptied = set()
    for id, campaign in content.campaigns.items():
        by_mods = [
            entry for entry in content.drafts["campaign", id].origins[("levels",)] if entry.source.mod != BUILT_IN
        ]
        gone = hidden - named_in(by_mods, "levels")
        if levels := tuple(level for level in campaign.levels if level not in gone):
            campaigns[id] = campaign.model_copy(update={"levels": levels})
        else:
            emptied.add(f"campaign.{id}")
    return replace(content.with_definitions({"campaign": campaigns}), hidden=frozenset(hidden | emptied))
