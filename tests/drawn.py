"""Scenarios drawn as text.

A colony has a row for each tunnel, the queen's end first. A place is `.`, or ids joined by `+`, outermost ant first;
`bee:2` has 2 armor where that is not its kind's, and a leading `~` is water.
"""

import tempfile
from pathlib import Path

import pytest

import recess
from recess.components.armor import Armor
from recess.systems.presence import spawn

A_DISTANT_WAVE = "[{ turn = 400 }]"


def loaded(toml):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mod.toml")
        path.write_text(toml, "utf-8")
        return recess.load(path)


def colony(drawing, mod="", *, food=0, waves=A_DISTANT_WAVE, seed=1):
    """A game with the drawn insects in place and `food` left over."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    ground = "\n".join("".join("~" if cell.startswith("~") else "." for cell in row) for row in rows)
    content = loaded(f'{mod}\n[colony.drawn]\nmap = """\n{ground}\n"""\nwaves = {waves}')
    insects = [
        (tunnel, place, *name.partition(":")[::2])
        for tunnel, row in enumerate(rows)
        for place, cell in enumerate(row)
        for name in filter(None, cell.strip("~.").split("+"))
    ]
    cost = sum(content.ants[kind].cost for _, _, kind, _ in insects if kind in content.ants)
    game = recess.Game(content, "colony.drawn", seed, {"food": food + cost})
    for tunnel, place, kind, armor in insects:
        if kind in content.ants:
            game.apply(f"deploy {kind} {tunnel} {place}")
        else:
            armor = int(armor or content.bees[kind].armor)
            components = [*content.blueprint("bee", kind), Armor(armor, armor)]
            spawn(game._world.scene, "bee", kind, tunnel * len(rows[0]) + place, components)
    return game


def picture(game):
    """A colony in the notation of `colony`, with ` / ` between tunnels."""
    state = game.state()
    cells = [[[] for _ in row] for row in state["map"]]
    for key, kinds in (("ants", game.content.ants), ("bees", game.content.bees)):
        for insect in filter(lambda insect: insect["place"] >= 0, state[key]):
            armor = f":{insect['armor']}" * (insect["armor"] != kinds[insect["kind"]].armor)
            cells[insect["tunnel"]][insect["place"]].append(insect["kind"] + armor)
    return " / ".join(
        " ".join(ground.strip(".") + "+".join(cell) or "." for ground, cell in zip(grounds, row, strict=True))
        for grounds, row in zip(state["map"], cells, strict=True)
    )


def play(game, *moves):
    for move in moves:
        game.apply(move)
    return game


def turns(game, count=1):
    """The picture after so many turns."""
    return picture(play(game, *["end"] * count))


def refusal(game, move):
    """Why a move is refused; it must not be listed, and must change nothing."""
    before = game._snapshot()
    assert move not in game.moves()
    with pytest.raises(recess.IllegalMove) as caught:
        game.apply(move)
    assert game._snapshot() == before
    return str(caught.value)


def yard(drawing, mod="", *, me="iq = 50", rivals=(), level="", seed=1):
    """In the drawing, 1, 5 and 9 are trash of that value, g is glue and x is the mod's `trash.x`."""
    junk = "".join(f"[trash.v{value}]\nvalue = {value}\n" for value in (1, 5, 9))
    people = "".join(f"[classmate.rival{n}]\niq = 50\nbot = '{bot}'\n" for n, bot in enumerate(rivals))
    seats = ["me", *(f"rival{n}" for n in range(len(rivals)))]
    legend = '1 = "v1", 5 = "v5", 9 = "v9", g = "glue"' + ', x = "x"' * ("[trash.x]" in mod)
    toml = f"{junk}{people}{mod}\n[classmate.me]\n{me}\n[yard.drawn]\n{level}\nclassmates = {seats}\n"
    return recess.Game(loaded(f'{toml}legend = {{ {legend} }}\nmap = """\n{drawing}\n"""'), "yard.drawn", seed)
