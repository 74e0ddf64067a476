"""Games made from drawings. To start one over, draw it again: `Game.again` knows only the bare level."""

import os
import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import ascii_lowercase
from textwrap import dedent

import esper

from recess.components.armor import Armor
from recess.components.common.layers import ANT, BEE, GROUND, TRASH
from recess.content.catalog import Content
from recess.content.definitions.base import EDITION
from recess.content.definitions.colony import DRY, WATER, Colony
from recess.content.gear import Outfitter, with_ants
from recess.content.loader import load
from recess.engine.scene import Scene
from recess.game import Game
from recess.modding.toml_text import toml_value
from recess.systems.colony.deployment import enlist, objection
from recess.systems.colony.terrain import lay
from recess.testing.insides import world_of
from recess.text import quoted, suggestion

Mod = str | os.PathLike[str]
"""TOML text, or the `Path` of a mod."""

_A_DISTANT_WAVE = "[{ turn = 400 }]"
_SCALES = "$"
_WUMPUS = "!"


def load_mod(*mods: Mod) -> Content:
    """`recess.load`, for mods that may be given as text. Problems name such a mod by its number: `mod-1.toml`."""
    with tempfile.TemporaryDirectory() as folder:
        paths = []
        for number, mod in enumerate(mods, 1):
            if not isinstance(mod, str):
                paths.append(mod)
            elif re.fullmatch(r"[^=\[#\n]+", mod.strip()):
                raise ValueError(f"{quoted(mod)} is not TOML. If it is where your mod is, give it as a Path.")
            elif mod.strip():
                path = Path(folder, f"mod-{number}.toml")
                path.write_text(mod, "utf-8")
                paths.append(path)
        return load(*paths)


def colony(
    drawing: str,
    mod: Mod = "",
    *,
    gear: Mapping[str, Sequence[str]] | None = None,
    food: int = 0,
    waves: str = _A_DISTANT_WAVE,
    level: str = "",
    seed: int = 1,
) -> Game:
    """A row for each tunnel, the queen's end first. Rows are lines, or are separated by ` / `.

    A place is `.`, or ids joined by `+`. `bee:2` has 2 armor. A leading `~` is water, and `[ice]` other ground.
    `gear` lists the trash that is fitted to each kind of ant, and so owned. `waves` and `level` are TOML.
    """
    rows = [row.split() for row in _rows(drawing)]
    ground = "\n".join("".join(WATER if cell.startswith(WATER) else DRY for cell in row) for row in rows)
    content = _load(mod, f"[colony.drawn]\nmap = {toml_value(ground)}\nfood = {food}\nwaves = {waves}\n{level}")
    outfitter = Outfitter(content)
    drawn = content.level("colony.drawn")
    assert isinstance(drawn, Colony)
    owns = list(drawn.owns)
    geared = {}
    for kind, items in (gear or {}).items():
        for title in (f"{ANT}.{kind}", *(f"{TRASH}.{item}" for item in items)):
            content.find(title, (ANT, TRASH))  # For its message about an unknown id.
        geared[kind] = outfitter.ant(kind, None, items)
        owns += items
    game = Game(with_ants(content, geared), "colony.drawn", seed, overrides={"owns": owns} if geared else None)
    scene = world_of(game).scene
    cells = [cell for row in rows for cell in row]
    with scene.esper_world:
        for place, cell in enumerate(cells):
            _fill(content, scene, cell, place)
    return game


def yard(
    drawing: str,
    mod: Mod = "",
    *,
    legend: Mapping[str, str] | None = None,
    me: str = "iq = 50",
    rivals: Sequence[str] = (),
    level: str = "",
    seed: int = 1,
) -> Game:
    """A yard's map, in which a digit is trash of that value, with an id such as `v9`.

    `legend` gives other letters their trash, and a one-letter id needs no entry. `rivals` are bots, one for each `C`
    after the first. `me`, the player's keys, and `level`, the yard's other keys, are TOML.
    """
    own_letters = {id: id for id in load_mod(mod).trash if len(id) == 1 and id in ascii_lowercase}
    digits = {str(value): f"v{value}" for value in range(1, 10)}
    rival_ids = [f"rival{number}" for number in range(len(rivals))]
    tables = [f"[trash.{id}]\nvalue = {value}" for value, id in digits.items()]
    tables += [f"[classmate.{id}]\niq = 50\nbot = {toml_value(bot)}" for id, bot in zip(rival_ids, rivals, strict=True)]
    tables.append(f"[classmate.me]\n{me}")
    keys = {
        "map": "\n".join(_rows(drawing)),
        "legend": {**digits, **own_letters, **(legend or {})},
        "classmates": ["me", *rival_ids],
    }
    tables.append(_table("yard.drawn", keys))
    return Game(_load(mod, "\n".join([*tables, level])), "yard.drawn", seed)


def mountain(drawing: str, mod: Mod = "", *, level: str = "", seed: int = 1) -> Game:
    """A room on each line, indented under its parent. A last `$` marks the scales, and a last `!` a Wumpus."""
    rooms: dict[str, list[str]] = {}
    marked: dict[str, list[str]] = {_SCALES: [], _WUMPUS: []}
    above: dict[int, str] = {}
    for line in filter(str.strip, dedent(drawing).splitlines()):
        indent = len(line) - len(line.lstrip())
        name = line.strip()
        if name[-1] in marked:
            mark = name[-1]
            name = name[:-1].rstrip()
            marked[mark].append(name)
        above = {depth: room for depth, room in above.items() if depth < indent}
        if above:
            rooms[above[max(above)]].append(name)
        above[indent] = name
        rooms.setdefault(name, [])
    if len(marked[_SCALES]) != 1:
        raise ValueError(f"Mark exactly one room with a {_SCALES}, for the scales.")
    keys = {"rooms": rooms, "scales": marked[_SCALES][0], "wumpuses": marked[_WUMPUS]}
    return Game(_load(mod, f"{_table('mountain.drawn', keys)}\n{level}"), "mountain.drawn", seed)


def _rows(drawing: str) -> list[str]:
    return [row.strip() for row in drawing.replace(" / ", "\n").strip().splitlines()]


def _table(title: str, keys: Mapping[str, object]) -> str:
    return "\n".join([f"[{title}]", *(f"{key} = {toml_value(value)}" for key, value in keys.items())])


def _load(mod: Mod, scenario: str) -> Content:
    return load_mod(mod, f"[mod]\nedition = {EDITION}\n{scenario}")


def _fill(content: Content, scene: Scene, cell: str, place: int) -> None:
    ground, _, insects = cell.rpartition("]")
    if ground:
        _, kind = content.find(f"{GROUND}.{ground.removeprefix('[')}", (GROUND,))
        lay(scene, kind, place)
    for insect in filter(None, insects.strip(WATER + DRY).split("+")):
        _add_insect(content, scene, insect, place)


def _add_insect(content: Content, scene: Scene, drawn: str, place: int) -> None:
    kind, _, points = drawn.partition(":")
    if kind in content.ants:
        components = scene.blueprints(ANT, kind)
        if reason := objection(scene, kind, components, place):
            raise ValueError(f"The drawn {kind} {reason}.")
        insect = enlist(scene, kind, place, components)
    elif kind in content.bees:
        insect = scene.spawn(BEE, kind, place, scene.blueprints(BEE, kind))
    else:
        raise ValueError(f"There is no ant or bee {quoted(kind)}; {suggestion(kind, [*content.ants, *content.bees])}")
    if points:
        if not points.isdecimal() or not int(points):
            raise ValueError(f"The armor in {quoted(drawn)} must be a whole number from 1.")
        armor = esper.component_for_entity(insect, Armor)
        armor.points = int(points)
        armor.full = max(armor.full, armor.points)
