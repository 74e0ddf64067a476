"""A fixed recipe for a school week, with no search: be Moose, and hang the best trash on the Short ant.

A Short hits every bee in its reach, so its gear works on a whole crowd, and with glue it stuns the crowd for good.
At night each card is rated in each place from a tally of armor against fire. No move or turn is played ahead.
The numbers were tuned only on seeds 0 to 499.

recess sim fair.year-8 --bot tools/recipes/school_swot.py --blind --games 80 --seed 500
"""

from functools import cache
from itertools import combinations
from math import prod
from types import SimpleNamespace as Record

import recess
from recess.bots.expedition import thrifty_step
from recess.bots.yard import step_with_bonuses
from recess.engine.rng import Rng


def table(text):
    return dict(zip(text.split()[::2], map(float, text.split()[1::2]), strict=True))


CONTENT = recess.load()
K = Record(**table("harvest 0.45 bar 0.04 doom 0.5 urgent 0.9 part 0.9 back 0.15 spare 0.3 delay 1 save 0.5"))
# Damage, nearest place, farthest place, and whether it hits all in its reach.
GUNS = {"short": (1, 0, 1, 1), "tank": (1, 0, 0, 1), "ninja": (2, 0, 0, 1), "laser": (2.5, 0, 7, 1)}
GUNS |= {"catapult": (0.6, 1, 7, 1), "sparky": (0.5, 0, 2, 1), "long": (1, 2, 7, 0), "prefect": (1.6, 0, 2, 0)}
GUNS |= dict.fromkeys(("thrower", "scuba", "queen", "stinker", "juggler", "lookout"), (1, 0, 3, 0))
RECRUITS = table("""sneeze 9 spill 8 hungry 7 brain-freeze 7 laser 6 sapper 8 fire 7 ninja 6 banger 6 toll 7 piggy 6
doorman 5 queen 4 hypnotist 4 catapult 3 bodyguard 3 conductor 3 swat 3 wall 2""")
STICKERS = table("""good-arm 10 team-player 8 wet-floor 9 second-helpings 8 early-riser 5 finisher 5 best-dressed 9
domino-champion 7 catching 5 show-off 6 big-spender 4 sticky-note 4 healthy-breakfast 6 green-fingers 5 brave-patient 6
swimming-badge 5 went-out-with-a-bang 5 small-but-mighty 3 angry-farmer 3 grand-entrance 2 cave-scout 2 prickly 2""")
RULES = table("""rain -1 supply-teacher 2 show-and-tell -1 jumble-sale 1 heatwave -1 half-day 2 building-work 2
packed-lunch 2 sports-day -1 treacle-pudding 1 field-trip 1""")
GIFTS = table("early-night 1 pocket-money 2 nurse 2 lost-property 1.5 good-work 2 new-classmate 0.5")
GANGS = table("sports-day -3 siege -2 air-show -1.5 burglars -1 mining -1 canteen 1 field-trip 1")
# What the Shorts leave goes to these, best first.
SPARES = dict(row.split(":") for row in """\
harvester: optiplex gnu-compiler whoopee-cushion used-gum drawing-pins plaster party-popper nesting-doll
brain-freeze: alarm-clock gnu-compiler|sneeze: alarm-clock gnu-compiler|spill: alarm-clock
hungry: watering-can wookie-hair alarm-clock digital-watch battery drinking-straw plaster
cactus: whoopee-cushion used-gum plutonium living-toad plaster drawing-pins cpp-text alarm-clock dead-cat tire-iron
tank: used-gum false-teeth bracelet cpp-text tire-iron plaster drawing-pins gold-star magnifying-glass dolphin-liver\
""".replace("|", "\n").splitlines())  # fmt: skip
WANTED = table("""optiplex 12 whoopee-cushion 12 used-gum 10 plutonium 6 living-toad 6 plaster 6 drawing-pins 7
alarm-clock 5 gnu-compiler 5 cpp-text 3 tire-iron 3 nesting-doll 3 party-popper 3 bracelet 4 hairspray 6 nutcracker 3
drinking-straw 5 glasses 8 watering-can 6 cigarette-butt 4""")
COSTS = table("""glue 2 watering-can 3 mustang 3 cigarette-butt 1 magnifying-glass 1 battery 1 boxing-glove 1 oatmeal 1
barney 2 plutonium 2 living-toad 1 gnu-compiler -1 gold-star 0 bracelet 0 nutcracker 0 glasses 0 drinking-straw 0""")
PERKS = table("""glue 4.5 hairspray 1.9 boxing-glove 1.35 wookie-hair 1.3 battery 1.2 oatmeal 1.35 plaster 1.15
used-gum 1.3 whoopee-cushion 1.4 drawing-pins 1.2 tire-iron 1.1 party-popper 1.1 alarm-clock 1.1 cpp-text 1.02
vitamin-c 1.02 dried-lizard 1.03 barney 1.6 yo-yo 1.05 plutonium 1.4 living-toad 1.2""")


def choose(game):
    state, moves = game.state(), game.moves()
    if (phase := state["phase"]) == "workbench":
        return shop(state, moves) or outfit(state, moves) or "next"
    if len(moves) == 1 or phase == "enrolment":
        return "be moose" if "be moose" in moves else moves[0]
    if phase == "morning":
        return max(moves, key=lambda move: appeal(state, state["timetables"][int(move[-1])]))
    if phase == "recess":
        return step_with_bonuses(state["stage"], wishes(state), Rng.stream(state["turn"], "swot"))
    if phase == "recruiting":
        return max(moves, key=lambda move: RECRUITS.get(move.split()[1], 0))
    return thrifty_step(state["stage"], CONTENT).moves[0] if phase == "mountain" else defend(state, moves)


def appeal(state, day):
    gift, load = day["gift"], sum(bee["count"] * (bee["armor"] + 2) for bee in day["tonight"]["bees"])
    load -= sum(7 * wishes(state)[id] for id in gift["trash"]) + sum(13 * STICKERS.get(s, 0) for s in gift["stickers"])
    return RULES.get(day["rule"], 0) + GANGS.get(day["gang"], 0) + GIFTS[gift["reward"]] - load / 40


def gun(kind, gear, stickers):
    damage, near, far, area = GUNS.get(kind, (0, 0, 0, 1))
    has = {*gear, *stickers}.__contains__
    if damage:
        held = has("glue") or has("hairspray") or 0.6 * has("wet-floor")
        damage += has("cigarette-butt") + 0.8 * has("magnifying-glass") + 0.6 * has("gold-star")
        damage += 0.8 * has("bracelet") + 0.6 * has("team-player") + held * (2 * has("nutcracker") + has("sticky-note"))
        far = (7 if has("glasses") else far) + has("drinking-straw") + 2 * has("good-arm") * (0 < far < 7)
    damage *= (1 + has("mustang")) * (1 + 0.8 * has("hairspray")) * (1 + 0.3 * has("wet-floor"))
    return Record(damage=damage, near=near, far=far, area=area, wide=has("watering-can"), lock=has("glue"), has=has)


@cache
def outfit_merit(gear, stickers):
    shot, cost = gun("short", gear, stickers), 3 + sum(COSTS.get(id, 0) for id in gear)
    cost -= 2 * (len(gear) > 1 and "best-dressed" in stickers)
    power = shot.damage * min(5.5, shot.far + 1) * (1 + 1.4 * shot.wide) / (1 + 0.8 * shot.has("hairspray"))
    return power ** (0.6 if shot.lock else 1) * prod(PERKS.get(id, 1) for id in gear) / (cost + 2) * (1 + shot.lock)


def best_outfit(owned, state):
    pool = sorted(set(owned) & {*PERKS, *COSTS})
    outfits = (gear for size in range(state["slots"] + 1) for gear in combinations(pool, size))
    return max((outfit_merit(gear, tuple(state["stickers"])), gear) for gear in outfits)


def wishes(state):
    """What one more piece of each kind of trash is worth, in lunch money."""
    now, worn = best_outfit(state["owned"], state)
    gains = {id: best_outfit([*worn, id], state)[0] / now - 1 for id in state["trash"]}
    return {id: 40 * gain + WANTED.get(id, 0) * (id not in state["owned"]) for id, gain in gains.items()}


def shop(state, moves):
    wish, stickers, money = wishes(state), state["stickers"], state["money"]
    worst = min(stickers, key=lambda id: STICKERS.get(id, 0), default=None)
    if len(stickers) > state["sticker_slots"]:
        return f"peel {worst}"
    for id in state["stash"]:
        useful = id in PERKS | COSTS or any(id in text for text in SPARES.values())
        if state["owned"].count(id) > 1 + useful or not (useful or CONTENT.trash[id].on):
            return f"sell {id}"
    lost = STICKERS.get(worst, 0) if len(stickers) == state["sticker_slots"] else 0
    wares = [ware.values() for ware in state["shop"]["stock"] if ware["price"] <= money]
    wish |= {id: 4 * (STICKERS.get(id, 0) - lost) for id in state["album"]}
    bargain, move = max(((wish[id] / price, f"buy {kind} {id}") for kind, id, price in wares), default=(0, None))
    if bargain > (1.1 if state["day"] < 4 else 0.3):
        return move
    reserve = 12 if max(wish.values()) > 30 or state["day"] == 4 else 24
    return "restock" if money >= state["shop"]["restock"] + reserve else None


def outfit(state, moves):
    left, plan = list(state["owned"]), {"short": best_outfit(state["owned"], state)[1]}
    worn = {ant["kind"]: ant["gear"] for ant in state["ants"]}
    for kind in ("short", *SPARES):
        if kind in worn:
            plan.setdefault(kind, [id for id in SPARES.get(kind, "").split() if id in left][: state["slots"]])
            for id in plan[kind]:
                left.remove(id)
    changes = [f"unfit {id} {kind}" for kind in worn for id in worn[kind] if id not in plan.get(kind, ())]
    changes += [f"fit {id} {kind}" for kind in plan for id in plan[kind]]
    return next((move for move in changes if move in moves), None)


def defend(state, moves):
    night, food, offers = survey(state), state["stage"]["food"], []
    for card in state["stage"]["cards"]:
        kind, cost = card["kind"], card["cost"]
        if card["ready_in"] <= (kind == "short") and cost <= food + 2 * night.income:
            gain, move = max(offer(night, kind, spot) for lane in night.lanes for spot in lane.spots)
            if gain > K.bar * cost * (food < 10) * (night.left > 3):
                offers.append((gain / (cost + 1), cost, card["ready_in"], move))
    for _, cost, wait, move in sorted(offers, reverse=True):
        if cost <= food and not wait and move in moves:
            return move
        food = min(food, food + K.save * night.income - cost)  # Save up for the better bargain.
    return "end"


def survey(state):
    """Each place's fire, and for each bee the armor that this leaves it and the turns that it has to spare."""
    stage, members = state["stage"], {ant["kind"]: ant for ant in state["ants"]}
    left, ants, lanes = stage["dawn"] - stage["turn"], [Record(**ant) for ant in stage["ants"]], []
    guns = {kind: gun(kind, members.get(kind, {}).get("gear", ()), state["stickers"]) for kind in {*members, "larva"}}
    bees = [Record(**bee, top=bee["place"]) for bee in stage["bees"] if "hauling" not in bee["statuses"]]
    for wave in stage["waves"]:  # A bee in the hive counts as one place further out for each turn that it waits.
        top = wave["place"] - 2 * (wave["kind"] == "skydiver")
        place = top + 1 + wave["turn"] - stage["turn"]
        bees += [Record(**wave | {"place": place}, top=top, statuses={}) for _ in range(wave["count"])]
    for tunnel, row in enumerate(stage["map"]):
        own = sorted((bee for bee in bees if bee.tunnel == tunnel), key=lambda bee: bee.place)
        spots = [Record(tunnel=tunnel, place=n, mark=mark, fire=0, lock=False) for n, mark in enumerate(row)]
        lanes.append(lane := Record(bees=own, spots=spots, thin=1 / max(1, len(own) / 2.5)))
        for ant in ants:
            if abs(ant.tunnel - tunnel) <= (shot := guns[ant.kind]).wide:
                for spot in spots[ant.place + shot.near : ant.place + shot.far + 1]:
                    spot.fire += shot.damage * (1 if shot.area else lane.thin)
                    spot.lock |= shot.lock
        for bee in own:
            boss, hornet, bee.free = bee.kind == state["boss"], bee.kind == "hornet", bee.kind in ("hornet", "boss")
            bee.seen = min(bee.top, 2) if bee.kind == "burrower" and bee.place > 5 else bee.top
            bee.seen -= min(bee.seen, bee.statuses.get("underground", 0))
            bee.pace, bee.stings = 2 if boss else 0.5 if hornet else 1, bee.kind != "shadow"
            bee.bulk = bee.armor + 3 * (bee.kind == "bin-lid") + (bee.kind in ("swarm", "matron"))
            bee.need = bee.bulk - bee.pace * sum(spot.fire for spot in spots[: bee.seen + 1])
            bee.early = left - bee.place - (bee.pace - 1) * bee.top - bee.statuses.get("slow", 0) // 2
            bee.held = max((s.place for s in spots[: bee.seen + 1] if s.lock and not bee.free), default=-1)
            bee.weight = (1 if bee.need > 0 else K.spare * 0.7**-bee.need) * (0.05 if bee.held >= 0 else 1)
            bee.weight *= (1 + 2 * boss) * K.urgent**bee.place * (1 if bee.early > 0 else 0.02)
    income = stage["income"] + sum(ant.kind == "harvester" or guns[ant.kind].has("oatmeal") for ant in ants)
    return Record(left=left, lanes=lanes, guns=guns, members=members, income=income, ants=ants)


def relief(bee, damage, delay=0):
    share = damage / max(1, bee.need) + K.delay * delay / max(1, bee.early)
    return bee.weight * (1 if share >= 1 else K.part * share)


def offer(night, kind, spot):
    """A card's worth in a place, and the move that starts on it."""
    move, shot = f"deploy {kind} {spot.tunnel} {spot.place}", night.guns[kind]
    if CONTENT.ants[kind].trick:
        return trick(night, kind, spot), move
    swims = kind in ("scuba", "queen") or shot.has("dried-lizard") or shot.has("swimming-badge")
    there = [ant.kind for ant in night.ants if (ant.tunnel, ant.place) == (spot.tunnel, spot.place)]
    if (spot.mark == "~" and not swims) or (kind == "queen" and any(ant.kind == kind for ant in night.ants)):
        return 0, "end"
    if all((old in ("tank", "bodyguard")) != (kind in ("tank", "bodyguard")) for old in there):
        return worth(night, kind, spot), move
    if kind == "short" and len(there) == 1 and there[0] not in GUNS:
        return 0.7 * worth(night, kind, spot) - 0.6, f"remove {spot.tunnel} {spot.place}"
    return 0, "end"


def worth(night, kind, spot):
    shot, lane, place, value = night.guns[kind], night.lanes[spot.tunnel], spot.place, 0
    has, armor = shot.has, night.members[kind]["armor"] * (1 + shot.has("plaster"))
    coming = [bee for bee in lane.bees if bee.top >= place > bee.held or bee.place == place]
    ahead = [other.fire + shot.damage * (other.place <= place + shot.far) for other in lane.spots]
    alive = [bee for bee in coming if bee.bulk > bee.pace * sum(ahead[place : bee.seen + 1])]
    killers = [bee for bee in alive if bee.stings and not has("wookie-hair") and (bee.free or not shot.lock)]
    for other in night.lanes[max(0, spot.tunnel - shot.wide) : spot.tunnel + shot.wide + 1] if shot.damage else ():
        for bee in other.bees:
            shots = max(0, min(bee.seen, place + shot.far) - place - shot.near + 1) * bee.pace
            lasts = K.doom ** (sum(killer.place < bee.place - shot.far for killer in killers) / armor**0.5)
            damage = shots * shot.damage * (1 if shot.area else other.thin)
            lock = shot.lock and not bee.free and shots and 99 - 96 * (shots == 1 and bee.place > place)
            value += lasts * relief(bee, damage, lock)
    if kind == "harvester" or has("oatmeal"):
        life = min(night.left - 4, killers[0].place - place + 1 if killers else 99)
        value += K.harvest * max(0, life - 1) * (1 + has("optiplex")) * 0.8 ** (night.income - 2)
    if alive:
        gap, crowd = alive[0].place - place, [bee for bee in alive if bee.place == alive[0].place]
        near = [bee for bee in lane.bees if abs(bee.place - alive[0].place) <= 1]
        stingers = sum(bee.stings for bee in crowd) * (not has("wookie-hair"))
        stings = armor if has("cpp-text") else (armor + 1) // 2
        blast = 3 * (kind == "fire") + 6 * (kind == "sapper" and gap >= 2) + has("drawing-pins") + 4 * has("plutonium")
        blast += (kind == "cactus") * min(1, stings / len(crowd))
        hold = (stings * (1 + 2 * (kind == "doorman")) / stingers if stingers else 0) + 2 * has("used-gum")
        push = 2 * (has("whoopee-cushion") and stingers > 0) * (1 + has("plaster"))
        drop = sum(relief(bee, blast + (hold + push) * spot.fire, hold + push) for bee in crowd)
        drop += sum(relief(bee, 4 * has("plutonium") + push * spot.fire, push) for bee in near if bee not in crowd)
        drop += (kind in ("hungry", "hypnotist") or has("living-toad")) * crowd[0].weight * (1 + 1.5 * shot.wide)
        value += (drop + 0.5 * (kind == "piggy" and stingers > 0)) * 0.6**gap
    return value - K.back * place * (kind == "short") + 0.01 * (spot.tunnel == 1)


def trick(night, kind, spot):
    bees = [bee for lane in night.lanes for bee in lane.bees if bee.place == bee.top]
    own, spots = [bee for bee in bees if bee.tunnel == spot.tunnel], night.lanes[spot.tunnel].spots
    if kind == "spill":
        ahead = [bee for bee in night.lanes[spot.tunnel].bees if bee.top > spot.place and not bee.free]
        return sum(relief(bee, 2 * spot.fire, 2) for bee in ahead) * (spot.mark == ".")
    if kind == "sneeze":
        return sum(relief(bee, 2 * spots[bee.place].fire, min(2, len(spots) - 1 - bee.place)) for bee in own) - 0.5
    if kind == "banger":
        return sum(relief(b, 2) for b in bees if abs(b.tunnel - spot.tunnel) <= 1 and abs(b.place - spot.place) <= 1)
    swat = max((relief(bee, 3) for bee in own if bee.place == spot.place), default=0)
    freeze = sum(relief(bee, spots[bee.place].fire, 1) for bee in bees if not bee.free)
    return {"swat": swat, "brain-freeze": freeze, "toll": 0.3 * min(5, len(own)) * (len(own) > 1)}.get(kind, 0)
