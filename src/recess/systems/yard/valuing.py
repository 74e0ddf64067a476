"""What the items in a set of pockets are worth, which with a `Bonus` depends on one another."""

from collections import Counter

from recess.components.pockets import Item, Pockets


def capacity(pockets: Pockets) -> int:
    return max(0, pockets.size + sum(item.perk.pockets for item in pockets.items if item.perk))


def worths(pockets: Pockets) -> list[int]:
    """Of each item, with its bonus."""
    items = pockets.items
    if not _any_bonus(pockets):
        return [item.value for item in items]
    subjects = Counter(item.subject for item in items)
    kinds = Counter(item.kind for item in items)
    empty = max(0, capacity(pockets) - len(items))

    def worth(item: Item) -> int:
        if item.bonus is None:
            return item.value
        bonus = item.bonus.per_copy * (kinds[item.kind] - 1) + item.bonus.per_empty_pocket * empty
        if item.subject:
            bonus += item.bonus.per_same_subject * (subjects[item.subject] - 1)
        return max(0, item.value + bonus)

    return [worth(item) for item in items]


def stakes(pockets: Pockets) -> list[int]:
    """What the project would lose with each item: its own worth, and the bonuses that it gives the others."""
    if not _any_bonus(pockets):
        return worths(pockets)
    total = sum(worths(pockets))
    lost = {}
    for item in set(pockets.items):
        rest = pockets.items.copy()
        rest.remove(item)
        lost[item] = total - sum(worths(Pockets(pockets.size, rest)))
    return [lost[item] for item in pockets.items]


class Appraiser:
    """Judges finds for pockets that do not change meanwhile, and each sort of find once."""

    def __init__(self, pockets: Pockets) -> None:
        self.has_bonuses = _any_bonus(pockets)
        self._pockets = pockets
        self._gains: dict[Item, int] = {}

    def gain_from(self, find: Item) -> int:
        """What it would add to the project, if nothing had to make room for it."""
        if find not in self._gains:
            with_it = Pockets(self._pockets.size, [*self._pockets.items, find])
            self._gains[find] = sum(worths(with_it)) - sum(worths(self._pockets))
        return self._gains[find]


def _any_bonus(pockets: Pockets) -> bool:
    return any(item.bonus for item in pockets.items)
