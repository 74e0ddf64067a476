from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import ValidationInfo, field_validator

from recess.components.colony.resources import INWARD, OUTWARD, Squad
from recess.components.common.fields import Flag, Names, Positive, Table, Whole, Written, extra, key, number
from recess.components.common.layers import ANT, BEE, TRASH
from recess.content.definitions.base import Level, Result, map_faults, map_rows
from recess.content.definitions.missions import AntId, Challenge, Endless, Placement, Prompt
from recess.content.definitions.nights import AntPatch, BeePatch, Draw
from recess.content.definitions.staging import QueenLook
from recess.content.problems import Faults
from recess.engine.board import Board
from recess.state import State, as_colony
from recess.state.common import ChallengeState

MOST_TUNNELS = 64
LONGEST_TUNNEL = 128
ANY_TUNNEL = -1
DRY = "."
WATER = "~"


class Wave(Table):
    """Bees that enter at the end of one turn."""

    turn: Whole = key(..., "The first turn is turn 0.")
    count: Positive = key(1, "How many.")
    bee: Annotated[str, Names(BEE)] = key("bee", "Their kind.")
    armor: Positive | None = key(None, "Replaces the armor of their kind.")
    tunnel: Whole | None = key(None, "Counted from 0. Left out, each bee's tunnel is drawn when the game starts.")
    place: Whole | None = key(None, "Where they enter. Left out, it is the tunnel's last place.")


class Colony(Level):
    """A level of the ant colony."""

    rosters = (("ants", ANT),)
    replaced_by_map = ("tunnels", "length", "moat")

    tunnels: Annotated[int, number(1, MOST_TUNNELS)] = key(3, "How many tunnels.")
    length: Annotated[int, number(1, LONGEST_TUNNEL)] = key(8, "Places in each tunnel.")
    moat: Whole = key(0, "Floods places 1, 1 + moat, 1 + 2 x moat and so on; 0 is dry.")
    map: str | None = key(
        None, "Replaces the three keys above: a row per tunnel, place 0 first: `.`, `~` or a ground's letter."
    )
    food: Whole = key(2, "Food at the start.")
    ants: Annotated[tuple[AntId, ...], Written("roster")] | None = key(
        None, "The ants on offer, joined by those that later mods add. Left out: all."
    )
    closed: Flag = key(False, "Keeps the ants of later mods out.")
    waves: Annotated[tuple[Wave, ...], Written("borrowed")] = key(
        ..., "The bees, or the id of a colony to borrow from."
    )
    waves_first: Flag = extra(False, "A turn's bees enter before everybody acts, and not after.")
    evict: Flag = extra(False, "The move `evict TUNNEL PLACE` takes the guest out of a container.")
    dawn: Positive | None = key(None, "It is won when so many turns are complete, whatever bees are left.")
    hearts: Positive | None = key(None, "A bee that enters the chamber takes one, and leaves. It is lost at 0.")
    larder: Whole | None = key(None, "Food above this is lost at the end of a turn.")
    income: Whole = extra(0, "Food that comes at the end of every turn, whatever is on the board.")
    recharge: Whole = extra(0, "The `recharge` of each card that has none of its own.")
    ant_patches: Annotated[dict[str, AntPatch], Written("named")] | None = extra(
        None, "By id: how an ant is different in this level."
    )
    bee_patches: Annotated[dict[str, BeePatch], Written("named")] | None = extra(None, "Likewise for bees.")
    draw: Draw | None = extra(None, "More waves, a board and more cards, drawn from the seed.")
    owns: tuple[Annotated[str, Names(TRASH)], ...] = extra(
        (), "Trash whose `on` reactions work in it. In a fair, it is joined by all that the player owns."
    )
    endless: Endless | None = key(None, "Waves without end.")
    hand: tuple[AntId, ...] | None = key(
        None, "For a puzzle: replaces `ants` and `food` with these ants, free, once each."
    )
    placed: tuple[Placement, ...] = key((), "Ants that are there from the start.")
    challenge: Challenge | None = key(None, "What the second star asks for.")
    prompts: tuple[Prompt, ...] = key((), "Advice during play.")
    queen: QueenLook | None = key(None, "Who waits at the end of the tunnels.")

    @field_validator("map")
    @classmethod
    def _drawn_well(cls, text: str | None) -> str | None:
        if text is not None:
            # Which letters there are depends on the content, so they are checked later.
            Faults.check(map_faults(map_rows(text), text, (MOST_TUNNELS, LONGEST_TUNNEL)))
        return text

    @field_validator("waves")
    @classmethod
    def _tunnels_exist(cls, waves: tuple[Wave, ...], info: ValidationInfo) -> tuple[Wave, ...]:
        if {"tunnels", "map"} <= info.data.keys():
            tunnels = len(map_rows(info.data["map"])) if info.data["map"] else info.data["tunnels"]
            Faults.check(
                ((index, "tunnel"), f"there is no tunnel {wave.tunnel} for a wave; they count from 0 to {tunnels - 1}")
                for index, wave in enumerate(waves)
                if (wave.tunnel or 0) >= tunnels
            )
        return waves

    def changed(self, **keys: Any) -> Self:
        """Unchecked. It is no copy, which would bring along what was worked out from the old keys."""
        return self.model_construct(**{key: getattr(self, key) for key in Colony.model_fields} | keys)

    def on_each_board(self) -> list[Self]:
        """As it is with each map that it can draw."""
        maps = self.draw.maps if self.draw else None
        return [self.changed(map=text) for text in maps.values()] if maps else [self]

    def challenge_text(self) -> str | None:
        return self.challenge.describe() if self.challenge else None

    def challenge_in(self, state: State) -> ChallengeState | None:
        return as_colony(state)["challenge"]

    def score_in(self, state: State) -> int:
        return state["turn"] if self.is_endless else 0

    def result_in(self, state: State) -> Result:
        colony = as_colony(state)
        turns = colony["turn"]
        figures: dict[str, float] = {"turns": turns, "bees_left": len(colony["bees"]) + colony["hive"]}
        if "hearts" in colony:
            figures["hearts"] = colony["hearts"]
        if colony["outcome"] == "lost":
            return Result(figures, merit=(turns,))
        challenge_met = not (colony["challenge"] and colony["challenge"]["excess"])
        return Result(figures, merit=(challenge_met, colony.get("hearts", 0), -turns))

    @property
    def is_endless(self) -> bool:
        """It cannot be won."""
        return self.endless is not None and self.dawn is None

    @cached_property
    def rows(self) -> tuple[str, ...]:
        if self.map:
            return map_rows(self.map)
        cells = [DRY] * self.length
        if self.moat:
            for place in range(1, self.length, self.moat):
                cells[place] = WATER
        return ("".join(cells),) * self.tunnels

    @cached_property
    def timetable(self) -> tuple[Squad, ...]:
        """The waves in order of entry."""
        squads = []
        for wave in sorted(self.waves, key=lambda wave: wave.turn):
            tunnel = ANY_TUNNEL if wave.tunnel is None else wave.tunnel
            squads.append(Squad(wave.turn, tunnel, wave.bee, wave.armor, wave.count, wave.place))
        return tuple(squads)

    @cached_property
    def board(self) -> Board:
        """The tunnels row by row, then one place of the queen's chamber for each, with no way on."""
        cells = "".join(self.rows)
        length = len(self.rows[0])
        exits: list[dict[str, int]] = []
        for place in range(len(cells)):
            tunnel, column = divmod(place, length)
            inward = place - 1 if column else len(cells) + tunnel
            exits.append({INWARD: inward})
            if column < length - 1:
                exits[-1][OUTWARD] = place + 1
        water = frozenset(place for place, cell in enumerate(cells) if cell == WATER)
        return Board([*exits, *({} for _ in self.rows)], length, water, len(self.rows))
