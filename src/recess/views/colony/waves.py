"""The bees that are still to come."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from recess.content.catalog import Content
from recess.state.colony import ColonyState, WaveState
from recess.text import counted
from recess.views.colony.danger import danger
from recess.views.kit.canvas import Canvas
from recess.views.kit.fonts import width_of
from recess.views.kit.geometry import Box
from recess.views.kit.paging import cut_short
from recess.views.kit.palette import CREAM, GOLD
from recess.views.kit.portraits import portrait


class BeeCount(NamedTuple):
    kind: str
    bees: int


def kinds_in(content: Content, waves: Sequence[WaveState]) -> list[BeeCount]:
    """The most dangerous first."""
    counts = Counter[str]()
    for wave in sorted(waves, key=lambda wave: -danger(content, wave["kind"], wave["armor"])):
        counts[wave["kind"]] += wave["count"]
    return [BeeCount(*each) for each in counts.items()]


def paint_kinds(
    canvas: Canvas, content: Content, kinds: list[BeeCount], box: Box, most: int, size: float, *, stacked: bool = False
) -> None:
    """Each with its number. If there are too many kinds, the last cell counts the other bees, without a picture."""
    shown, rest = cut_short(kinds, most)
    cells = min(len(kinds), most)
    columns, rows = (1, cells) if stacked else (cells, 1)
    for index, (kind, bees) in enumerate(shown):
        cell = box.cell(index, columns, rows, gap=0)
        picture = min(cell.height + 2, cell.width * 0.68)
        room = min(cell.width - picture + 4, width_of(str(bees), size) + 2)
        left = cell.x - (picture + room) / 2
        canvas.picture(portrait(content, "bee", kind), left + picture / 2, cell.y, picture)
        canvas.text(str(bees), left + picture, cell.y, size, GOLD, align="left", room=room)
    if others := sum(count.bees for count in rest):
        cell = box.cell(len(shown), columns, rows, gap=0)
        canvas.text(f"+{others}", cell.x, cell.y, size, CREAM, room=cell.width)


def wave_sentences(content: Content, waves: list[WaveState], state: ColonyState) -> list[str]:
    sentences = []
    for wave in waves[:10]:
        bees = f"{wave['count']} x {content.bees[wave['kind']].name}, armor {wave['armor']}"
        if wave["place"] < len(state["map"][0]) - 1:
            bees += f", through the roof {counted(wave['place'] + 1, 'place')} from the queen"
        sentences.append(f"In {counted(turns_until(wave, state['turn']), 'turn')}: {bees}")
    return sentences


def turns_until(wave: WaveState, turn: int) -> int:
    """How many must be ended, with the one at whose end it comes."""
    return wave["turn"] - turn + 1


def wait_words(turns: int) -> str:
    return "next" if turns == 1 else f"in {turns}"
