"""Random levels of every world, with things that are built from the same shapes that validate a mod."""

from recess.content.definitions import KINDS
from recess.content.definitions.pyramid import ROOMS_A_WUMPUS, sizes
from recess.content.shapes import shape_of
from recess.modding.show import toml_value
from recess.worlds.yard.policies import POLICIES


def some_value(rng, shape):
    if shape.written == "reach":
        near, far = sorted(rng.choices(range(-3, 5), k=2))
        return [near, rng.choice([far, far, "unlimited"])]
    match shape.form:
        case "table":
            return {
                key: some_value(rng, inner)
                for key, inner in shape.keys.items()
                if rng.random() < 0.4 and inner.form != "id"
            }
        case "list":
            return [some_value(rng, shape.item) for _ in range(rng.randrange(3))]
        case "number":
            return rng.randint(max(shape.low, -60), 4)
        case "choice":
            return rng.choice(shape.choices)
    return rng.random() < 0.5


def table(title, keys):
    return f"[{title}]\n" + "".join(f"{key} = {toml_value(value)}\n" for key, value in keys.items())


def abilities(rng, kind, earlier, chance=0.3):
    """It splits only into one of the `earlier` ids, so that the line ends."""
    traits = {key: shape for key, shape in shape_of(KINDS[kind]).keys.items() if shape.is_trait}
    keys = {
        key: rng.random() < 0.8 and some_value(rng, shape) for key, shape in traits.items() if rng.random() < chance
    }
    if keys.pop("splits", None) is not None and earlier:
        keys["splits"] = {"into": rng.choice(earlier)}
    return keys


def things(rng, kind, count, **stats):
    ids = [f"m{number}" for number in range(count)]
    tables = [
        {key: rng.randint(*ends) for key, ends in stats.items()} | abilities(rng, kind, ids[:number])
        for number in range(count)
    ]
    return ids, tables


def written(kind, ids, tables):
    return "".join(table(f"{kind}.{id}", keys) for id, keys in zip(ids, tables, strict=True))


def some(rng, **keys):
    return {key.replace("_", "-"): value for key, value in keys.items() if rng.random() < 0.5}


def colony(rng):
    ants, bees = things(rng, "ant", 5, cost=(0, 5), armor=(1, 4)), things(rng, "bee", 4, armor=(1, 6))
    waves = [{"turn": rng.randrange(6), "count": rng.randint(1, 3), "bee": rng.choice(bees[0])} for _ in range(4)]
    level = {"tunnels": rng.randint(1, 3), "length": rng.randint(1, 6), "ants": ants[0], "waves": waves, "food": 20}
    return written("ant", *ants) + written("bee", *bees) + table("colony.x", level | some(rng, moat=rng.randint(1, 3)))


def yard(rng):
    trash, tables = things(rng, "trash", 5, value=(0, 9))
    for keys in tables:
        keys["gear"] = abilities(rng, "ant", ["wall"], 0.2) | some(rng, cost={"add": -1}, armor={"times": 0.5})
    people = [{"pockets": rng.randrange(5), "speed": rng.choice([25, 100, 100, 170])} for _ in range(rng.randint(1, 4))]
    people = [keys | {"bot": rng.choice(list(POLICIES))} for keys in people]
    seats = [f"m{number}" for number in range(len(people))]
    level = {"classmates": seats, "trash": trash, "size": 6, "building": 2, "litter": rng.choice([0, 20, 60])}
    level |= some(rng, revealed=True, bell=rng.randint(1, 25), legs=2, iq=1, players=min(2, len(people)), pockets=2)
    level["teacher"] = rng.choice(["hoover", "hoover-with-a-theme", "hoover-on-duty", "custodian"])
    if rng.random() < 0.6:
        lawn = rng.sample([*"C" * len(people), *"TTTT#", *"." * (7 - len(people))], 12)
        rows = ["HS.....+:$", "SD.....:::", "..{}.{}.{}+::".format(*lawn[:3])]
        rows += ["{}{}{}.{}.{}+$:".format(*lawn[3:8]), ".......+::", "{}.{}.{}.{}+:$".format(*lawn[8:])]
        level = {key: value for key, value in level.items() if key not in ("size", "building", "litter")}
        level |= {"map": "\n".join(rows)} | some(
            rng, mines={"count": 4}, patrol=[{"row": 0, "col": 3}, {"row": 1, "col": 6}]
        )
    return written("trash", trash, tables) + written("classmate", seats, people) + table("yard.x", level)


def mountain(rng):
    if rng.random() < 0.5:
        children = rng.choice([2, 3])
        rooms = rng.choice(list(sizes(children))[:3])
        pyramid = {"children": children, "rooms": rooms, "wumpuses": rng.randint(0, rooms // ROOMS_A_WUMPUS)}
        return table("mountain.x", {"pyramid": pyramid | {"gentle": rooms < 15 or rng.random() < 0.5}})
    names, tree = [f"Room {number}" for number in range(rng.randint(3, 20))], {}
    for number, name in enumerate(names[1:], 1):
        tree.setdefault(rng.choice(names[:number]), []).append(name)
    scales, *lairs = rng.sample(names[1:], rng.randint(1, 2))
    return table("mountain.x", {"rooms": tree, "scales": scales, "wumpuses": lairs})


def fair(rng):
    days = [{"name": "Day", "yard": "x", "colony": "x"}] * rng.randint(1, 2)
    depths = [{"mountain": "x", **some(rng, cheapest=3, dearest=2, armor=1, discount=9)} for _ in range(2)]
    level = {"days": days, "depths": depths, "ants": ["m0"], "recruits": [f"m{n}" for n in range(rng.randrange(5))]}
    level |= some(rng, hearts=1, slots=rng.randrange(4), offers=1, toughness=rng.choice([10, 300]))
    return colony(rng) + yard(rng) + mountain(rng) + table("fair.x", level)


LEVELS = {"colony": colony, "yard": yard, "mountain": mountain, "fair": fair}
