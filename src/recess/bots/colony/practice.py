"""What a level's cards do, found by playing each alone in a practice tunnel. No ability is known by name."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from recess.bots.colony.moves import cards_in
from recess.components.common.fields import LARGEST
from recess.content.definitions.colony import DRY, Colony, Wave
from recess.content.definitions.missions import Placement
from recess.content.definitions.terrain import by_letter
from recess.content.problems import TooMuchWork
from recess.engine.events import Affected, Breached
from recess.game import Game, IllegalMove
from recess.state import as_colony
from recess.state.colony import ColonyState
from recess.worlds.colony.orders import END

_LONGEST_TUNNEL = 10
_LONGEST_WAIT = 40
_QUIET_TURNS = 6
_WAVE = 2
_SECOND_WAVE_AFTER = 4
_CROWD = 3
_AMPLE_FOOD = 100 * LARGEST
_LEFT_OUT = ("hand", "larder", "dawn", "endless", "challenge", "draw", "ant_patches", "bee_patches")
"""The level's patches are in its content already."""


class Record(NamedTuple):
    """How one card did."""

    income: float = 0
    """Food a turn."""
    harm: int = 0
    """The armor that it took off two small waves that flew at it, one after the other."""
    gaps: tuple[int, ...] = ()
    """How many places away they were when it hurt or affected them."""
    sudden_harm: int = 0
    """The armor that it took off a crowd in two turns, when it was played in their place."""
    repeats: bool = True
    """It can be played again in the same turn."""

    @property
    def best_harm(self) -> int:
        return max(self.harm, self.sudden_harm)

    @property
    def least_gap(self) -> int:
        return min(self.gaps, default=0)


class Setting(NamedTuple):
    """A place, as far as it matters to whether a card can go there."""

    ground: str
    ants: tuple[str, ...]


class Practice:
    """Each thing is tried when it is first asked for, and only once."""

    def __init__(self, game: Game) -> None:
        assert isinstance(game.definition, Colony)
        state = as_colony(game.state())
        self.cards = tuple(card["kind"] for card in state["cards"])
        self._content = game.content_in_play
        self._level = game.definition
        self._grounds = [letter for letter, _ in Counter("".join(state["map"])).most_common()]
        self._length = min(len(state["map"][0]), _LONGEST_TUNNEL)
        self._bee = _typical_bee(game, state)
        self._waits = {card["kind"]: card["ready_in"] for card in as_colony(self._tunnel(None).state())["cards"]}
        self._welcome: dict[tuple[str, tuple[str, ...]], frozenset[str]] = {}
        self._records: dict[str | None, Record] = {}

    def fits(self, kind: str, ground: str, ants: tuple[str, ...]) -> bool:
        if (ground, ants) not in self._welcome:
            self._welcome[ground, ants] = self._cards_that_fit(Setting(ground, ants))
        return kind in self._welcome[ground, ants]

    def record(self, kind: str) -> Record:
        """Beyond what happens with no card at all, such as the work of owned trash."""
        if kind not in self._records:
            own = self._tried(kind)
            usual = self._without_a_card()
            self._records[kind] = own._replace(
                income=max(0, own.income - usual.income),
                harm=max(0, own.harm - usual.harm),
                sudden_harm=max(0, own.sudden_harm - usual.sudden_harm),
            )
        return self._records[kind]

    def _without_a_card(self) -> Record:
        if None not in self._records:
            self._records[None] = self._played_in(Setting(DRY, ()), None)
        return self._records[None]

    def _tried(self, kind: str) -> Record:
        """In an empty place if it can go there, or else on another ant."""
        hosts = [(), *((host,) for host in self.cards)]
        settings = (Setting(ground, ants) for ants in hosts for ground in self._grounds)
        setting = next((setting for setting in settings if self.fits(kind, *setting)), None)
        return self._played_in(setting, kind) if setting else Record()

    def _played_in(self, setting: Setting, kind: str | None) -> Record:
        now = min(self._waits[kind], _LONGEST_WAIT) if kind else 0
        two_waves = [self._wave(now, _WAVE), self._wave(now + _SECOND_WAVE_AFTER, _WAVE)]
        crowd = self._wave(now, _CROWD, place=0)
        try:
            quiet = _begun(self._tunnel(setting), now, kind)
            before = as_colony(quiet.state())
            _pass(quiet, _QUIET_TURNS)
            far = _fight(_begun(self._tunnel(setting, two_waves), now, kind), self._length + _SECOND_WAVE_AFTER + 2)
            near = _fight(_begun(self._tunnel(setting, [crowd]), now + 1, None), 2, kind)
        except (IllegalMove, TooMuchWork):
            return Record()
        return Record(
            income=(as_colony(quiet.state())["food"] - before["food"]) / _QUIET_TURNS,
            harm=far.total(),
            gaps=tuple(sorted(far)),
            sudden_harm=near.total(),
            repeats=not any(card["ready_in"] for card in before["cards"] if card["kind"] == kind),
        )

    def _cards_that_fit(self, setting: Setting) -> frozenset[str]:
        moves: list[str] = []
        with suppress(TooMuchWork):
            game = self._tunnel(setting, length=1)
            for wait in sorted({min(wait, _LONGEST_WAIT) for wait in self._waits.values()}):
                _pass(game, wait - game.turn)
                moves += game.options()
        return frozenset(cards_in(moves))

    def _wave(self, turn: int, count: int, place: int | None = None) -> Wave:
        kind, armor = self._bee
        return Wave.model_construct(turn=turn, count=count, bee=kind, armor=armor, tunnel=0, place=place)

    def _tunnel(self, setting: Setting | None, waves: Sequence[Wave] = (), length: int | None = None) -> Game:
        """The level's own rules and cards, in one tunnel that begins with this setting and cannot be won or lost."""
        ground, ants = setting or Setting(DRY, ())
        if ground not in by_letter(self._content.grounds):
            ground = DRY
        keys: dict[str, Any] = dict.fromkeys(_LEFT_OUT)
        level = self._level.changed(
            map=ground.ljust(length or self._length, DRY),
            placed=tuple(Placement.model_construct(ant=ant, tunnel=0, place=0) for ant in ants),
            waves=(*waves, self._wave(LARGEST, 1)),
            ants=self.cards,
            food=_AMPLE_FOOD,
            hearts=LARGEST,
            prompts=(),
            recharge=0,
            **keys,
        )
        return Game.of_level(self._content, level, 0)


def _typical_bee(game: Game, state: ColonyState) -> tuple[str, int]:
    """The kind and armor of the middle one, of those still to be beaten."""
    bees = [(bee["armor"], bee["kind"]) for bee in state["bees"]]
    for wave in state["waves"]:
        bees += [(wave["armor"], wave["kind"])] * wave["count"]
    if not bees:
        bees = [(bee.armor, kind) for kind, bee in game.content.bees.items()]
    armor, kind = sorted(bees)[len(bees) // 2]
    return kind, armor


def _begun(game: Game, turn: int, kind: str | None) -> Game:
    _pass(game, turn)
    if kind:
        game.apply(f"deploy {kind} 0 0")
    return game


def _pass(game: Game, turns: int) -> None:
    for _ in range(turns):
        if not game.outcome:
            game.apply(END)


def _fight(game: Game, turns: int, card: str | None = None) -> Counter[int]:
    """The armor that bees lose, by the place that they are in. A place in which they are only affected counts 0."""
    harm: Counter[int] = Counter()
    moves = [END] * turns
    if card:
        moves.insert(0, f"deploy {card} 0 0")
    bees = as_colony(game.state())["bees"]
    for move in moves:
        if game.outcome:
            break
        events = game.apply(move)
        through = {event.who for event in events if isinstance(event, Breached)}
        affected = {event.who for event in events if isinstance(event, Affected)}
        after = as_colony(game.state())["bees"]
        armor_now = {bee["id"]: bee["armor"] for bee in after}
        for bee in bees:
            lost = 0 if bee["id"] in through else bee["armor"] - armor_now.get(bee["id"], 0)
            if lost > 0 or bee["id"] in affected:
                harm[bee["place"]] += max(0, lost)
        bees = after
    return harm
