"""What each bee did in one turn, read from its events."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from recess.content.blueprints import ContentBlueprints
from recess.content.catalog import Content
from recess.content.definitions.insects import Insect
from recess.content.words.states import as_it_is
from recess.engine.events import (
    Affected,
    Appeared,
    Attacked,
    Became,
    Breached,
    Died,
    Event,
    GroundChanged,
    Harvested,
    Healed,
    HeartsChanged,
    Hurt,
    Moved,
    Pushed,
    Removed,
)
from recess.state.colony import ColonyState, InsectState


class Verb(Enum):
    """The gravest comes first."""

    BREACH = auto()
    TAKE_HEART = auto()
    CARRY_OFF = auto()
    EAT = auto()
    BURST = auto()
    SHOOT = auto()
    STING = auto()
    TRANSFORM = auto()
    STEAL = auto()
    CALL = auto()
    SIDESTEP = auto()
    LEAP = auto()
    SHOVE = auto()
    AFFLICT = auto()
    HEAL = auto()
    GUARD = auto()
    BOOST = auto()
    BECOME = auto()
    GAIN = auto()
    LAY = auto()
    RESIST = auto()
    DEFECT = auto()
    LEAVE = auto()
    RETREAT = auto()
    FLY = auto()
    WAIT = auto()


class Deed(NamedTuple):
    verb: Verb
    subject: str = ""
    """The id of the status, the ground or the kind of bee that it is about."""


Deeds = Counter[Deed]
"""With how much of each: damage, food, bees, places or, for a sidestep, tunnels downward."""


class Lineup:
    """The insects that every trial starts with."""

    def __init__(self, content: Content, state: ColonyState) -> None:
        self.ants = {ant["id"]: ant for ant in state["ants"]}
        self.bees = {bee["id"]: bee for bee in state["bees"]}
        kinds = _as_they_are(content, state["bees"])
        # These two abilities have no event of their own, so only their results are seen.
        self.guards = {id for id, kind in kinds.items() if kind.has("guards")}
        self._healers = {id: heals for id, kind in kinds.items() if (heals := getattr(kind, "heals", None))}

    def healers_of(self, patient: InsectState) -> Iterator[int]:
        for id, heals in self._healers.items():
            ahead = self.bees[id]["place"] - patient["place"]
            down = patient["tunnel"] - self.bees[id]["tunnel"]
            is_in_reach = heals.reach[0] <= ahead <= heals.reach[1] and heals.tunnels[0] <= down <= heals.tunnels[1]
            if is_in_reach and (heals.itself or id != patient["id"]):
                yield id


def deeds_in(events: Sequence[Event], lineup: Lineup, after: ColonyState) -> Mapping[int, Deeds]:
    """By bee. One who falls before it can do anything has none."""
    reader = _Reader(lineup)
    for attack, results in _by_attack(events):
        reader.read(attack, results)
    reader.finish(after)
    return {id: reader.deeds[id] for id in lineup.bees}


def _as_they_are(content: Content, bees: list[InsectState]) -> dict[int, Insect]:
    blueprints = ContentBlueprints(content)
    return {bee["id"]: as_it_is(blueprints, "bee", bee) if bee["stacks"] else content.bees[bee["kind"]] for bee in bees}


def _by_attack(events: Sequence[Event]) -> Iterator[tuple[Attacked | None, list[Event]]]:
    """Each attack or reaction with what follows it. A flight ends that."""
    attack: Attacked | None = None
    results: list[Event] = []
    for event in events:
        if isinstance(event, Attacked | Moved):
            yield attack, results
            attack = event if isinstance(event, Attacked) else None
            results = []
        results.append(event)
    yield attack, results


class _Reader:
    def __init__(self, lineup: Lineup) -> None:
        self.deeds = defaultdict[int, Deeds](Counter)
        self._lineup = lineup
        self._spots = {id: (insect["tunnel"], insect["place"]) for id, insect in (lineup.ants | lineup.bees).items()}
        """As of the last push. A flight does not say where it ends."""
        self._flights = Counter[int]()
        self._flights_since_push = Counter[int]()
        self._patients: dict[int, int] = {}
        self._fallen: set[int] = set()
        self._snatchers: set[int] = set()
        """Those whose reaction was the end of an ant. If they then make off, they have carried it away."""

    def read(self, attack: Attacked | None, results: list[Event]) -> None:
        if attack and attack.who in self._lineup.bees:
            self._read_harm(attack, results)
            for event in results:
                self._read_effect(attack, event)
        elif attack:
            self._read_defence(attack, results)
        for event in results:
            self._read_fact(attack, event)

    def finish(self, after: ColonyState) -> None:
        for patient, armor in self._patients.items():
            for healer in set(self._lineup.healers_of(self._lineup.bees[patient])) - self._fallen:
                self._at_least(healer, Verb.HEAL, armor)
        places = {bee["id"]: bee["place"] for bee in after["bees"]}
        for id in self._lineup.bees:
            self._sum_up(id, places.get(id))

    def _sum_up(self, bee: int, place: int | None) -> None:
        """`place` is where it ends up, if it is still there."""
        deeds = self.deeds[bee]
        has_left = Deed(Verb.LEAVE) in deeds
        is_backward = place is not None and place > self._spots[bee][1]
        if Deed(Verb.BREACH) in deeds:
            del deeds[Deed(Verb.LEAVE)]
            if deeds[Deed(Verb.TAKE_HEART)] == 1:  # That goes without saying.
                del deeds[Deed(Verb.TAKE_HEART)]
        elif bee in self._snatchers and (has_left or is_backward):
            del deeds[Deed(Verb.LEAVE)], deeds[Deed(Verb.STING)], deeds[Deed(Verb.SHOOT)]
            deeds[Deed(Verb.CARRY_OFF)] = 0
        elif self._flights[bee] and not has_left:
            deeds[Deed(Verb.RETREAT if is_backward else Verb.FLY)] += self._flights[bee]
        if not deeds and place is not None:
            deeds[Deed(Verb.WAIT)] = 0

    def _read_harm(self, attack: Attacked, results: list[Event]) -> None:
        """An attack on several ants counts for the worst that one of them takes."""
        ants = self._lineup.ants
        targets = [id for id in attack.targets if id in ants]
        hits = [event for event in results if isinstance(event, Hurt) and event.who in ants]
        damage = max((hit.damage for hit in hits), default=0)
        if attack.means == "reactions":  # One that is meant to be fatal has some huge number.
            damage = max((min(hit.damage, ants[hit.who]["armor"]) for hit in hits), default=0)
        if attack.means == "eating":
            self.deeds[attack.who][Deed(Verb.EAT)] += len(attack.targets)
        elif damage or (targets and attack.means != "reactions"):
            self.deeds[attack.who][Deed(self._way_of(attack, targets))] += damage
        if attack.means == "reactions" and any(isinstance(event, Died) and event.who in ants for event in results):
            self._snatchers.add(attack.who)

    def _way_of(self, attack: Attacked, targets: list[int]) -> Verb:
        if attack.means == "explosions" or attack.who in self._fallen:
            return Verb.BURST
        if attack.means == "stings":
            return Verb.STING
        tunnel, place = self._spots[attack.who]
        here = (tunnel, place - self._flights_since_push[attack.who])
        is_close = attack.means != "leaves" and all(self._spots[id] == here for id in targets)
        return Verb.STING if is_close else Verb.SHOOT

    def _read_effect(self, attack: Attacked, event: Event) -> None:
        """Of a bee's own attack or reaction."""
        bee = attack.who
        deeds = self.deeds[bee]
        match event:
            case Pushed(who, tunnel, place) if who == bee:
                self._read_own_push(bee, tunnel, place)
            case Pushed():
                deeds[Deed(Verb.SHOVE)] += 0
            case Affected(who, status) if who in self._lineup.ants and who in attack.targets:
                deeds[Deed(Verb.AFFLICT, status)] += 0
            case Affected(who, status) if who in attack.targets:
                deeds[Deed(Verb.GAIN if who == bee else Verb.BOOST, status)] += 0
            case Healed(who, armor) if who in attack.targets:
                self._at_least(bee, Verb.HEAL, armor)
            case Became(who, kind) if who == bee:
                deeds[Deed(Verb.BECOME, kind)] += 0
            case Became():
                deeds[Deed(Verb.TRANSFORM)] += 0
            case Removed(who) if who in self._lineup.ants and who in attack.targets:
                deeds[Deed(Verb.TRANSFORM)] += 0
            case GroundChanged(kind=kind):
                deeds[Deed(Verb.LAY, kind)] += 0

    def _read_own_push(self, bee: int, tunnel: int, place: int) -> None:
        old_tunnel, old_place = self._spots[bee]
        ahead = old_place - self._flights_since_push[bee] - place
        if tunnel != old_tunnel:
            self.deeds[bee][Deed(Verb.SIDESTEP)] += tunnel - old_tunnel
        if ahead:
            self.deeds[bee][Deed(Verb.LEAP if ahead > 0 else Verb.RETREAT)] += abs(ahead)

    def _read_defence(self, attack: Attacked, results: list[Event]) -> None:
        """A blow that leaves its target untouched was taken by a guard, or else shrugged off."""
        touched = {event.who for event in results if isinstance(event, Hurt | Died | Affected | Pushed | Became)}
        spared = [id for id in attack.targets if id in self._lineup.bees and id not in touched]
        guards = touched & self._lineup.guards
        for guard in guards if spared else ():
            self.deeds[guard][Deed(Verb.GUARD)] += 0
        for bee in spared if attack.means != "reactions" and not guards else ():
            self.deeds[bee][Deed(Verb.RESIST)] += 0

    def _read_fact(self, attack: Attacked | None, event: Event) -> None:
        """Those events that name their bee themselves."""
        match event:
            case Moved(who):
                self._flights.update(who)
                self._flights_since_push.update(who)
            case Pushed(who, tunnel, place):
                self._spots[who] = (tunnel, place)
                del self._flights_since_push[who]
            case Died(who):
                self._fallen.add(who)
            case Breached(who):
                self.deeds[who][Deed(Verb.BREACH)] += 0
            case HeartsChanged(who, hearts) if hearts < 0:
                self.deeds[who][Deed(Verb.TAKE_HEART)] -= hearts
            case Harvested(who, food) if food < 0:
                self.deeds[who][Deed(Verb.STEAL)] -= food
            case Appeared(parent=int(parent), side="bee", kind=kind):
                self.deeds[parent][Deed(Verb.CALL, kind)] += 1
            case Appeared(parent=int(parent), side="ant") if Deed(Verb.LEAVE) in self.deeds[parent]:
                del self.deeds[parent][Deed(Verb.LEAVE)]
                self.deeds[parent][Deed(Verb.DEFECT)] += 0
            case Removed(who):
                self.deeds[who][Deed(Verb.LEAVE)] += 0
            case Healed(who, armor) if who in self._lineup.bees:
                if not (attack and attack.means == "reactions" and who in attack.targets):
                    self._patients[who] = armor

    def _at_least(self, bee: int, verb: Verb, amount: int) -> None:
        deed = Deed(verb)
        self.deeds[bee][deed] = max(self.deeds[bee][deed], amount)
