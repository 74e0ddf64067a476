"""The `list` command."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping

from recess.bots import strategies
from recess.cli.options import AsJson, Mods, load_and_warn
from recess.content.catalog import Content
from recess.content.definitions import LEVEL_KINDS
from recess.content.gear import Outfitter
from recess.content.words.patches import status_sentences
from recess.text import printable

Rows = Mapping[str, tuple[str, ...]]
"""By id."""


def list_content(mod: Mods = None, as_json: AsJson = False) -> None:
    """List the levels, ants, bees, trash, statuses, ground, bots and mods."""
    content = load_and_warn(mod)
    sections = _sections(content)
    if as_json:
        print(json.dumps({title: list(rows) for title, (_, rows) in sections.items()}))
        return
    from rich.console import Console  # Here, so that the window does not wait for it.
    from rich.table import Table
    from rich.text import Text

    console = Console()
    for title, (headings, rows) in (sections | _glossary(content)).items():
        table = Table(box=None, header_style="bold", pad_edge=False)
        table.add_column(title.upper(), no_wrap=True)
        for heading in headings:
            table.add_column(heading, overflow="fold")
        for id, cells in rows.items():
            table.add_row(*(Text(printable(cell)) for cell in (id, *cells)))
        if rows:
            console.print(table, "")


def _sections(content: Content) -> dict[str, tuple[tuple[str, ...], Rows]]:
    """By title: the headings and the rows."""
    levels = {
        f"{kind}.{id}": (level.name, level.description)
        for kind in LEVEL_KINDS
        for id, level in content.definitions[kind].items()
    }
    ants = {id: (str(ant.cost), str(ant.armor), " ".join(ant.abilities())) for id, ant in content.ants.items()}
    bees = {id: (str(bee.armor), " ".join(bee.abilities())) for id, bee in content.bees.items()}
    outfitter = Outfitter(content)
    trash = {
        id: ("-" if item.is_eaten else str(item.value), item.name, _uses(content, outfitter, id))
        for id, item in content.trash.items()
    }
    campaigns = {id: (campaign.name, campaign.description) for id, campaign in content.campaigns.items()}

    def shown(prefix: str, rows: Rows) -> Rows:
        return {id: cells for id, cells in rows.items() if prefix + id not in content.hidden}

    return {
        "levels": (("name", ""), shown("", levels)),
        "ants": (("cost", "armor", ""), shown("ant.", ants)),
        "bees": (("armor", ""), shown("bee.", bees)),
        "trash": (("value", "name", ""), shown("trash.", trash)),
        "bots": (("plays",), _bots(content)),
        "campaigns": (("name", ""), shown("campaign.", campaigns)),
        "mods": (("name", "version", "author", ""), _mods(content)),
    }


def _uses(content: Content, outfitter: Outfitter, id: str) -> str:
    item = content.trash[id]
    as_gear = ["As gear:", *outfitter.sentences(id)] if item.gear else []
    return " ".join([*item.abilities(), *as_gear])


def _glossary(content: Content) -> dict[str, tuple[tuple[str, ...], Rows]]:
    """What the sentences about ants and bees refer to."""
    statuses = {id: " ".join(status_sentences(content.statuses[id], content)) for id in content.shown("status")}
    grounds = {id: content.grounds[id] for id in content.shown("ground")}
    return {
        "statuses": (
            ("",),
            {id: (f"{content.statuses[id].description} {words}".strip(),) for id, words in statuses.items()},
        ),
        "ground": (
            ("letter", ""),
            {id: (each.letter or "", " ".join(each.abilities())) for id, each in grounds.items()},
        ),
    }


def _bots(content: Content) -> Rows:
    worlds_by_bot = defaultdict(list)
    for world in LEVEL_KINDS:
        for id in strategies(content, world):
            is_hidden_hunter = world == "mountain" and f"hunter.{id}" in content.hidden
            if not is_hidden_hunter:
                worlds_by_bot[id].append(world)
    return {id: (", ".join(worlds),) for id, worlds in worlds_by_bot.items()}


def _mods(content: Content) -> Rows:
    """Each goes by the name of its file, or by its path if another has that name too."""
    mods = content.mod_index.mods[1:]
    stems = Counter(mod.path.stem for mod in mods)
    rows = {}
    for mod in mods:
        id = mod.path.stem if stems[mod.path.stem] == 1 else str(mod.path)
        rows[id] = (mod.header.name, mod.header.version, mod.header.author, mod.header.description)
    return rows
