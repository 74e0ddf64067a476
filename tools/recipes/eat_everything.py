"""A fixed recipe for a week, with no search: get an ant that eats, and keep a fresh one under every bee.

recess sim fair.hard-week --bot tools/recipes/eat_everything.py
"""

from recess.bots import bot_for
from recess.bots.fair.fixed import scavenging
from recess.engine.rng import Rng

TOAD = "living-toad"
WORTH_A_DETOUR = {TOAD: 30, "gnu-compiler": 12, "optiplex": 12, "cigarette-butt": 8}
GEAR = [("gnu-compiler", "harvester"), ("optiplex", "harvester"), ("cigarette-butt", "thrower")]
ENOUGH_HARVESTERS = 8


def choose(game):
    state = game.state()
    stage = game.stage()
    if stage is game or stage.outcome:
        return next(move for move in between_stages(state) if move in game.moves())
    if stage.world == "yard":
        return scavenging.step(WORTH_A_DETOUR, Rng(game.turn), stage)
    if stage.world == "mountain":
        return bot_for(stage, "logic").choose(stage)
    return at_night(state["stage"], eater_in(state), set(game.moves()))


def eater_in(week):
    eaters = [ant["kind"] for ant in week["ants"] if ant["kind"] == "hungry" or TOAD in ant["gear"]]
    return "hungry" if "hungry" in eaters else next(iter(eaters), None)


def between_stages(week):
    """Wishes, of which the first legal one is played."""
    deepest_first = list(enumerate(week["offers"]))[::-1]
    yield from (f"climb {depth}" for depth, offers in deepest_first if "hungry" in offers)
    yield from (f"climb {depth}" for depth, _ in deepest_first)
    yield "recruit hungry"
    yield from (f"recruit {kind}" for offers in week["offers"] for kind in offers)
    if eater_in(week) is None:
        yield f"fit {TOAD} wall"
    if eater_in(week) == "hungry":
        yield f"unfit {TOAD} wall"
    yield from (f"fit {item} {kind}" for item, kind in GEAR)
    yield "next"


def at_night(night, eater, legal):
    costs = {card["kind"]: card["cost"] for card in night["cards"]}
    ants = {(ant["tunnel"], ant["place"]): ant for ant in night["ants"]}
    is_poor = sum(ant["kind"] == "harvester" for ant in ants.values()) < ENOUGH_HARVESTERS
    for kind, tunnel, place in defences(night, eater, is_poor):
        there = ants.get((tunnel, place))
        if night["map"][tunnel][place] == "~" or (there and there["kind"] == kind and not there["statuses"]):
            continue
        if costs[kind] > night["food"]:
            return "end"
        return f"remove {tunnel} {place}" if there else f"deploy {kind} {tunnel} {place}"
    places = ((tunnel, place) for place in range(len(night["map"][0])) for tunnel in range(len(night["map"])))
    passed = [
        (tunnel, place)
        for tunnel, place in places
        if not any(bee["tunnel"] == tunnel and bee["place"] == place for bee in night["bees"])
    ]
    farms = (f"deploy harvester {tunnel} {place}" for tunnel, place in passed)
    return next((move for move in farms if move in legal), "end")


def defences(night, eater, is_poor):
    """What cannot be eaten gets a wall in its way, and throwers behind that."""
    for bee in sorted(night["bees"], key=lambda bee: bee["place"]):
        tunnel = bee["tunnel"]
        place = bee["place"]
        crowd = sum(other["tunnel"] == tunnel for other in night["bees"])
        if eater and bee["kind"] != "boss":
            if not is_poor or place <= 2 * crowd:
                yield eater, tunnel, place
        elif not is_poor or place <= 4:
            yield "wall", tunnel, place
            yield from (("thrower", tunnel, behind) for behind in range(max(0, place - 3), place))
