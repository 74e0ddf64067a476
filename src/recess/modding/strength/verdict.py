"""Weak, fair or too strong, and how sure that is."""

from collections.abc import Sequence
from math import comb
from statistics import geometric_mean
from typing import Literal, TypedDict

from recess.components.common.layers import BEE
from recess.modding.strength.entries import Entry, Field
from recess.modding.strength.measuring import Foods

Verdict = Literal["weak", "fair", "too strong"]
Certainty = Literal["sure", "fairly sure", "not sure"]

_LEAST_EFFECT = 1.1
_MOST_LEAD = 1.4
_SURE = 0.04
_FAIRLY_SURE = 0.2


class Rung(TypedDict):
    title: str
    name: str
    food: float
    """The geometric mean."""
    each: list[int]
    """By seed."""


class Judgement(TypedDict):
    verdict: Verdict
    certainty: Certainty
    agreeing: int
    """On so many seeds, that seed alone gives the same verdict."""
    subject: Rung
    without: Rung
    built_in: list[Rung]
    """The strongest first."""


def judged(field: Field, foods: Foods) -> Judgement:
    def rung(entry: Entry) -> Rung:
        return _rung(entry.title, entry.name, foods.by_title[entry.title])

    hinders = field.kind == BEE
    subject = rung(field.subject)
    without = _rung("", "without it", foods.without)
    built_in = sorted(map(rung, field.built_in), key=lambda each: each["food"], reverse=hinders)
    strongest = built_in[0] if built_in else subject
    verdict = _verdict(subject["food"], without["food"], strongest["food"], hinders=hinders)
    seeds = zip(subject["each"], without["each"], strongest["each"], strict=True)
    agreeing = sum(_verdict(*amounts, hinders=hinders) == verdict for amounts in seeds)
    return {
        "verdict": verdict,
        "certainty": _certainty(agreeing, len(foods.without)),
        "agreeing": agreeing,
        "subject": subject,
        "without": without,
        "built_in": built_in,
    }


def _rung(title: str, name: str, amounts: Sequence[int]) -> Rung:
    mean = geometric_mean(amount + 1 for amount in amounts) - 1
    return {"title": title, "name": name, "food": round(mean, 1), "each": list(amounts)}


def _verdict(own: float, without: float, strongest: float, *, hinders: bool) -> Verdict:
    def lead_over(other: float) -> float:
        ratio = (other + 1) / (own + 1)
        return 1 / ratio if hinders else ratio

    if lead_over(without) < _LEAST_EFFECT:
        return "weak"
    return "too strong" if lead_over(strongest) > _MOST_LEAD else "fair"


def _certainty(agreeing: int, seeds: int) -> Certainty:
    """By how often tossed coins would agree as well."""
    by_chance = sum(comb(seeds, count) for count in range(agreeing, seeds + 1)) / 2**seeds
    if by_chance <= _SURE:
        return "sure"
    return "fairly sure" if by_chance <= _FAIRLY_SURE else "not sure"
