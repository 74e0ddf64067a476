"""Hypothesis strategies for a mod with one level, `WORLD.x`."""

from functools import cache

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from recess.components.colony.reactions import GroundReaction, TrashReaction
from recess.content.definitions.pyramid import ROOMS_A_WUMPUS, sizes
from recess.modding.toml_text import toml_value
from recess.worlds.yard.policies import POLICIES
from tests.properties.abilities import GROUNDS, STATUSES, abilities, changes, patches, reactions, table

ANTS = ["m0", "m1", "m2", "m3", "m4"]
BEES = ["m0", "m1", "m2", "m3"]
TRASH = ["m0", "m1", "m2", "m3", "m4"]
TEACHERS = ["hoover", "hoover-with-a-theme", "hoover-on-duty", "custodian"]
LAWN = "HS.....+:$\nSD.....:::\n..{}.{}.{}+::\n{}{}{}.{}.{}+$:\n.......+::\n{}.{}.{}.{}+:$"


@st.composite
def things(draw, kind, ids, **numbers):
    mod = {}
    for index, id in enumerate(ids):
        mod[f"{kind}.{id}"] = draw(table(numbers)) | draw(abilities(kind, tuple(ids[:index])))
    return mod


@st.composite
def statuses_and_ground(draw):
    status = table({"patch": patches()}, turns=st.integers(1, 3), stacks=st.just(3))
    ground = table(wet=st.just(True), only=st.just(["m0", "red"]), on=reactions(GroundReaction))
    return {
        **{f"status.{id}": draw(status) for id in STATUSES},
        **{f"ground.{letter}": draw(ground) | {"letter": letter} for letter in GROUNDS},
    }


@st.composite
def colonies(draw):
    length = draw(st.integers(1, 6))
    row = st.text([".", "~", *GROUNDS], min_size=length, max_size=length) | st.just("." * length)
    wave = table(
        {"turn": st.integers(0, 5), "count": st.integers(1, 3), "bee": st.sampled_from(BEES)},
        place=st.integers(0, length - 1),
    )
    level = table(
        {"map": st.lists(row, min_size=1, max_size=3).map("\n".join), "waves": st.lists(wave, min_size=1, max_size=5)},
        dawn=st.integers(3, 30),
        hearts=st.integers(1, 5),
        larder=st.integers(0, 20),
        evict=st.just(True),
        **{"waves-first": st.just(True)},
    )
    return {
        **draw(statuses_and_ground()),
        **draw(things("ant", ANTS, cost=st.integers(0, 5), armor=st.integers(1, 4), recharge=st.integers(1, 3))),
        **draw(things("bee", BEES, armor=st.integers(1, 6))),
        "trash.charm": {"value": 1} | draw(table(on=reactions(TrashReaction))),
        "colony.x": draw(level) | {"ants": ANTS, "food": 20, "owns": ["charm"]},
    }


@st.composite
def grounds(draw, people):
    if draw(st.booleans()):
        plain = {"size": 6, "building": 2, "litter": draw(st.sampled_from([0, 20, 60]))}
        return plain | draw(st.sampled_from([{}, {"size": 8, "mines": {"count": 4}}]))
    cells = draw(st.permutations("C" * people + "TTTT#" + "." * (7 - people)))
    hazards = table(mines=st.just({"count": 4}), patrol=st.just([{"row": 0, "col": 3}, {"row": 1, "col": 6}]))
    return {"map": LAWN.format(*cells)} | draw(hazards)


@st.composite
def yards(draw):
    mod = draw(things("trash", TRASH, value=st.integers(0, 9)))
    numbers = table(cost=st.just({"add": -1}), armor=st.just({"times": 0.5}))
    for item in mod.values():
        item["gear"] = draw(abilities("ant", ("wall",), most=2)) | draw(changes()) | draw(numbers)
    mod |= {f"status.{id}": {"turns": 1} for id in STATUSES} | {f"ground.{id}": {} for id in GROUNDS}
    person = table(
        {
            "pockets": st.integers(0, 4),
            "speed": st.sampled_from([100, 25, 170]),
            "bot": st.sampled_from(list(POLICIES)),
        }
    )
    people = {f"m{seat}": keys for seat, keys in enumerate(draw(st.lists(person, min_size=1, max_size=4)))}
    mod |= {f"classmate.{id}": keys for id, keys in people.items()}
    level = table(
        {"teacher": st.sampled_from(TEACHERS)},
        revealed=st.just(True),
        bell=st.integers(1, 25),
        legs=st.just(2),
        iq=st.just(1),
        players=st.just(min(2, len(people))),
        pockets=st.just(2),
        speech=st.just(True),
        swaps=st.just(True),
    )
    return mod | {"yard.x": {"classmates": list(people), "trash": TRASH} | draw(level) | draw(grounds(len(people)))}


@st.composite
def pyramids(draw):
    children = draw(st.sampled_from([2, 3]))
    rooms = draw(st.sampled_from(list(sizes(children))[:3]))
    wumpuses = draw(st.integers(0, rooms // ROOMS_A_WUMPUS))
    gentle = rooms < 15 or draw(st.booleans())
    return {"mountain.x": {"pyramid": {"children": children, "rooms": rooms, "wumpuses": wumpuses, "gentle": gentle}}}


@st.composite
def expeditions(draw):
    rewards = st.sampled_from(["flask", "purse", "hoard"])
    keys = table({"finds": st.lists(rewards)}, oil=st.integers(1, 9), arrows=st.integers(0, 3), hoard=rewards)
    return {"mountain.x": draw(pyramids())["mountain.x"] | {"expedition": draw(keys)}}


@st.composite
def trees(draw):
    names = [f"Room {number}" for number in range(draw(st.integers(3, 20)))]
    rooms = {}
    for number, name in enumerate(names[1:], 1):
        rooms.setdefault(draw(st.sampled_from(names[:number])), []).append(name)
    scales, *lairs = draw(st.lists(st.sampled_from(names[1:]), min_size=1, max_size=2, unique=True))
    return {"mountain.x": {"rooms": rooms, "scales": scales, "wumpuses": lairs}}


@st.composite
def fairs(draw):
    depth = table(
        {"mountain": st.just("x")}, cheapest=st.just(3), dearest=st.just(2), armor=st.just(1), discount=st.just(9)
    )
    level = table(
        {
            "days": st.lists(st.just({"name": "Day", "yard": "x", "colony": "x"}), min_size=1, max_size=2),
            "depths": st.lists(depth, min_size=2, max_size=2),
            "ants": st.just(["m0"]),
            "recruits": st.lists(st.sampled_from(ANTS), unique=True),
        },
        hearts=st.just(1),
        slots=st.integers(0, 3),
        offers=st.just(1),
        toughness=st.sampled_from([10, 300]),
    )
    return draw(yards()) | draw(colonies()) | draw(pyramids() | trees()) | {"fair.x": draw(level)}


@st.composite
def years(draw):
    mod = draw(yards()) | draw(colonies()) | draw(expeditions())
    mod["yard.x"] |= {"players": 1, "legs": 1}
    mod["colony.x"] |= {"dawn": 6, "recharge": 2, "draw": {"budget": 1, "last-turn": 2, "gangs": {"all": BEES}}}
    twist = table(ants=changes(), bees=changes(), term=st.sampled_from([{"slots": {"add": -1}}, {"hearts": 1}]))
    mod |= {title: draw(twist) for title in ("sticker.m0", "sticker.m1", "day-rule.m0", "hardship.m0")}
    day = {"name": "Day", "mountain": "x", "budget": 6}
    term = {
        "night": "x",
        "days": [day, day | {"boss": True}],
        "yards": ["x"],
        "bosses": BEES[:1],
        "pupils": ["m0"],
        "day-rules": ["m0"],
        "stickers": ["m0", "m1"],
        "recruits": ANTS[2:],
        "trash": TRASH,
        "closed": True,
        "money": 60,
        "sticker-slots": 1,
        "swapped-cards": draw(st.integers(0, 2)),
    }
    return mod | {
        "pupil.m0": {"classmate": "m0", "colony": ANTS[:2]},
        "term.x": {"like": "usual"} | term,
        "fair.x": {"term": "x", "hardships": ["m0"]},
    }


def as_toml(mod):
    lines = []
    for title, keys in mod.items():
        lines.append(f"[{title}]")
        lines += [f"{key} = {toml_value(value)}" for key, value in keys.items()]
    return "\n".join(lines)


MODS = {
    "colony": colonies().map(as_toml),
    "yard": yards().map(as_toml),
    "mountain": (pyramids() | trees() | expeditions()).map(as_toml),
    "fair": (fairs() | years()).map(as_toml),
}


@cache
def samples():
    """Some of each world's, and always the same, for the fuzzer to damage."""
    found = []

    @settings(max_examples=60, derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
    @given(st.one_of(*MODS.values()))
    def collect(mod):
        found.append(mod)

    collect()
    return found
