"""A fixed recipe for a night, with no search: harvest early, and put each card where the bees outweigh the ants.

It tallies each tunnel's armor against its fire, writes off the bees that dawn will catch, rates each card in each
place by rules of thumb, and plays the best bargain. No move or turn is played ahead. Tuned on seeds 0 to 199.

recess sim colony.night --bot tools/recipes/night_watch.py --blind --games 200
"""

from itertools import product
from types import SimpleNamespace

# What an ant that shoots or hinders is worth, in leaves a turn.
POWER = {"thrower": 1, "scuba": 0.92, "queen": 0.96, "short": 1.45, "long": 0.76, "prefect": 1.63, "stinker": 2.17}
POWER |= {"catapult": 2.41, "sparky": 2.2, "laser": 2.7, "ninja": 2.68, "tank": 0.89, "juggler": 0.62, "lookout": 0.98}
HINDERS = {"slow": 0.35, "stun": 0.34, "scary": 0.82, "graffiti": 0.22, "nanny": 0.14}
POWER |= HINDERS
# Nearest place, farthest place and tunnels to either side, for those that do not reach as the thrower does.
REACH = {"short": (0, 1, 0), "long": (2, 5, 0), "prefect": (0, 2, 0), "catapult": (1, 5, 0), "sparky": (0, 2, 0)}
REACH |= {"laser": (0, 5, 0), "ninja": (0, 0, 0), "tank": (0, 0, 0), "juggler": (0, 2, 1), "graffiti": (0, 5, 1)}
REACH |= {"nanny": (1, 2, 1), "lookout": (-5, 5, 2)}
# The stings that an ant is good for, and what a trap is worth for each armor that it meets.
ARMOR = {"wall": 4, "bodyguard": 4, "doorman": 2.42, "cactus": 5.05, "medic": 3.99, "piggy": 2, "tank": 2, "ninja": 0}
TRAPS = {"fire": 1.86, "sapper": 0.85, "hypnotist": 3.11, "cactus": 1.13}
# What a play must be worth, over its food, to be better than keeping the card ready.
PATIENCE = {"harvester": 0.36, "thrower": 0.16, "wall": 1.46, "hungry": 2.15}
TRICKS = {"banger", "sneeze", "brain-freeze", "swat", "spill", "pep-talk", "toll"}
CONTAINERS = {"bodyguard", "tank"}
# What a bee takes to kill beyond its armor, and how fast it gets through a wall.
BULK = {"swarm": 2.96, "bin-lid": 2.88, "bugler": 4.32, "matron": 1.1, "cheerleader": 1.13, "hornet": 1.55}
BULK |= {"peashooter": 1.39}
STING = {"shadow": 0, "wasp": 1.18, "hornet": 1.94, "stork": 4.89, "leapfrog": 1.98, "drifter": 1.29}


def choose(game):
    state = game.state()
    food, ready = state["food"], [card for card in state["cards"] if not card["ready_in"]]
    if all(card["cost"] > food for card in ready):
        return "end"
    night, offers = survey(state), []
    # Food is worth nothing at dawn, and little when the larder is about to spill.
    price = 0.12 * min(1, (night.left - 1) / 9.91) * (0.33 if food + night.income > 11 else 1)
    for card in ready:
        if card["cost"] <= food + night.income:
            gain, move = max(plays(night, card["kind"]), default=(0, "end"))
            if gain > price * card["cost"] + PATIENCE.get(card["kind"], 0.33) * min(1, night.left / 4 - 0.2):
                offers.append((gain / (card["cost"] + 0.76), card["cost"], move))
    for _, cost, move in sorted(offers, reverse=True):
        if cost <= food:
            return move
        food = min(food, food + night.income - cost - 0.68)  # Save up for the better bargain.
    return "end"


def survey(state):
    """Each tunnel's bees, nearest first, and what covers each place."""
    left, lanes, ants = state["dawn"] - state["turn"], [[], [], []], [SimpleNamespace(**ant) for ant in state["ants"]]
    bees = [SimpleNamespace(**bee, here=True) for bee in state["bees"] if "hauling" not in bee["statuses"]]
    for wave in state["waves"]:  # A bee in the hive counts as one place further out for each turn that it waits.
        place = (4 if wave["kind"] == "skydiver" else 6) + wave["turn"] - state["turn"]
        bees += [SimpleNamespace(**wave | {"place": place}, here=False) for _ in range(wave["count"])]
    for bee in sorted(bees, key=lambda bee: bee.place):
        kind = "bee" if bee.here and None in bee.resting.values() else bee.kind  # Its lid or its leap is used up.
        bee.bulk, bee.sting = bee.armor + BULK.get(kind, 0), STING.get(kind, 1)
        bee.top = min(bee.place, {"skydiver": 3, "burrower": 2}.get(bee.kind, 5))  # Where it can first be met.
        bee.early = left - bee.place + 3 * (bee.kind == "hornet")  # The delay that would leave it to dawn.
        lanes[bee.tunnel].append(bee)
    spots = [[SimpleNamespace(fire=0, cover=0, life=left, ants=[]) for _ in range(6)] for _ in lanes]
    for ant in ants:
        spots[ant.tunnel][ant.place].ants.append(ant)
        near, far, wide = REACH.get(ant.kind, (0, 3, 0))
        power = POWER.get(ant.kind, 0) * (1 + ("inspired" in ant.marks)) * (1 + ("lively" in ant.statuses))
        for row in spots[max(0, ant.tunnel - wide) : ant.tunnel + wide + 1]:
            for spot in row[max(0, ant.place + near) : ant.place + far + 1]:
                spot.fire += power * (0.38 if ant.kind in HINDERS else 1)
    for ant in ants:
        spot, kills = spots[ant.tunnel][ant.place], ant.kind in ("hungry", "sapper", "fire", "hypnotist")
        spot.cover += (1.03 if "digest" in ant.statuses else 5.94) if kills else ant.armor * (0.05 + 0.5 * spot.fire)
    for lane, row in zip(lanes, spots, strict=True):
        tally(lane, row, left)
    income = state["income"] + sum(ant.kind == "harvester" for ant in ants)
    return SimpleNamespace(left=left, ants=ants, lanes=lanes, spots=spots, income=income, map=state["map"])


def tally(lane, row, left):
    """Armor against leaves: how dangerous each bee of a tunnel is, and how long an ant can hope to last in it."""
    queue, worst, wards, rate = 0, -9, 0, sum(spot.fire for spot in row) / 4
    for bee in lane:
        queue += bee.bulk
        cover, leaves = 0, 1.03 * rate * max(0, bee.place - max(5, lane[0].place - 1))
        for place in range(bee.top, -1, -1):
            leaves += row[place].fire
            if bee.sting and queue > leaves + cover + 0.16:
                row[place].life = min(row[place].life, bee.place - place + 1 + 0.7 * cover)
            cover += row[place].cover * bool(bee.sting)
        bee.excess = queue - leaves - cover
    for bee in reversed(lane):  # Killing one bee frees leaves for those behind it.
        worst = max(worst - 0.86, bee.excess if bee.early > 0 else -9)
        bee.danger = min(0.94, max(0.13, 0.72 + 0.16 * worst)) * (1 if bee.early > 0 else 0.05)
        bee.danger *= 1 + 0.6 * max(0, 5 - bee.place) * (bee.excess > 0)  # No later card will be in time.
    for place, spot in enumerate(row):
        stingers = [bee for bee in lane if bee.sting and bee.top >= place]
        spot.wait = stingers[0].place - place if stingers else left
        spot.crowd = [bee for bee in stingers if bee.place == place + spot.wait and spot.wait < left]
        spot.stings = sum(bee.sting * 0.43 ** (bee.place - place - spot.wait) for bee in stingers[:5])
        spot.wards = wards * left / 10  # The ants behind it that are about to be overrun.
        wards += sum(POWER.get(ant.kind, 0.63) * (1 if spot.life < left else 0.49) for ant in spot.ants)


def plays(night, kind):
    """A card's worth in each place, with the move that starts on it. An ant in the way is removed, at a loss."""
    if kind == "queen" and any(ant.kind == kind for ant in night.ants):
        return
    for tunnel, place in product(range(3), range(6)):
        spot, move = night.spots[tunnel][place], f"deploy {kind} {tunnel} {place}"
        if kind in TRICKS:
            yield trick(night, kind, tunnel, place), move
        elif night.map[tunnel][place] == "~" and kind not in ("scuba", "queen"):
            continue
        elif all((ant.kind in CONTAINERS) != (kind in CONTAINERS) for ant in spot.ants):
            yield worth(night, kind, tunnel, place), move
        elif len(spot.ants) == 1 and ((old := spot.ants[0]).kind in ("harvester", "wall", "hungry") or not spot.wait):
            loss = 1.5 * worth(night, old.kind, tunnel, place, old) + 1.08
            if old.kind != kind or old.armor < old.full_armor or "digest" in old.statuses:
                yield worth(night, kind, tunnel, place) - loss, f"remove {tunnel} {place}"


def worth(night, kind, tunnel, place, old=None):
    """What an ant is good for in a place, in leaves that matter. `old` is the one that stands there already."""
    spot, left, value = night.spots[tunnel][place], night.left, 0
    crowd, soon = spot.crowd, 0.77**spot.wait * (0.46 if spot.life > spot.wait + 1 else 1)
    if crowd:  # Every ant is a wall: it buys leaves for those behind it, and turns toward dawn.
        armor = old.armor if old else ARMOR.get(kind, 1)
        held = min(left - spot.wait, armor / spot.stings)
        stall = sum(bee.danger * min(1, max(held, min(1, armor / len(crowd))) / max(1, bee.early)) for bee in crowd)
        value += held * (0.49 * spot.fire * crowd[0].danger + 0.37 * spot.wards) + (1.14 + 2.42 / left) * stall
        value += 2.22 * crowd[0].danger * (crowd[0].kind == "stork")  # It takes any ant, and goes home.
        value += 3.91 * (kind == "piggy") + 1.98 * (kind in CONTAINERS and bool(spot.ants))
        if kind in TRAPS and (kind != "sapper" or spot.wait >= 2 or old):  # A sapper needs a turn to dig in.
            hit = sum(bee.danger * min(bee.armor, 3) for bee in (crowd if kind in ("fire", "sapper") else crowd[:1]))
            value += TRAPS[kind] * hit * (3.39 if kind == "sapper" else 1)
    value *= soon
    if kind == "harvester":
        value += 2.42 * 0.87 ** (night.income - 2) * max(0, min(spot.life + 0.31, left - 2.7)) - 0.2 * place
    elif kind == "hungry" and old and "digest" in old.statuses:
        value += 0.56 * max(0, spot.life - 3)
    elif kind == "hungry":  # Drop it under a bee, best with none close behind, so that it lives to eat again.
        ahead = [bee for bee in night.lanes[tunnel] if bee.top >= place or (bee.here and bee.place == place)]
        if meal := [bee for bee in ahead if bee.kind != "chili" and bee.place == ahead[0].place < place + left]:
            gap = meal[0].place - place
            bite = sum((1.32 * bee.bulk + 1.8) * bee.danger for bee in meal) / len(meal) + 0.49 * spot.wards
            chasers = sum(bee.sting > 0 and bee.place < place + gap + 4 for bee in ahead if bee is not meal[0])
            value += 0.44**gap * bite + 0.2 * max(0, left - gap - 4) * 0.86**gap * 0.41 ** (chasers / (1 + spot.fire))
    elif kind in POWER:
        value += shooting(night, kind, tunnel, place)
    if kind in ("conductor", "queen"):
        value += (0.75 if kind == "conductor" else 0.17) * min(spot.life + 1, left) * helped(night, tunnel, place)
    return value


def shooting(night, kind, tunnel, place):
    """Shooters want many bees to pass through their reach, a wall ahead of them, and a long life."""
    (near, far, wide), row, left = REACH.get(kind, (0, 3, 0)), night.spots[tunnel], night.left
    life, top, value = row[place].life, min(5, place + far), 0
    life = left if kind == "ninja" else min(left, life + 1.57 + 0.48 * (left - life))
    for lane in night.lanes[max(0, tunnel - wide) : tunnel + wide + 1]:
        work = 0
        for bee in lane:
            shots, wait = min(bee.top, top) - max(0, place + near) + 1, max(0, bee.place - top)
            if shots > 0 and wait < left:
                finishes = 0 < bee.excess <= shots * POWER[kind] and kind not in HINDERS
                work += bee.danger * (min(shots, bee.bulk) + 1.77 * finishes) * 0.56**wait
        value += 3.07 * POWER[kind] * work * life / (work + 0.72 * life)
    value *= 1 + 0.02 * sum(spot.cover for spot in row[place + 1 : top + 1])
    value *= 0.67 ** sum(ant.kind == kind and kind in HINDERS for ant in night.ants)
    burnt = 3 * (kind == "laser") * sum(len(spot.ants) for spot in row[place + 1 :])
    return value - burnt - (0.31, 0.12, 0.23, 1.34, 0.81, 0.59)[place] * left / 10


def helped(night, tunnel, place):
    """The work of the ants around a place. Acting twice doubles a harvest too."""
    around = [ant.kind for ant in night.ants if abs(ant.tunnel - tunnel) <= 1 and abs(ant.place - place) <= 1]
    return sum(1.7 if kind == "harvester" else kind in POWER for kind in around)


def trick(night, kind, tunnel, place):
    bees = [bee for lane in night.lanes for bee in lane if bee.here]
    own = [bee for bee in bees if bee.tunnel == tunnel]
    if kind == "toll":
        return len(own) * (len(own) > 1)
    if kind == "pep-talk":
        return 0.48 * helped(night, tunnel, place)
    if kind == "swat":
        return 1.34 * max((bee.danger * min(3, bee.armor) for bee in own if bee.place == place), default=0)
    if kind == "banger":
        hit = [bee for bee in bees if abs(bee.tunnel - tunnel) <= 1 and abs(bee.place - place) <= 1]
        return 1.94 * sum(bee.danger * min(2, bee.armor) for bee in hit)
    if kind == "spill":
        stuck = sum(bee.danger for bee in night.lanes[tunnel] if bee.place > place and bee.kind != "hornet")
        return stuck * (1.59 + 0.38 * night.spots[tunnel][place].fire) * (place < 5)
    delay, delayed = (2, own) if kind == "sneeze" else (1, bees)
    return sum(bee.danger * min(delay, 6 - bee.place) * (0.68 + 1.09 / max(delay, bee.early)) for bee in delayed)
