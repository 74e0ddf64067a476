"""A fixed recipe for a night, with no search: harvest early, and put each card where the bees outweigh the ants.

It tallies each tunnel's armor against its fire and walls, rates each card in each place by rules of thumb, and plays
the best bargain. No move or turn is played ahead. The numbers were fitted offline, in a rough copy of the rules, to
the nights of seeds 0 to 599 at a budget of 88, with their hands, maps and waves recombined and their tunnels shuffled.

recess sim colony.night --bot tools/recipes/night_watch.py --blind --games 200 --seed 600
"""

from types import SimpleNamespace as Record


def table(text):
    """A line of column names, then rows of a kind and its numbers in tenths, several to a line."""
    names, *rows = (row.split() for row in text.replace("|", "\n").splitlines())
    return {kind: Record(**{name: int(n) / 10 for name, n in zip(names, row, strict=True)}) for kind, *row in rows}


# The fire and cover that an ant lends its tunnel; the weights of its shots, its armor and its own effect; the worth
# that it waits for; and its liking for the front, for a bee in its place, and for a long night.
CARDS = table("""fire cover aim armor effect patience front contact lasting
harvester  0   0  0  9 23  13   4   0   2 | sparky    19 -12 18  2  0 -6 -9 -10   6
thrower   10  -3  8  2  0  -4  -6  -3  15 | stinker   17  -4 14 12  0 19  2  -6   2
wall       0   7  0 40  1   9   0   1 -17 | prefect   13  -1 23  5  0 -4  0  -3   5
hungry     0  53  0  9  0  20   1   1  -1 | lookout    5 -15 12  2  0 13 -5   2   7
fire       0  53  0  3 17  11   4   0 -10 | bodyguard  0   4  0 44  0  7 -2   1  -8
scuba      9  -3 11  6  0   5   0   2   1 | slow       3  -6  3 17  0 -4  1 -14 -12
ninja     15   9 21  0  0 -11  11  14   6 | stun       2 -11  2 18  0  3  0 -11  -3
queen     11  -6  8 11  1  -6   1  -2  -9 | scary      1  13  8 12  0  3 -6   7 -11
short     12   3 15 11  0   0  -1  -7  -7 | medic      0  10  0 46  1  6 -2  15   0
long       6  -9  6  8  0  12   5  -5  -1 | doorman    0  -5  0 28  1  9 -6  18   2
tank      11   1 12 21  0  -2  -4   6  16 | graffiti   2   1  2 11  0  9 -2  -1   3
laser     29  -1 34 16  0   7  -7  -1  -4 | conductor  0   6  0 17  7  3 10  -4   8
sapper     0  44  0  6 20   0  -1   0   1 | piggy      0   9  0 26 59 -2  0  -5 -13
cactus     0  15  0 33 13  -1   2   5   4 | nanny      0   1  1 12  0  1  0  -9  -7
catapult  13  -1 17 21  0  -3  -2   1  -1 | hypnotist  0  54  0  8 28 15  0   1  -1
juggler    9 -11 11  4  0   4 -10 -10   7 | larva      0   4  0  4  0  0 -5   1   9""")
TRICKS = table("""effect patience
banger 11 4 | swat 17 -8 | sneeze 7 23 | brain-freeze 8 -4 | spill 6 -1 | pep-talk 5 10 | toll 11 11""")
# What a bee takes to kill beyond its armor, its sting, its menace, its haste, and its worth as a meal.
BEES = table("""bulk sting menace haste meal
bee         1  9  9  -5  9 | stork       1 50  7 -18  5 | cheerleader 10 20 12  3  9
wasp        3 15  9  -5 10 | bin-lid    31 10 10  -6  6 | swarm       33  7  8 -7 13
drifter    -1 12 10 -12  9 | brolly     -7  6 11  -2 11 | hornet      20 13 13 -3  7
skydiver   -1  9  8  -3 11 | peashooter 17 15  9  -6  9 | chili       10 11  9 -4  0
pickpocket  4 16 12  -7  8 | matron     14  8 11 -11 13 | mite        -3 12 12 -2 11
burrower   -1 10  9  -9 10 | leapfrog    5 15 12   2  7
shadow     -2  0 10  -1 10 | bugler     38 11 10  -9  5""")
# Nearest place, farthest place and tunnels to either side, for those that shoot or hinder.
REACH = dict.fromkeys(("thrower", "scuba", "queen", "stinker", "slow", "stun", "scary"), (0, 3, 0))
REACH |= {"short": (0, 1, 0), "long": (2, 5, 0), "prefect": (0, 2, 0), "catapult": (1, 5, 0), "sparky": (0, 2, 0)}
REACH |= {"laser": (0, 5, 0), "ninja": (0, 0, 0), "tank": (0, 0, 0), "juggler": (0, 2, 1), "graffiti": (0, 5, 1)}
REACH |= {"nanny": (1, 2, 1), "lookout": (-5, 5, 2)}


def choose(game):
    state = game.state()
    night, food, offers = survey(state), state["food"], []
    # Food is worth nothing at dawn, and its price changes when the larder is about to spill.
    price = min(1, (night.left - 1) / 8.47) * (0.065 if food + night.income > 11 else 0.14) + 0.33 / (1 + food)
    for card in state["cards"]:
        kind, cost = card["kind"], card["cost"]
        if not card["ready_in"] and cost <= food + night.income:
            gain, move = max((offer(night, kind, spot) for spot in night.spots), key=lambda play: play[0])
            bar = price * cost + (CARDS | TRICKS)[kind].patience * min(1, night.left * 0.28 - 0.23)
            offers.append(((gain - 0.076 * bar) / (cost + 0.61) if gain > max(0, bar) else 0, cost, move))
    for rating, cost, move in sorted(offers, reverse=True):
        if rating > 0 and cost <= food:
            return move
        food = min(food, food + night.income - cost - 1)  # Save up for the better bargain.
    return "end"


def survey(state):
    """Each tunnel's bees, nearest first, and what covers each place."""
    ants, left = [Record(**ant) for ant in state["ants"]], state["dawn"] - state["turn"]
    bees = [Record(**bee, here=True) for bee in state["bees"] if "hauling" not in bee["statuses"]]
    for wave in state["waves"]:  # A bee in the hive counts as one place further out for each turn that it waits.
        place = (4 if wave["kind"] == "skydiver" else 6) + wave["turn"] - state["turn"]
        bees += [Record(**wave | {"place": place}, here=False, statuses={}, resting={}) for _ in range(wave["count"])]
    bees.sort(key=lambda bee: bee.place)
    spots = [Record(tunnel=n // 6, place=n % 6, wet=mark == "~") for n, mark in enumerate("".join(state["map"]))]
    for spot in spots:
        spot.ants, spot.fire = [ant for ant in ants if (ant.tunnel, ant.place) == (spot.tunnel, spot.place)], 0
        around = [ant for ant in ants if abs(ant.tunnel - spot.tunnel) <= 1 and abs(ant.place - spot.place) <= 1]
        spot.helped = sum(1.59 if ant.kind == "harvester" else ant.kind in REACH for ant in around)
    lanes = [Record(bees=[bee for bee in bees if bee.tunnel == n], spots=spots[6 * n : 6 * n + 6]) for n in range(3)]
    income = state["income"] + sum(ant.kind == "harvester" for ant in ants)
    for ant in ants:  # Its fire goes to the places in its reach, and its cover to its own.
        card, (near, far, wide) = CARDS[ant.kind], REACH.get(ant.kind, (0, 0, 0))
        fire = card.fire * (1 + 1.14 * ("inspired" in ant.marks)) * (1 + 1.06 * ("lively" in ant.statuses))
        ant.cover = card.cover * (0.17 if "digest" in ant.statuses else 1) * ant.armor / ant.full_armor
        for lane in lanes[max(0, ant.tunnel - wide) : ant.tunnel + wide + 1]:
            for spot in lane.spots[max(0, ant.place + near) : ant.place + far + 1]:
                spot.fire += fire
    for lane in lanes:
        tally(lane, left)
    return Record(left=left, income=income, ants=ants, bees=bees, spots=spots, lanes=lanes)


def tally(lane, left):
    """Armor against leaves, and walls against the dawn: each bee's danger, and how long an ant can hope to last."""
    queue, stings, worst, wards, rate = 0, 0, -9, 0, sum(spot.fire for spot in lane.spots)
    for spot in lane.spots:
        spot.life, spot.armor = left, sum(ant.armor for ant in spot.ants if ant.kind != "ninja")
        spot.cover = sum(ant.cover for ant in spot.ants) + spot.armor * (0.061 + 0.35 * spot.fire)
    for bee in lane.bees:
        bee.traits = BEES.get("bee" if None in bee.resting.values() else bee.kind, BEES["bee"])  # A lid gets used up.
        bee.bulk = max(0.36, bee.armor + bee.traits.bulk - 1.25 * ("queasy" in bee.statuses))
        bee.sting = max(0.33, bee.traits.sting) * (bee.kind != "shadow")
        bee.top = min(bee.place, 3 if bee.kind == "skydiver" else 2 if bee.kind == "burrower" else 5)
        queue, stings, cover, walls = queue + bee.bulk, stings + bee.sting, 0, 0
        leaves = 0.2 * rate * max(0, bee.place - max(5, lane.bees[0].place - 1))
        for spot in reversed(lane.spots[: bee.top + 1]):
            leaves += spot.fire
            if bee.sting and queue > leaves + cover + 0.15:
                spot.life = min(spot.life, bee.place - spot.place + 0.59 + 0.76 * cover)
            cover, walls = cover + spot.cover * (bee.sting > 0), walls + spot.armor * (bee.sting > 0)
        bee.excess, bee.early = queue - leaves - cover, left - bee.place + 3 * (bee.kind == "hornet")
        bee.slack = bee.early + bee.traits.haste - 0.4 * walls / (0.6 + stings) - 0.61 * ("slow" in bee.statuses)
    for bee in reversed(lane.bees):  # Killing one bee frees leaves for those behind it.
        worst = max(worst - 0.96, bee.excess if bee.early > 0 else -9)
        bee.danger = min(1.23, max(0.17, 0.56 + 0.057 * worst + 0.039 * bee.excess)) * (1 if bee.early > 0 else 0.076)
        bee.danger *= 1 + max(0, 5 - bee.place) * (0.67 if bee.excess > -0.004 else 0.11)
        bee.danger *= bee.traits.menace * min(1, max(0.27, 0.23 + 0.51 * bee.slack)) / (1 + abs(0.011 * worst))
    for spot in lane.spots:
        stingers = [bee for bee in lane.bees if bee.sting and bee.top >= spot.place]
        spot.wait, spot.wards = stingers[0].place - spot.place if stingers else left, wards * left / 10
        spot.crowd = [bee for bee in stingers if bee.place == spot.place + spot.wait and spot.wait < left]
        spot.stings = sum(bee.sting * 0.45 ** (bee.place - spot.place - spot.wait) for bee in stingers[:5])
        spot.late = sum(bee.danger / max(1.31, bee.slack) ** 1.21 for bee in stingers)
        wards += sum(0.24 + 0.35 * CARDS[ant.kind].fire for ant in spot.ants) * (1 if spot.life < left else 0.48)


def offer(night, kind, spot):
    """A card's worth in a place, and the move that starts on it. An ant in the way is removed, at a loss."""
    deploy = f"deploy {kind} {spot.tunnel} {spot.place}"
    if kind in TRICKS:
        return TRICKS[kind].effect * trick(night, kind, spot), deploy
    if any(ant.kind == kind for ant in night.ants) if kind == "queen" else spot.wet and kind != "scuba":
        return 0, "end"
    if all((ant.kind in ("bodyguard", "tank")) != (kind in ("bodyguard", "tank")) for ant in spot.ants):
        return worth(night, kind, spot), deploy
    old = spot.ants[0]
    if len(spot.ants) > 1 or (old.kind == kind and old.armor == old.full_armor and "digest" not in old.statuses):
        return 0, "end"
    gain = worth(night, kind, spot) - 1.14 * max(0, worth(night, old.kind, spot, old)) - 0.88 - 0.059 * night.left
    return gain, f"remove {spot.tunnel} {spot.place}"


def worth(night, kind, spot, old=None):
    """What an ant is good for in a place, in leaves that matter. `old` is the one that stands there already."""
    card, crowd, left, place, value = CARDS[kind], spot.crowd, night.left, spot.place, 0
    armor = max(0, card.armor) * (old.armor / old.full_armor if old else 1)
    if crowd:  # Every ant is a wall: it buys leaves for those behind it, and turns toward dawn.
        held, hit = min(left - spot.wait, armor / spot.stings), crowd[: 1 if kind == "hypnotist" else 5]
        stall = sum(bee.danger * min(1, max(held, min(1, armor / len(crowd))) / max(1, bee.slack)) for bee in crowd)
        value += held * (0.14 * spot.fire * crowd[0].danger + 0.29 * spot.wards) + (1.41 + 3.29 / left) * stall
        value += 1.42 * crowd[0].danger * (crowd[0].kind == "stork") + 0.084 * held * spot.late
        value += 1.76 * (kind in ("bodyguard", "tank") and len(spot.ants) > 0) + card.contact * (spot.wait == 0)
        if kind in ("fire", "cactus", "hypnotist") or (kind == "sapper" and (spot.wait >= 2 or old)):
            value += card.effect * sum(bee.danger * min(bee.armor, 2.52) for bee in hit)
        value += card.effect * (kind in ("piggy", "doorman", "medic", "wall")) * min(1, spot.stings / 1.68)
        value *= 0.77**spot.wait * (0.45 if spot.life > spot.wait + 1.26 else 1)
    if kind == "harvester":
        value += card.effect * 0.81 ** (night.income - 2) * max(0, min(spot.life + 0.38, left - 2.9))
    elif kind == "hungry":
        value += 0.45 * max(0, spot.life - 2.94) if old and "digest" in old.statuses else eating(night, spot)
    elif kind in REACH:
        value += card.aim * shooting(night, kind, spot)
    if kind in ("conductor", "queen"):
        value += card.effect * min(spot.life + 1.04, left) * spot.helped
    return value + (card.front * place + card.lasting) * left / 10 + 0.13 * (spot.tunnel == 1)


def eating(night, spot):
    """Drop a hungry ant under a bee, best with none close behind, so that it lives to eat again."""
    place, bees = spot.place, night.lanes[spot.tunnel].bees
    ahead = [bee for bee in bees if bee.top >= place or (bee.here and bee.place == place)]
    if not (meal := [bee for bee in ahead if bee.place == ahead[0].place < place + night.left]):
        return 0
    gap, bite = meal[0].place - place, sum((1.18 * bee.bulk + 1.08) * bee.danger * bee.traits.meal for bee in meal)
    chasers = max(0, sum(bee.sting > 0 and bee.place < place + gap + 4 for bee in ahead) - 1)
    again = 0.21 * max(0, night.left - gap - 3.23) * 0.91**gap * 0.38 ** (chasers / (1 + abs(spot.fire)))
    return 0.45**gap * (bite / len(meal) + 0.53 * spot.wards) + again


def shooting(night, kind, spot):
    """Shooters want many bees to pass through their reach, a wall ahead of them, and a long life."""
    (near, far, wide), row, left, place, value = REACH[kind], night.lanes[spot.tunnel].spots, night.left, spot.place, 0
    life, top = max(1, min(left, spot.life + 1.22 + 0.51 * (left - spot.life))), min(5, place + far)
    for lane in night.lanes[max(0, spot.tunnel - wide) : spot.tunnel + wide + 1]:
        work = 0
        for bee in lane.bees:
            shots, wait = min(bee.top, top) - max(0, place + near) + 1, max(0, bee.place - top)
            if shots > 0 and wait < left:
                finishes = bee.excess > -0.28 and bee.excess <= shots * CARDS[kind].fire + 0.15
                work += bee.danger * (min(shots, bee.bulk) + 2.47 * finishes + 0.032) * 0.67**wait
        value += 3 * work * life / (abs(work) + 1.06 * life)
    value *= 1 - 0.002 * sum(other.cover for other in row[place + 1 : top + 1]) - 0.026 * spot.fire
    value *= 0.6 ** sum(ant.kind == kind and kind in ("slow", "stun", "scary", "graffiti") for ant in night.ants)
    burnt = 0.78 * (kind == "laser") * sum(len(other.ants) for other in row[place + 1 :])
    return value - burnt - (0.28, 0.11, 0.22, 1.63, 0.81, 0.49)[place] * left / 10


def trick(night, kind, spot):
    bees = [bee for bee in night.bees if bee.here and (bee.tunnel == spot.tunnel or kind in ("banger", "brain-freeze"))]
    if kind in ("toll", "pep-talk"):
        return len(bees) if kind == "toll" else spot.helped + 0.31 * spot.fire * len(bees)
    if kind in ("swat", "banger"):
        blast = [bee for bee in bees if abs(bee.tunnel - spot.tunnel) <= 1 and abs(bee.place - spot.place) <= 1]
        hit = blast if kind == "banger" else [bee for bee in bees if bee.place == spot.place][:1]
        return sum(bee.danger * (1.5 + 1.12 * (bee.armor <= 2 + (kind == "swat"))) for bee in hit)
    if kind == "spill":
        ahead = [bee for bee in night.lanes[spot.tunnel].bees if bee.place > spot.place and bee.kind != "hornet"]
        return sum(bee.danger for bee in ahead) * (1 + 0.27 * spot.fire + 0.05 * spot.place) * (spot.place < 5)
    delay = 2 if kind == "sneeze" else 1
    return sum(bee.danger * min(delay, 5.4 - bee.place) * (0.37 + 0.98 / max(delay, bee.slack)) for bee in bees)
