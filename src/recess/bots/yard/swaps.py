"""What trash is worth to a player who chooses what to keep.

Why a bot never shuttles between pieces: it walks to one, and swaps for it, only if that raises one and the same score.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from recess.state.yard import ClassmateState, LitterState, SwapState
from recess.worlds.yard.sight import Appraisal, Sight

Bonuses = Mapping[str, float]
"""What a kind of trash counts for beside its value. Each further copy counts half as much as the one before."""


class Swap(NamedTuple):
    pocket: int
    gain: float


class Haul:
    """A player's pockets as they are now."""

    def __init__(self, player: ClassmateState, bonuses: Bonuses) -> None:
        self._player = player
        self._bonuses = bonuses
        self._kinds = [item["kind"] for item in player["pockets"]]

    def best_swap(self, trash: LitterState) -> Swap | None:
        """None if no swap gains."""
        swaps = [Swap(swap["pocket"], self._gain(trash["kind"] or "", swap)) for swap in trash.get("swaps", ())]
        return max((swap for swap in swaps if swap.gain > 0), key=lambda swap: swap.gain, default=None)

    def revalued(self, sight: Sight, litter: Mapping[int, LitterState]) -> Sight:
        """With the bonuses, and without the pieces that it would leave lying. `litter` is by place."""
        pockets = [
            item["value"] + self._bonus_after(self._kinds[:number], item["kind"])
            for number, item in enumerate(self._player["pockets"])
        ]
        # The policies take a find to push the cheapest item out of full pockets, so that is added to what it gains.
        pushed_out = min(pockets, default=0) if len(pockets) >= sight.capacity else 0
        finds: dict[int, Appraisal] = {}
        for place, trash in litter.items():
            find = sight.appraise(place)
            if trash["kind"] is None:
                finds[place] = find
            elif find.eaten:
                finds[place] = find._replace(wrapper=self._bonus_after(self._kinds, trash["kind"]))
            elif "swaps" not in trash:
                gain = find.value + self._bonus_after(self._kinds, trash["kind"])
                finds[place] = find._replace(value=gain + pushed_out)
            elif swap := self.best_swap(trash):
                finds[place] = Appraisal(swap.gain + pushed_out)
        return replace(sight, pockets=pockets, trash=finds.keys(), appraise=finds.__getitem__)

    def _gain(self, kind: str, swap: SwapState) -> float:
        """In worth, at the IQ that the player has now."""
        kinds = self._kinds.copy()
        kinds[swap["pocket"]] = kind
        before = self._score(self._player["worth"], self._kinds, self._player["iq"])
        return (self._score(swap["worth"], kinds, swap["iq"]) - before) * self._player["iq"]

    def _score(self, worth: int, kinds: Iterable[str], iq: int) -> float:
        copies = sorted(Counter(kinds).items())  # In one order, so that rounding cannot tell equal hauls apart.
        bonus = sum(self._bonus(kind, earlier) for kind, count in copies for earlier in range(count))
        return (worth + bonus) / iq

    def _bonus_after(self, held: list[str], kind: str) -> float:
        return self._bonus(kind, held.count(kind))

    def _bonus(self, kind: str, earlier_copies: int) -> float:
        return self._bonuses.get(kind, 0) * 0.5**earlier_copies
