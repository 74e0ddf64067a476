"""How a challenge of the colony or the yard stands, in the words that the window and the terminal share."""

from typing import NamedTuple

from recess.state.common import ChallengeState
from recess.text import capitalized, counted

_WIDEST_LEAD = 999


class _Allowance(NamedTuple):
    noun: str
    untouched: str
    """Where none is allowed, and there has been none."""
    spare: str
    used_up: str
    over: str


_ALLOWANCES = {
    "turns": _Allowance("turn", "", "{} left", "no turns left", "{} too slow"),
    "spend": _Allowance("food", "no food spent so far", "{} left to spend", "spend no more", "spent {} too much"),
    "deploys": _Allowance("ant", "no ant deployed so far", "{} left to deploy", "deploy no more", "{} too many"),
    "losses": _Allowance("ant", "no ant lost so far", "you can still lose {}", "lose no more ants", "lost {} too many"),
    "breaches": _Allowance(
        "heart", "no heart lost so far", "you can still lose {}", "lose no more hearts", "lost {} too many"
    ),
    "mishaps": _Allowance("mishap", "no mishap so far", "{} to spare", "no more mishaps", "{} too many"),
}


def challenge_progress(challenge: ChallengeState) -> str:
    return capitalized("; ".join(_progress(key, count, limit) for key, (count, limit) in challenge["counts"].items()))


def _progress(key: str, count: int, limit: int) -> str:
    match key:
        case "worth":
            return f"trash worth {count} of the {limit} needed"
        case "meals":
            return f"{count} of {counted(limit, 'snack')} eaten"
        case "lead":
            standing = f"{min(count, _WIDEST_LEAD)}% ahead" if count > 0 else "not ahead"
            return f"{standing}, {limit}% needed"
    return _against_allowance(_ALLOWANCES[key], count, limit)


def _against_allowance(allowance: _Allowance, count: int, limit: int) -> str:
    if count == limit:
        return allowance.used_up if count else allowance.untouched
    gap = abs(limit - count)
    amount = f"{gap} food" if allowance.noun == "food" else counted(gap, allowance.noun)
    return (allowance.spare if count < limit else allowance.over).format(amount)
