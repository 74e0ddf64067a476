"""Seeded damage to text, bytes and nested values."""

import copy

ODD_TEXT = [
    *"\0\t\n\r \"'#[]{}=,.-_/\\:$+~^%HSDCT019",
    *("\x1b[2J", "\u00b2", "\u0663", "\u202e", "\ufeff", "\u0130", "\U0001f41c", "9" * 30, "-1", "1e9", "nan", "false"),
]
ODD_VALUES = [
    None,
    True,
    False,
    0,
    1,
    -1,
    7,
    999,
    10**6,
    10**30,
    0.5,
    "",
    "x",
    "thrower",
    [],
    [0],
    [[]],
    {},
    {"add": 1},
]


def text(rng, original):
    for _ in range(rng.choice([1, 1, 2, 5])):
        start = rng.randint(0, len(original))
        end = min(len(original), start + rng.choice([0, 1, 1, 3, 20]))
        elsewhere = rng.randint(0, len(original))
        new = rng.choice([rng.choice(ODD_TEXT), rng.choice(ODD_TEXT), "", original[elsewhere : elsewhere + 12]])
        original = original[:start] + new + original[end:]
    return original


def data(rng, original):
    damaged = bytearray(original)
    for _ in range(rng.choice([1, 1, 2, 8])):
        damaged[rng.randrange(len(damaged))] = rng.choice([0, 1, 8, 12, 14, 255, rng.randrange(256)])
    if rng.random() < 0.05:
        del damaged[rng.randrange(len(damaged)) :]
    return bytes(damaged)


def value(rng, original):
    damaged = copy.deepcopy(original)
    for _ in range(rng.choice([1, 1, 2])):
        slots = list(_slots(damaged))
        holder, key = rng.choice(slots)
        if rng.random() < 0.2 and len(slots) > 20:
            del holder[key]
        else:
            other, other_key = rng.choice(slots)
            holder[key] = copy.deepcopy(rng.choice([*rng.sample(ODD_VALUES, 2), other[other_key]]))
    return damaged


def _slots(holder):
    items = holder.items() if isinstance(holder, dict) else enumerate(holder)
    for key, item in items:
        yield holder, key
        if isinstance(item, dict | list):
            yield from _slots(item)
