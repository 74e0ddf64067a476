"""Weak, fair or too strong, and how sure that is."""

from collections.abc import Sequence
from math import comb
from statistics import geometric_mean
from typing import Literal, NotRequired, TypedDict

from recess.components.common.layers import BEE
from recess.modding.strength.entries import Entrant, Field
from recess.modding.strength.measuring import Amounts

Verdict = Literal["weak", "fair", "too strong"]
Certainty = Literal["sure", "fairly sure", "not sure"]

_LEAST_EFFECT = 1.1
_MOST_LEAD = 1.4
_SURE = 0.04
_FAIRLY_SURE = 0.2


class Rung(TypedDict):
    title: str
    name: str
    mean: float
    """Geometric."""
    each: list[int]
    """By seed."""
    verdict: NotRequired[Verdict]


class Judgement(TypedDict):
    verdict: Verdict
    certainty: Certainty
    agreeing: int
    """On so many seeds, that seed alone gives the same verdict."""
    subject: Rung
    without: Rung
    built_in: list[Rung]
    """The strongest first."""


def judged(field: Field, amounts: Amounts) -> Judgement:
    """Each built-in one gets a verdict too, beside the strongest of the others."""

    def rung(entry: Entrant) -> Rung:
        return _rung(entry.title, entry.name, amounts.by_title[entry.title])

    def rival_of(own: Rung) -> Rung:
        return next((other for other in built_in if other is not own), own)

    hinders = field.kind == BEE
    subject = rung(field.subject)
    without = _rung("", "without it", amounts.without)
    built_in = sorted(map(rung, field.built_in), key=lambda each: each["mean"], reverse=hinders)
    for each in (subject, *built_in):
        each["verdict"] = _verdict(each["mean"], without["mean"], rival_of(each)["mean"], hinders=hinders)
    seeds = zip(subject["each"], without["each"], rival_of(subject)["each"], strict=True)
    agreeing = sum(_verdict(*seed, hinders=hinders) == subject["verdict"] for seed in seeds)
    return {
        "verdict": subject["verdict"],
        "certainty": _certainty(agreeing, len(amounts.without)),
        "agreeing": agreeing,
        "subject": subject,
        "without": without,
        "built_in": built_in,
    }


def _rung(title: str, name: str, amounts: Sequence[int]) -> Rung:
    mean = geometric_mean(amount + 1 for amount in amounts) - 1
    return {"title": title, "name": name, "mean": round(mean, 2), "each": list(amounts)}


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
