"""A fixed recipe for a school week, with no search: hold the bees up until dawn, whole crowds at a time.

Each card with its gear has a rough profile, from which pupils, recruits and trash are rated. At night each bee needs
so much damage or so much delay, and a card is worth the share of that which it brings. No move is played ahead.
The numbers were tuned only on seeds 0 to 499.

recess sim fair.year-8 --bot tools/recipes/school_swot.py --blind --games 80 --seed 500
"""

from functools import cache
from itertools import combinations
from math import ceil
from types import SimpleNamespace as Record

import recess
from recess.bots.expedition import thrifty_step
from recess.bots.yard import step_with_bonuses
from recess.engine.rng import Rng


def table(text):
    return dict(zip(text.split()[::2], map(float, text.split()[1::2]), strict=True))


CONTENT = recess.load()
ALL = 99
KNOBS = table("""harvest 0.7 fade 0.8 bar 0.04 urgent 0.8 part 0.8 spare 0.35 save 0.5 gap 0.7 damage 0.7
hope 0.55 wish 40 buy 0.8 reserve 6 load 25 sticker 3""")
K = Record(**KNOBS)
# Damage, nearest place, farthest place, and targets in each tunnel.
GUNS = {"short": (1, 0, 1, 3), "tank": (1, 0, 0, ALL), "ninja": (2, 0, 0, ALL), "laser": (2, 0, 3, ALL)}
GUNS |= {"catapult": (0.8, 1, 7, 2.5), "sparky": (1, 0, 2, 3), "long": (1, 2, 7, 1), "prefect": (1.5, 0, 2, 1)}
GUNS |= {"juggler": (1, 0, 2, 1), "lookout": (1, 0, 7, 0.4), "graffiti": (0.2, 0, 7, 1), "stinker": (2, 0, 3, 1)}
GUNS |= dict.fromkeys(("thrower", "scuba", "queen"), (1, 0, 3, 1))
GUNS |= dict.fromkeys(("slow", "stun", "scary"), (0, 0, 3, 1))
TRICKS = table("sneeze 2.6 brain-freeze 5.5 spill 3.2 banger 3.2 swat 0.5 toll 0.5 pep-talk 0.1")  # In bees stopped.
PUPILS = table("possum 0.3 ralph 0.3")
STICKERS = table("""good-arm 7 team-player 6 wet-floor 10 second-helpings 9 early-riser 10 finisher 4 best-dressed 7
domino-champion 5 catching 5 show-off 3 big-spender 3 sticky-note 4 healthy-breakfast 6 green-fingers 5 brave-patient 7
swimming-badge 4 went-out-with-a-bang 5 small-but-mighty 5 angry-farmer 3 grand-entrance 4 cave-scout 3 prickly 2
natural-talent 4 recycling-monitor 3 heavy-lifter 3 giant-killer 2 class-clown 1""")
RULES = table("""rain 0 supply-teacher 1 show-and-tell 0 jumble-sale 1 heatwave -3 half-day 3 building-work 3
packed-lunch 1 sports-day 0 treacle-pudding 2 picture-day 1 sponsored-swat -1""")
GIFTS = table("early-night 0.5 pocket-money 2 nurse 0 lost-property 0.5 good-work 0 new-classmate 0")
GANGS = table("sports-day -8 siege -2.5 air-show -2.5 burglars -1 band -4")
COSTS = table("""glue 2 watering-can 3 calculus-text 3 cigarette-butt 1 magnifying-glass 1 battery 1 boxing-glove 1
oatmeal 1 plutonium 2 living-toad 1 gnu-compiler -1 optiplex 1 helicopter-rotor 1 mustang 1""")
ARMOR = table("tire-iron 2 vitamin-c 1 dolphin-liver 1")
GEAR = {*COSTS, *ARMOR, "hairspray", "glasses", "drinking-straw", "nutcracker", "bracelet", "gold-star", "used-gum"}
GEAR |= {"dead-cat", "wookie-hair", "cpp-text", "plaster", "whoopee-cushion", "drawing-pins", "alarm-clock"}
GEAR |= {"party-popper", "nesting-doll", "old-sandwich"}
WANTED = table("calculus-text 12 glue 5 hairspray 8 alarm-clock 8 whoopee-cushion 5 lunch-ticket 8 mousetrap 3")
PATCHES = CONTENT.definitions["colony"]["night"].ant_patches


def choose(game):
    state, moves = game.state(), game.moves()
    if (phase := state["phase"]) == "workbench":
        return shop(state, moves) or outfit(state, moves) or "next"
    if len(moves) == 1:
        return moves[0]
    if phase == "enrolment":
        return "be " + max(state["pupils"], key=lambda pupil: promise(state, pupil))
    if phase == "morning":
        return max(moves, key=lambda move: appeal(state, state["timetables"][int(move[-1])]))
    if phase == "recess":
        return step_with_bonuses(state["stage"], wishes(state), Rng.stream(state["turn"], "swot"))
    if phase == "recruiting":
        return "recruit " + max(state["offers"], key=lambda kind: welcome(state, kind))
    return thrifty_step(state["stage"], CONTENT).moves[0] if phase == "mountain" else defend(state, moves)


def gun(damage=0, near=0, far=0, targets=ALL, wide=0, slow=0, stun=0, shove=0):
    return Record(**locals())


def main_gun(kind, has):
    damage, near, far, targets = GUNS[kind]
    damage += has("cigarette-butt") + 0.9 * has("magnifying-glass") + 0.3 * has("gold-star")
    slow = 1.5 if kind == "slow" else has("hairspray")
    stun = kind == "stun" or has("glue")
    if kind in ("catapult", "stinker"):  # Neither hits the same bee in every turn.
        slow, stun = 0.3 * slow, 0.3 * stun
    damage += 0.6 * has("bracelet") + 0.5 * has("team-player")
    damage += bool(slow or stun or kind == "scary") * (1.5 * has("nutcracker") + has("sticky-note") * (damage > 0))
    near, far = (0, 7) if has("glasses") else (near, far)
    far += has("drinking-straw") + 2 * has("good-arm") * CONTENT.ants[kind].has("throws-leaves")
    targets = ALL if has("calculus-text") else (targets + has("battery")) * (1 + has("mustang"))
    wide = kind in ("juggler", "lookout", "graffiti") or has("watering-can")
    shove = 3 * (kind == "scary") + 0.3 * has("boxing-glove")
    return gun(damage * (1 + has("mustang") * (targets == ALL)), near, far, targets, wide, slow, stun, shove)


@cache
def profile(kind, gear, stickers, heavy):
    """What a card does, in round numbers."""
    has = {kind, *gear, *stickers}.__contains__
    plain, patch = CONTENT.ants[kind], PATCHES.get(kind, {})
    card = Record(kind=kind, has=has, guns=[main_gun(kind, has)] if kind in GUNS else [])
    card.cost = patch.get("cost", plain.cost) * (1 + 0.5 * has("mustang")) + sum(COSTS.get(id, 0) for id in gear)
    card.cost = max(0, card.cost - 2 * (len(gear) > 1 and has("best-dressed")))
    card.recharge = patch.get("recharge", plain.recharge or 3) - 2 * has("alarm-clock")
    card.recharge += 2 * (len(gear) > 1 and heavy) - (not gear and has("natural-talent"))
    card.recharge = max(1, card.recharge - 2 * (kind in TRICKS and has("class-clown")))
    armor = patch.get("armor", plain.armor) + sum(ARMOR.get(id, 0) for id in gear) + has("swimming-badge")
    armor += 2 * (has("small-but-mighty") and card.cost <= 2)
    card.blocks = not (has("wookie-hair") or kind == "ninja")
    card.stings = (armor if has("cpp-text") else ceil(armor / 2)) + has("plaster") + 1.5 * has("nesting-doll")
    card.stings = (card.stings + 2 * has("nanny")) * card.blocks
    deaths = (1 + 0.5 * has("plaster")) * card.blocks
    card.blast = deaths * (3 * has("fire") + has("went-out-with-a-bang")) + 0.5 * has("drawing-pins")
    card.bomb = 4 * has("plutonium") * card.blocks + has("party-popper")
    card.push = 2 * has("whoopee-cushion") * deaths
    card.thorns = has("cactus") + 2.5 * has("old-sandwich")
    card.meals = (has("hungry") or has("living-toad")) * (1 if card.blocks else 2) + has("hypnotist") * deaths
    card.food = (has("harvester") or has("oatmeal")) + has("optiplex")
    extras = {"used-gum": gun(slow=1.5), "dead-cat": gun(shove=2, targets=1), "helicopter-rotor": gun(damage=1)}
    for shot in (extras[id] for id in gear if id in extras):
        shot.far, shot.wide = has("drinking-straw"), has("watering-can")
        card.guns.append(shot)
    return card


def gun_merit(card, shot, armor):
    """The bees that it stops in a night."""
    places = min(6, shot.far + 1) - shot.near
    turns = 8 if not card.blocks else min(8, 0.7 + card.stings / 3 + 1.5 * min(shot.far, 4))
    lanes = 1 + 1.8 * shot.wide
    if shot.targets == ALL and shot.stun == 1:
        return lanes * (13 + shot.damage)
    if shot.targets == ALL and (shot.slow >= 1 or shot.shove) and turns > 2:
        delay = bool(shot.slow) * (places + 0.5) + shot.shove
        return lanes * min(11 + shot.damage, 1.3 * turns * (delay / 5.5 + 2 * places * shot.damage / armor))
    hit = 0.8 * shot.damage / armor + (shot.slow + shot.stun + shot.shove) / 4.5
    return lanes * min(9, turns * min(shot.targets, 1.4 * places) * min(1, hit))


@cache
def merit(kind, gear, stickers, heavy, armor):
    """The bees that a card stops for its price, weighed by how often it can be played."""
    card = profile(kind, gear, stickers, heavy)
    if kind in TRICKS:
        bees = TRICKS[kind] + 0.5 * card.has("party-popper")
    else:
        bees = sum(gun_merit(card, shot, armor) for shot in card.guns) + 1.1 * card.food + card.meals
        bees += card.stings * ((1 + 2 * card.has("doorman")) / 4.5 + card.thorns / armor)
        bees += (2.2 * card.blast + 3.5 * card.bomb + 6 * (kind == "sapper")) / armor
        bees += 0.9 * card.push + 0.8 * (kind == "piggy")
    copies = min(1 + 8 / card.recharge, 20 / max(1, card.cost), 1 if kind == "queen" else 9)
    return min(45, bees * copies) / 10 * (bees / (card.cost + 2)) ** 0.9


@cache
def fits(id, kind):
    if kind in TRICKS:
        return id in ("alarm-clock", "gnu-compiler", "party-popper")
    need, ant = CONTENT.trash[id].fits, CONTENT.ants[kind]
    return id in GEAR and (not need or (kind in GUNS if need == "attacks" else ant.has(need)))


def best_outfit(kind, trash, *rules):
    return best_of(kind, tuple(id for id in trash if fits(id, kind)), *rules)


@cache
def best_of(kind, pool, slots, *twists):
    """The best gear for one card, and what it adds."""
    outfits = (gear for size in range(min(3, slots) + 1) for gear in combinations(pool, size))
    gear = max(outfits, key=lambda gear: merit(kind, gear, *twists))
    return merit(kind, gear, *twists) - merit(kind, (), *twists), gear


@cache
def share_out(kinds, owned, slots, *twists):
    """The card that gains most chooses first. Gives the colony's strength, and the gear of each kind."""
    left, plan = list(owned), {}
    while waiting := [kind for kind in kinds if kind not in plan]:
        pool = tuple(sorted(set(left) & GEAR))
        (_, gear), kind = max((best_outfit(kind, pool, slots, *twists), kind) for kind in waiting)
        plan[kind] = gear
        for id in gear:
            left.remove(id)
    merits = sorted((merit(kind, plan[kind], *twists) for kind in kinds), reverse=True)
    return sum(value * 0.75**rank for rank, value in enumerate(merits)), plan


def twists_of(state):
    """The stickers, whether gear is heavy, and about how much armor a bee has."""
    return tuple(state["stickers"]), "hardship.heavy-bags" in state["twists"], 6 + state["day"]


def colony(state, ants=(), trash=()):
    kinds = (*(ant["kind"] for ant in state["ants"]), *ants)
    owned = tuple(sorted(id for id in (*state["owned"], *trash) if id in GEAR))
    return share_out(kinds, owned, state["slots"], *twists_of(state))


def dream(state, kinds):
    """The most that two pieces of this week's trash could add to one of these cards."""
    return max(best_outfit(kind, tuple(state["trash"]), 2, *twists_of(state))[0] for kind in kinds)


def promise(state, pupil):
    kinds = tuple(state["colonies"][pupil])
    return PUPILS.get(pupil, 0) + share_out(kinds, (), 0, *twists_of(state))[0] + K.hope * dream(state, kinds)


def welcome(state, kind):
    return colony(state, ants=[kind])[0] - colony(state)[0] + K.hope * dream(state, [kind]) * (4 - state["day"]) / 8


def wishes(state):
    """What one more piece of each kind of trash is worth, in lunch money."""
    now = colony(state)[0]
    gains = {id: (colony(state, trash=[id])[0] - now) * 3 / (now + 1) for id in state["trash"]}
    early = state["day"] < 4
    return {id: K.wish * gain + early * WANTED.get(id, 0) * (id not in state["owned"]) for id, gain in gains.items()}


def sticker_worth(state, id):
    tricks = sum(TRICKS.get(ant["kind"], 0) for ant in state["ants"])
    return K.sticker * (STICKERS.get(id, 0) + (id == "class-clown") * 2.5 * tricks)


def appeal(state, day):
    gift, wish = day["gift"], wishes(state)
    load = sum(bee["count"] * (bee["armor"] + 2) for bee in day["tonight"]["bees"])
    goods = sum(wish[id] for id in gift["trash"]) + sum(sticker_worth(state, id) for id in gift["stickers"])
    goods += sum(15 * welcome(state, kind) for kind in gift["ants"])
    goods += 7 * (gift["reward"] == "nurse") * min(3, state["full_hearts"] - state["hearts"])
    gifts = (GIFTS[gift["reward"]] + goods / 7) * (1 if state["day"] < 4 else 0.5)
    return RULES.get(day["rule"], 0) + GANGS.get(day["gang"], 0) + gifts - load / K.load


def shop(state, moves):
    wish, stickers, money, last = wishes(state), state["stickers"], state["money"], state["day"] == 4
    worst = min(stickers, key=lambda id: sticker_worth(state, id), default=None)
    if len(stickers) > state["sticker_slots"]:
        return f"peel {worst}"
    worn = [id for gear in colony(state)[1].values() for id in gear]
    for id in state["stash"]:
        kept = worn.count(id) + (id in GEAR and not last)
        if state["owned"].count(id) > kept and not CONTENT.trash[id].on:
            return f"sell {id}"
    lost = sticker_worth(state, worst) if len(stickers) == state["sticker_slots"] else 0
    wish |= {id: sticker_worth(state, id) - lost for id in state["album"] if id not in stickers}
    wares = [ware for ware in state["shop"]["stock"] if ware["price"] <= money]
    deals = [(wish.get(ware["id"], 0) / ware["price"], f"buy {ware['kind']} {ware['id']}") for ware in wares]
    bargain, move = max(deals, default=(0, None))
    if bargain > (0.2 if last else K.buy):
        return move
    reserve = 12 if last or max(wish[id] for id in state["trash"]) > 30 else 12 + K.reserve
    return "restock" if money >= state["shop"]["restock"] + reserve else None


def outfit(state, moves):
    plan = colony(state)[1]
    worn = {ant["kind"]: ant["gear"] for ant in state["ants"]}
    changes = [f"unfit {id} {kind}" for kind in worn for id in worn[kind] if id not in plan[kind]]
    changes += [f"fit {id} {kind}" for kind in plan for id in plan[kind]]
    return next((move for move in changes if move in moves), None)


def defend(state, moves):
    night, food, offers = survey(state), state["stage"]["food"], []
    for card in state["stage"]["cards"]:
        kind, cost = card["kind"], card["cost"]
        if not card["ready_in"] and cost <= food + 2 * night.income:
            gain, move = max(offer(night, kind, spot) for lane in night.lanes for spot in lane.spots)
            if gain > K.bar * cost * (food < 10) * (night.left > 3):
                offers.append((gain / (cost + 1), cost, move))
    for _, cost, move in sorted(offers, reverse=True):
        if cost <= food and move in moves:
            return move
        food = min(food, food + K.save * night.income - cost)  # Save up for the better bargain.
    return "end"


def survey(state):
    """For each bee, the damage or else the delay that it still needs after the ants that stand."""
    stage, gear = state["stage"], {ant["kind"]: tuple(ant["gear"]) for ant in state["ants"]}
    night = Record(left=stage["dawn"] - stage["turn"], ants=[Record(**ant) for ant in stage["ants"]], lanes=[])
    twists = twists_of(state)[:2]
    night.cards = {kind: profile(kind, gear.get(kind, ()), *twists) for kind in {*gear, "larva", "short"}}
    night.income = stage["income"] + sum(night.cards[ant.kind].food for ant in night.ants)
    treacle = {(spot["tunnel"], spot["place"]) for spot in stage["ground"] if spot["kind"] == "treacle"}
    bees = [Record(**bee, top=bee["place"], wait=0) for bee in stage["bees"] if "hauling" not in bee["statuses"]]
    for wave in stage["waves"]:
        top, wait = wave["place"] - 2 * (wave["kind"] == "skydiver"), 1 + wave["turn"] - stage["turn"]
        bees += [Record(**wave, top=top, wait=wait, statuses={}) for _ in range(wave["count"])]
    for tunnel, row in enumerate(stage["map"]):
        spots = [Record(tunnel=tunnel, place=n, wet=mark == "~", stay=1) for n, mark in enumerate(row)]
        for spot in spots:
            spot.stay += (tunnel, spot.place) in treacle or 0.6 * ((tunnel, spot.place + 1) in treacle)
        for ant in night.ants:
            for shot in night.cards[ant.kind].guns:
                if shot.targets == ALL and abs(ant.tunnel - tunnel) <= shot.wide and (shot.stun or shot.far):
                    for spot in spots[ant.place + shot.near : ant.place + shot.far + 1]:
                        spot.stay = max(spot.stay, 20 if shot.stun == 1 else 1 + min(1, shot.slow + shot.stun))
        own = [size_up(bee, spots, night.left, state["boss"]) for bee in bees if bee.tunnel == tunnel]
        night.lanes.append(Record(spots=spots, bees=sorted(own, key=lambda bee: bee.top + bee.wait)))
    for ant in sorted(night.ants, key=lambda ant: -ant.place):
        for bee, damage, delay in list(effects(night, night.cards[ant.kind], ant, standing=True)):
            bee.need -= damage
            bee.early -= delay
            if bee.need <= 0:
                bee.falls = max(bee.falls, ant.place)
    for bee in bees:
        margin = max(-bee.need / 2, 0.5 - bee.early)
        bee.weight *= 1 if bee.need > 0 and bee.early > 0 else K.spare * 0.6**margin
    return night


def size_up(bee, spots, left, boss):
    """Notes when it leaves each place, and how many turns before dawn it would get through."""
    bee.free, bee.stings, bee.falls = bee.kind in ("hornet", "boss"), bee.kind != "shadow", -1
    pace = 2 if bee.kind == boss else 0.5 if bee.kind == "hornet" else 1
    hidden = 3 * (bee.kind == "burrower") if bee.wait else bee.statuses.get("underground", 0)
    clock = bee.wait + bee.statuses.get("stun", 0) + 2 * bee.statuses.get("fright", 0)
    bee.leaves, bee.seen = [bee.wait] * 20, bee.top - hidden
    clock += bee.statuses.get("slow", 0) / 2 * (spots[bee.top].stay == 1)
    for place in range(bee.top, -1, -1):
        clock += pace * (1 if bee.free or place > bee.seen else spots[place].stay)
        bee.leaves[place] = clock
    bee.early = left + 1 - clock
    bee.need = bee.armor + 3 * (bee.kind in ("bin-lid", "swarm")) + (bee.kind == "matron")
    bee.weight, bee.boss = (3 if bee.kind == boss else 1) * K.urgent ** (bee.top + bee.wait), bee.kind == boss
    return bee


def callers(night, spot):
    """The bees that will reach a place, the first to come first."""
    bees = night.lanes[spot.tunnel].bees
    return [bee for bee in bees if bee.top >= spot.place > bee.falls and bee.leaves[spot.place + 1] < night.left]


def lifetime(night, card, spot):
    locks = any(shot.stun == 1 and shot.targets == ALL for shot in card.guns)
    killers = [bee for bee in callers(night, spot) if bee.stings and card.blocks and (bee.free or not locks)]
    stings = ceil(card.stings)
    if not killers:
        return night.left
    times = sorted(bee.leaves[spot.place + 1] + 1 + n for bee in killers[:stings] for n in range(stings))
    slowed = max((min(shot.far, 5 - spot.place) for shot in card.guns if shot.slow and shot.targets == ALL), default=0)
    return min(night.left, times[stings - 1] + slowed)


def effects(night, card, spot, standing=False):
    """The damage and the delay that an ant in a place brings to each bee."""
    life = lifetime(night, card, spot)
    for shot in card.guns:
        for lane in night.lanes[max(0, spot.tunnel - shot.wide) : spot.tunnel + shot.wide + 1]:
            yield from volleys(shot, lane, spot.place, life, standing)
    coming = [bee for bee in callers(night, spot) if bee.seen >= spot.place]
    if not coming:
        return
    first = min(coming, key=lambda bee: bee.leaves[spot.place + 1])
    gap = first.leaves[spot.place + 1]
    crowd = [bee for bee in coming if bee.leaves[spot.place + 1] < gap + 1]
    stingers = [bee for bee in crowd if bee.stings]
    trust = 1 if standing else K.gap**gap
    stings = card.stings / max(1, len(stingers))
    for bee in stingers[: ceil(card.stings)]:
        yield bee, trust * card.thorns * max(1, stings), trust * max(1, stings) * (1 + 2 * card.has("doorman"))
    if card.meals and not first.boss:
        yield first, trust * first.need, 0
    blast = card.blast * bool(stingers) + 6 * (card.kind == "sapper" and gap >= 2)
    for bee in crowd if blast else ():
        yield bee, trust * blast, 0
    for bee in night.lanes[spot.tunnel].bees if stingers and (card.bomb or card.push) else ():
        ahead = bee.top + bee.wait - first.top - first.wait
        if abs(ahead) <= 1 and bee.wait <= gap:
            room = max(0, len(night.lanes[0].spots) - spot.place - ahead)
            yield bee, trust * card.bomb * (ahead >= 0), trust * min(card.push, room) * (not bee.boss)


def volleys(shot, lane, place, life, standing):
    """A gun with few targets serves the bees in turn, and is busy meanwhile."""
    busy = 0
    for bee in lane.bees:
        top, bottom = min(bee.seen, place + shot.far), place + shot.near
        if top < bottom or top < bee.falls:
            continue
        start = max(busy, bee.leaves[top + 1])
        hits = min(life, bee.leaves[bottom]) - start
        if hits <= 0:
            continue
        if shot.targets == ALL:
            fresh = not bee.free and not (standing and (shot.stun or shot.far))
            quick = sum(spot.stay < 2 for spot in lane.spots[bottom : top + 1])
            delay = fresh * (20 * (shot.stun == 1) + min(1, shot.slow) * (min(hits, quick) + shot.slow / 2))
            yield bee, shot.damage * (hits + min(delay, hits)), delay + shot.shove * (not bee.boss)
            continue
        hold = (shot.slow + shot.stun + shot.shove) * (not bee.free)
        share = shot.damage / max(1, bee.need) + hold / max(1, bee.early)
        hits = min(hits * (1 + bool(hold)), life - start, 1 if shot.shove > 1 else ceil(1 / max(share, 0.1)))
        busy = start + hits / shot.targets
        yield bee, hits * shot.damage, hits * hold


def relief(bee, damage, delay=0):
    share = K.damage * damage / max(1, bee.need) + delay / max(1, bee.early)
    return bee.weight * (1 if share >= 1 else K.part * share)


def offer(night, kind, spot):
    """A card's worth in a place, and the move that starts on it."""
    move, card = f"deploy {kind} {spot.tunnel} {spot.place}", night.cards[kind]
    if kind in TRICKS:
        return trick(night, kind, spot), move
    swims = kind in ("scuba", "queen") or card.has("swimming-badge")
    if (spot.wet and not swims) or (kind == "queen" and any(ant.kind == kind for ant in night.ants)):
        return 0, "end"
    there = [ant.kind for ant in night.ants if (ant.tunnel, ant.place) == (spot.tunnel, spot.place)]
    if all((old in ("tank", "bodyguard")) != (kind in ("tank", "bodyguard")) for old in there):
        return worth(night, card, spot), move
    if card.guns and len(there) == 1 and not night.cards[there[0]].guns:
        return 0.7 * worth(night, card, spot) - 1, f"remove {spot.tunnel} {spot.place}"
    return 0, "end"


def worth(night, card, spot):
    value = sum(relief(*effect) for effect in effects(night, card, spot))
    life = lifetime(night, card, spot)
    food = card.food * max(0, min(life, night.left - 3) - 1) + 3 * (card.kind == "piggy" and life < 3)
    value += K.harvest * food * K.fade ** (night.income - 2)
    return value + 0.001 * (spot.tunnel == 1)


def trick(night, kind, spot):
    lane = night.lanes[spot.tunnel]
    bees = [bee for other in night.lanes for bee in other.bees if not bee.wait]
    own = [bee for bee in lane.bees if not bee.wait]
    if kind == "spill":
        delay = sum(2 - other.stay for other in lane.spots[max(0, spot.place - 1) : spot.place + 1] if other.stay < 2)
        ahead = [bee for bee in lane.bees if bee.top + bool(bee.wait) > spot.place and not bee.free]
        return sum(relief(bee, 0, delay) for bee in ahead) * (not spot.wet)
    if kind == "sneeze":
        return sum(relief(bee, 0, min(2, len(lane.spots) - 1 - bee.top)) for bee in own if not bee.boss) - 0.5
    if kind == "banger":
        return sum(relief(b, 2) for b in bees if abs(b.tunnel - spot.tunnel) <= 1 and abs(b.top - spot.place) <= 1)
    if kind == "brain-freeze":
        return sum(relief(bee, 0, 1) for bee in bees if not bee.free and "stun" not in bee.statuses)
    if kind == "swat":
        here = [bee for bee in own if bee.top == spot.place]
        return relief(max(here, key=lambda bee: bee.armor), 3) if here else 0
    return 0.3 * min(5, len(own)) * (kind == "toll" and len(own) > 1)
