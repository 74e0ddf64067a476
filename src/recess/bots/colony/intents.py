"""What a bee will do next, as far as several trials of the turn agree, and that in words."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from recess.bots.colony.deeds import Deed, Deeds, Verb
from recess.content.catalog import Content
from recess.text import counted, listed

_PHRASES = {
    Verb.BREACH: "reach the queen",
    Verb.TAKE_HEART: "take {hearts}",
    Verb.CARRY_OFF: "carry an ant off",
    Verb.EAT: "eat {insects}",
    Verb.BURST: "burst for {amount}",
    Verb.SHOOT: "shoot for {amount}",
    Verb.STING: "sting for {amount}",
    Verb.TRANSFORM: "turn another into something else",
    Verb.STEAL: "take {amount} food",
    Verb.CALL: "bring {amount} x {subject}",
    Verb.SIDESTEP: "change to {tunnel}",
    Verb.LEAP: "skip {places} ahead",
    Verb.SHOVE: "move another",
    Verb.AFFLICT: "give {subject} to an ant",
    Verb.HEAL: "heal for {amount}",
    Verb.GUARD: "take a hit for another bee",
    Verb.BOOST: "give {subject} to other bees",
    Verb.BECOME: "become {subject}",
    Verb.GAIN: "get {subject}",
    Verb.LAY: "lay {subject}",
    Verb.RESIST: "shrug off a hit",
    Verb.DEFECT: "change sides",
    Verb.LEAVE: "leave the tunnels",
    Verb.RETREAT: "go back {places}",
    Verb.FLY: "fly {places}",
    Verb.WAIT: "do nothing",
}
STATUS_VERBS = (Verb.AFFLICT, Verb.BOOST, Verb.GAIN)
_ADDING_UP = (Verb.TAKE_HEART, Verb.EAT, Verb.BURST, Verb.SHOOT, Verb.STING, Verb.STEAL, Verb.CALL)


class Intent(NamedTuple):
    verb: Verb
    subject: str
    least: int
    most: int
    """Of its amount, in the trials in which it was done."""
    certain: bool

    @property
    def amount(self) -> str:
        return str(self.most) if self.least == self.most else f"{self.least}-{self.most}"


Intents = tuple[Intent, ...]
"""The gravest first."""
FLYING_ON: Intents = (Intent(Verb.FLY, "", 1, 1, certain=True),)


def intents_of(trials: Sequence[Deeds]) -> Intents:
    """From what one bee did in each trial."""
    amounts = defaultdict[Deed, list[int]](list)
    for deeds in trials:
        for deed, amount in deeds.items():
            amounts[deed].append(amount)
    return _in_order(Intent(*deed, min(seen), max(seen), len(seen) == len(trials)) for deed, seen in amounts.items())


def together(trials: Sequence[Mapping[int, Deeds]], crowd: Sequence[int]) -> Intents:
    """Of a crowd as one. Its harm is added up in each trial, so it can be certain though no one bee's is."""
    totals = []
    for trial in trials:
        total = Deeds()
        for bee in crowd:
            for deed, amount in trial[bee].items():
                total[deed] = total[deed] + amount if deed.verb in _ADDING_UP else max(total[deed], amount, key=abs)
        if len(total) > 1:
            del total[Deed(Verb.WAIT)]
        totals.append(total)
    return intents_of(totals)


def intent_words(content: Content, intents: Intents) -> str:
    """Such as "Will take 1 food and fly 1 place. May sting for 2." """
    sure = [_phrase(content, intent) for intent in intents if intent.certain]
    unsure = [f"May {_phrase(content, intent)}." for intent in intents if not intent.certain]
    return " ".join([f"Will {listed(sure)}.", *unsure] if sure else unsure)


def _in_order(intents: Iterable[Intent]) -> Intents:
    return tuple(sorted(intents, key=lambda intent: (intent.verb.value, intent.subject)))


def _phrase(content: Content, intent: Intent) -> str:
    def so_many(noun: str) -> str:
        return counted(intent.most, noun) if intent.least == intent.most else f"{intent.amount} {noun}s"

    return _PHRASES[intent.verb].format(
        amount=intent.amount,
        hearts=so_many("heart"),
        insects=so_many("insect"),
        places=so_many("place"),
        tunnel=_tunnel(intent),
        subject=_name_of_subject(content, intent),
    )


def _tunnel(intent: Intent) -> str:
    if intent.most < 0:
        return "a tunnel above"
    return "a tunnel below" if intent.least > 0 else "another tunnel"


def _name_of_subject(content: Content, intent: Intent) -> str:
    if not intent.subject:
        return ""
    if intent.verb in STATUS_VERBS:
        status = content.statuses.get(intent.subject)
        return status.name if status else intent.subject.capitalize()
    return (content.grounds if intent.verb is Verb.LAY else content.bees)[intent.subject].name
