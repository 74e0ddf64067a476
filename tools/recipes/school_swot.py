"""A fixed recipe for a school week, with no search: cheap guns that hit three bees, behind cheap blockers.

Pupils, recruits and trash are rated from a rough profile of each geared card. At night each bee needs
so much damage or so much delay, and a card is worth the share of that which it brings. No move is played ahead.
The numbers were tuned only on seeds 0 to 599.

recess sim fair.year-8 --bot tools/recipes/school_swot.py --blind --games 100 --seed 600
"""

from collections import Counter
from functools import cache
from itertools import combinations
from math import ceil, exp, log
from types import SimpleNamespace as Record

import recess
from recess.bots.mountain.expedition import thrifty_step
from recess.bots.yard import step_with_bonuses
from recess.engine.rng import Rng


def table(text):
    return dict(zip(text.split()[::2], map(float, text.split()[1::2]), strict=True))


CONTENT = recess.load()
ALL = 3  # The most bees that one attack hits.
DAY_KNOBS = table("""hope 0.65 wish 110 buy 0.3 goods 9 partner 0.15 yard 0.5 rank 0.8 browse 8""")
CARD_KNOBS = table("""price 0.48 hold 0.11 budget 45.54 farm 5.66 life 7.4 meal 1.7 bomb 3 block 0.4 tag 0.5
nanny 0.8 sting 1.2 power 0.9 scrap 0.3 shots 1.25 stall 1.58 brief 0.75 range 2.03 span 5.95 coin 3.05
dear 0.86 cap 8.19 wide 2.15 leader 2.34 blast 2.6 pop 2.8 thorn 1.01 kin 0.9
encore 0.3 reset 0.5""")
NIGHT_KNOBS = table("""harvest 0.68 fade 0.66 bar 0.04 urgent 0.7 spare 0.26 save 0.67 gap 0.76 damage 1.64 doubt 0.55
delay 1.36 back 0.2 lasting 0.3 thrift 0.92 patience 0.66 matron 1.5 late 4.2 worry 0.11 tricks 1.07 twin 0.4
cover 0.25 focus 1.4 shield 0.06 crowd 1.35 single 1 wall 1.15 boost 0.59 kill 1.24 stay 1.19 floor 0.56
boss 3""")
K = Record(**DAY_KNOBS, **CARD_KNOBS, **NIGHT_KNOBS)
# Damage, nearest place, farthest place, and targets in each tunnel.
GUNS = {"short": (1, 0, 1, 3), "tank": (1, 0, 0, ALL), "ninja": (2, 0, 0, ALL)}
GUNS |= {"catapult": (1.33, 1, 7, 3), "sparky": (1, 0, 2, 3), "long": (1, 2, 7, 1), "prefect": (1.8, 0, 2, 1)}
GUNS |= {"juggler": (1, 0, 2, 1), "lookout": (1, 0, 7, 1), "graffiti": (0, 0, 7, 3), "stinker": (2.2, 0, 3, 1)}
GUNS |= dict.fromkeys(("thrower", "scuba", "queen"), (1, 0, 3, 1))
GUNS |= dict.fromkeys(("slow", "stun", "scary"), (0, 0, 3, 1))
ARMS = {"used-gum": {"slow": 1}, "dead-cat": {"fright": 1, "targets": 1}, "helicopter-rotor": {"damage": 1}}
HELPS = {"walkie-talkie": (0.7, 0, 7, 1), "nanny": (K.nanny, 1, 3, 1, 1, 1), "laser": (1.5, 0, 2, ALL)}
TRICKS = table("sneeze 1.3 brain-freeze 1 spill 2 banger 2.2 swat 1 toll 1.5 pep-talk 0.5")  # In bees stopped.
HOLDS = table("stun 1 fright 2 slow 0.5")
# How much better than its profile a kind or a piece of gear does, as a logarithm.
KNACKS = table("""barney -0.3 bodyguard 0.1 calculus-text -0.2 catapult -0.2 conductor 0.2 cpp-text -0.1 dead-cat -0.1
glue -0.25 hand-mirror -0.1 magnifying-glass -0.15 mustang -0.3 ninja -0.4 short 0.2 oatmeal -0.45
old-sandwich -0.1 optiplex -0.15 piggy 0.2 plutonium -0.1 prefect 0.1 queen 0.2 sapper -0.1 scary -0.25 sparky -0.1
stinker -0.45 thrower -0.2 walkie-talkie -0.2 wookie-hair -0.15 fire 0.2 glasses 0.15 beer-can 0.15
slow -0.2 stun -0.2 laser -0.15""")
PUPILS = table("""possum 0.2 ralph -0.5""")
STICKERS = table("""second-helpings 22 catching 40 healthy-breakfast 22 green-fingers 16 show-off 25 team-player 3
wet-floor 13 early-riser 15 finisher 20 domino-champion 30 big-spender 3 swimming-badge 17 went-out-with-a-bang 20
natural-talent 6 recycling-monitor 12 angry-farmer 14 class-clown 9 sticky-note 11 best-dressed 18 prickly 6
grand-entrance 9 good-arm 7 small-but-mighty 10 giant-killer 3 brave-patient 22 cave-scout 3 heavy-lifter 7""")
RULES = table("""sponsored-swat -2.1 picture-day 2.2 packed-lunch 0.8 heatwave -4 building-work 1.2
show-and-tell -1 supply-teacher 1.5 sports-day -1.8 treacle-pudding -2.2 jumble-sale 0.7 field-trip 0.4 rain 1.4""")
GIFTS = table("early-night 2.8 pocket-money 1.3 nurse 0 lost-property -0.7 good-work -3.2 new-classmate -1.6")
GANGS = table("field-trip -1.7 sports-day -1.2 band 0.3 scouts 0.5 air-show 0.6 canteen -0.7 burglars -0.8")
COSTS = table("""glue 2 watering-can 3 calculus-text 3 cigarette-butt 1 magnifying-glass 1 battery 1 oatmeal 1
plutonium 2 living-toad 2 gnu-compiler -1 optiplex 1 helicopter-rotor 1 mustang 1 walkie-talkie 1 hand-mirror 1
barney 2 alarm-clock 1 beer-can 1""")
ARMOR = table("tire-iron 2 vitamin-c 1 dolphin-liver 1 skateboard 1 beer-can 1")
GEAR = {*COSTS, *ARMOR, "hairspray", "glasses", "drinking-straw", "nutcracker", "bracelet", "gold-star", "used-gum"}
GEAR |= {"dead-cat", "wookie-hair", "cpp-text", "plaster", "whoopee-cushion", "drawing-pins"}
GEAR |= {"party-popper", "nesting-doll", "old-sandwich"}
WANTED = table("bracelet 4 lunch-ticket 14 mousetrap 5")
GREED = (0.8, 1.4, 1.2, 1, 0.9)  # By day, what gifts count for beside an easy night.
PATCHES = CONTENT.definitions["colony"]["night"].ant_patches


def choose(game):
    state, moves = game.state(), game.moves()
    if (phase := state["phase"]) == "workbench":
        return spend_evening(state, moves)
    if len(moves) == 1:
        return moves[0]
    if phase == "enrolment":
        return "be " + max(state["pupils"], key=lambda id: PUPILS.get(id, 0) + promise(state, state["colonies"][id]))
    if phase == "morning":
        return max(moves, key=lambda move: appeal(state, state["timetables"][int(move[-1])]))
    if phase == "recess":
        return step_with_bonuses(
            state["stage"], wishes(state, state["trash"], K.yard), Rng.stream(state["turn"], "swot")
        )
    if phase == "recruiting":
        return "recruit " + max(state["offers"], key=lambda kind: promise(state, [kind]))
    return thrifty_step(state["stage"], CONTENT).moves[0] if phase == "mountain" else defend(state, moves)


def gun(damage=0, near=0, far=0, targets=ALL, wide=0, pooled=0, rate=1, slow=0, stun=0, fright=0, leaves=0, kin=0):
    """A pooled gun shares its targets among the tunnels. `kin` is its damage for each twin beside it."""
    return Record(**locals())


def main_gun(kind, has, cost):
    shot = gun(*GUNS[kind], leaves=CONTENT.ants[kind].has("throws-leaves"))
    shot.rate = (0.5 if kind in ("catapult", "graffiti") else 1) * (1 + has("mustang"))
    if has("calculus-text"):
        shot.targets, shot.damage = ALL, {"catapult": 2, "stinker": 1}.get(kind, shot.damage)
    shot.targets = min(ALL, shot.targets + has("battery"))
    shot.slow, shot.stun, shot.fright = has("slow") or has("hairspray"), has("stun") or has("glue"), has("scary")
    aimed = 0.33 if kind == "catapult" and not has("calculus-text") else 1  # A splash gains nothing.
    shot.kin = aimed * (has("bracelet") + 0.7 * has("team-player")) * (1 + 0.6 * has("graffiti"))
    shot.damage += aimed * (has("cigarette-butt") + (has("big-spender") and cost >= 7))
    shot.damage += 0.8 * has("magnifying-glass") + (kind == "graffiti") * (0.9 if shot.damage else K.tag)
    shot.damage += (shot.slow or shot.stun or shot.fright) * has("nutcracker")
    shot.near, shot.far = (0, 7) if has("glasses") else (shot.near, shot.far)
    shot.far += has("drinking-straw") + 2 * (has("good-arm") and shot.leaves)
    shot.wide = kind in ("juggler", "lookout", "graffiti") or has("watering-can")
    shot.pooled = shot.wide and (shot.targets > 1 or (kind == "lookout" and not has("watering-can")))
    shot.targets = ALL if shot.pooled and kind != "lookout" else shot.targets
    shot.rate *= 1 + K.encore * has("show-off") * (shot.damage > 0)
    return shot


@cache
def profile(kind, gear, stickers):
    has = {kind, *gear, *stickers}.__contains__
    plain, patch = CONTENT.ants[kind], PATCHES.get(kind, {})
    card = Record(kind=kind, has=has, boosts=has("queen") or has("conductor") or has("barney"))
    card.swims = has("scuba") or has("queen") or has("swimming-badge")
    card.cost = patch.get("cost", plain.cost) * (1 + 0.5 * has("mustang")) + sum(COSTS.get(id, 0) for id in gear)
    card.cost = max(0, card.cost - (len(gear) > 1 and has("best-dressed")))
    card.food = (has("harvester") + has("oatmeal") + has("optiplex")) * (1 + has("mustang"))
    green = bool(card.food and has("green-fingers"))
    card.cost, card.shell = max(0, card.cost - green), has("tank") or has("bodyguard") or has("beer-can")
    card.recharge = patch.get("recharge", plain.recharge or 3) - 2 * has("alarm-clock") - green
    armor = patch.get("armor", plain.armor) + sum(ARMOR.get(id, 0) for id in gear) + has("swimming-badge")
    card.blocks = not (has("wookie-hair") or kind in ("ninja", *TRICKS))
    armor += 2 * (has("small-but-mighty") and card.cost <= 2) + has("hand-mirror")
    card.stings = armor if has("cpp-text") else max(1, round(armor / K.sting))
    card.stings = (card.stings + 2 * has("plaster") + 2 * has("nesting-doll")) * card.blocks
    deaths = (1 + has("plaster")) * card.blocks
    card.blast = deaths * (3 * has("fire") + has("went-out-with-a-bang")) + has("drawing-pins")
    card.bomb = 3 * has("plutonium") * deaths**0.5 * (kind != "fire")
    card.pop, card.push = has("party-popper"), 2 * has("whoopee-cushion") * deaths
    card.thorns = has("cactus") + 2 * has("old-sandwich") + 0.5 * has("hand-mirror")
    card.thorns += has("prickly") and kind not in GUNS
    card.meals = (has("hungry") or has("living-toad")) * (1 if card.blocks else 2) + has("hypnotist") * deaths
    card.guns = [gun(**ARMS[id], far=has("drinking-straw"), wide=has("watering-can")) for id in gear if id in ARMS]
    card.guns += [main_gun(kind, has, card.cost)] if kind in GUNS else []
    card.guns += [gun(*HELPS[id]) for id in HELPS if has(id)]
    card.guns += [gun(1, 0, 1, 1)] * bool(card.food and has("angry-farmer"))
    return card


def gun_merit(card, shot, armor):
    places = min(6, shot.far + 1) - shot.near
    turns = 8 if not card.blocks else min(K.life, K.brief + card.stings / 2 + K.range * min(shot.far, 4))
    lanes = 1 + K.wide * (shot.wide and not shot.pooled)
    damage = shot.rate * (shot.damage * (1 + 0.3 * card.has("gold-star")) + K.kin * shot.kin) / armor
    delay = min(3, 3 * shot.stun + K.stall * shot.slow + 3 * shot.fright) * min(1, shot.rate)
    targets = min(shot.targets, (1.7 + 2 * shot.pooled) * places) * (1 + 0.2 * shot.pooled)
    return lanes * min(16, targets * (K.shots * turns * damage + min(turns, 5) * K.hold * min(delay, 1 + shot.fright)))


@cache
def merit(kind, gear, stickers, armor):
    """The bees that a card stops beyond its price, times how often it can be played."""
    card = profile(kind, gear, stickers)
    bees = TRICKS.get(kind, 0) + sum(gun_merit(card, shot, armor) for shot in card.guns)
    bees += card.meals * (K.meal + K.reset * card.has("alarm-clock"))
    bees += K.leader * card.boosts
    bees += card.food * K.price * (K.farm if kind == "harvester" else K.coin) + 1.3 * (kind == "piggy")
    bees += card.stings * (K.block + K.thorn * card.thorns / armor)
    bees += (K.blast * card.blast + K.pop * card.pop + K.bomb * card.bomb + 12 * (kind == "sapper")) / armor
    bees += 3 * K.hold * card.push
    copies = min(1 + K.span / max(1, card.recharge), K.budget / max(1, card.cost), 1 if kind == "queen" else 9)
    gain = copies * max(bees - K.price * card.cost, K.scrap * bees * bees / (bees + card.cost + 0.1))
    gain *= 1 if card.cost < 9 else K.dear if card.cost <= 12 else 0
    return (gain / (10 + gain / K.cap)) ** K.power * exp(sum(KNACKS.get(id, 0) for id in (kind, *gear)))


@cache
def fitting(kind, *trash):
    useful = {"alarm-clock", "gnu-compiler", "party-popper"} if kind in TRICKS else GEAR
    needs = {id: CONTENT.trash[id].fits for id in sorted({*trash} & useful)}
    has = CONTENT.ants[kind].has
    return tuple(id for id, need in needs.items() if not need or (kind in GUNS if need == "attacks" else has(need)))


@cache
def best_outfit(kind, pool, slots, *twists):
    outfits = (gear for size in range(min(3, slots) + 1) for gear in combinations(pool, size))
    gear = max(outfits, key=lambda gear: merit(kind, gear, *twists))
    return merit(kind, gear, *twists) - merit(kind, (), *twists), gear


@cache
def share_out(kinds, owned, slots, *twists):
    """The card that gains most chooses first. Gives the colony's strength, and the gear of each kind."""
    left, plan = Counter(owned), {}
    while waiting := [kind for kind in kinds if kind not in plan]:
        (_, gear), kind = max((best_outfit(kind, fitting(kind, *left), slots, *twists), kind) for kind in waiting)
        plan[kind] = gear
        left -= Counter(gear)
    return strength_of(plan, *twists), plan


def strength_of(plan, *twists):
    merits = sorted((merit(kind, gear, *twists) for kind, gear in plan.items()), reverse=True)
    return sum(value * K.rank**rank for rank, value in enumerate(merits))


def twists_of(state):
    return tuple(state["stickers"]), (3.5, 4.5, 5.5, 7, 8)[state["day"]]  # The second is about a bee's armor.


def colony(state, ants=(), trash=()):
    kinds = (*(ant["kind"] for ant in state["ants"]), *ants)
    owned = tuple(sorted(id for id in (*state["owned"], *trash) if id in GEAR))
    return share_out(kinds, owned, state["slots"], *twists_of(state))


def promise(state, kinds):
    """The strength with these cards added, and a share of what this week's best two pieces could add to one."""
    dream = max(best_outfit(kind, fitting(kind, *state["trash"]), 2, *twists_of(state))[0] for kind in kinds)
    return colony(state, ants=kinds)[0] + K.hope * dream * (4 - state["day"]) / 8


def prospect(state, id):
    pools = {ant["kind"]: fitting(ant["kind"], *state["trash"]) for ant in state["ants"]}
    cards = [(kind, (id, other)) for kind, pool in pools.items() if id in pool for other in pool if other != id]
    return max((merit(*card, *twists_of(state)) for card in cards), default=0)


def wishes(state, ids, share=1):
    """What one more piece of each kind of trash is worth, in lunch money."""
    now, wish = colony(state)[0], {}
    for id in ids:
        gain = colony(state, trash=[id])[0] - now
        hope = K.partner * max(0, prospect(state, id) - 0.5 * now) * (id not in state["owned"] and state["day"] < 4)
        wish[id] = share * K.wish * (gain + hope) / (now + 1) + WANTED.get(id, 0) * (
            id not in state["owned"] or id not in GEAR
        )
    return wish


def sticker_worth(state, id):
    """In lunch money: what it is worth to any colony, and what it adds to these cards."""
    plan, (stickers, armor) = colony(state)[1], twists_of(state)
    others = tuple(other for other in stickers if other != id)
    gain = log((strength_of(plan, (*others, id), armor) + 0.1) / (strength_of(plan, others, armor) + 0.1))
    return STICKERS.get(id, 0) + K.wish * gain


def appeal(state, day):
    gift, wish, now = day["gift"], wishes(state, day["gift"]["trash"]), colony(state)[0]
    goods = sum(wish[id] for id in gift["trash"]) + sum(sticker_worth(state, id) for id in gift["stickers"])
    goods += sum(K.wish * (promise(state, [kind]) - now) / (now + 2) for kind in gift["ants"])
    goods += 7 * (gift["reward"] == "nurse") * min(3, state["full_hearts"] - state["hearts"])
    goods *= GREED[state["day"]]
    return RULES.get(day["rule"], 0) + GANGS.get(day["gang"], 0) + GIFTS[gift["reward"]] + goods / K.goods


def spend_evening(state, moves):
    wares, stickers, money, last = state["shop"]["stock"], state["stickers"], state["money"], state["day"] == 4
    worths = {id: sticker_worth(state, id) for id in (*(w["id"] for w in wares if w["kind"] == "sticker"), *stickers)}
    worst = min(stickers, key=worths.get, default=None)
    if len(stickers) > state["sticker_slots"] or (worst and worths[worst] < 0.9 * state["shop"]["peels"][worst]):
        return f"peel {worst}"
    strength, plan = colony(state)
    for id in state["stash"]:
        kept = sum(id in gear for gear in plan.values()) + (not last and prospect(state, id) > 0.7 * strength)
        if state["owned"].count(id) > kept and not CONTENT.trash[id].on:
            return f"sell {id}"
    lost = worths[worst] if len(stickers) == state["sticker_slots"] else 0
    wish = wishes(state, [ware["id"] for ware in wares if ware["kind"] == "trash" and ware["price"] <= money])
    wish |= {id: worths[id] - lost for id in worths if id not in stickers}
    deals = [(wish.get(ware["id"], 0) / ware["price"], f"buy {ware['kind']} {ware['id']}") for ware in wares]
    changes = [move for bargain, move in sorted(deals, reverse=True) if bargain > (0.03 if last else K.buy)]
    changes += ["restock"] * (money >= state["shop"]["restock"] + K.browse)
    changes += [f"unfit {id} {kind}" for kind in plan for id in state["owned"] if id not in plan[kind]]
    changes += [f"fit {id} {kind}" for kind in plan for id in plan[kind]]
    return next((move for move in changes if move in moves), "next")


def defend(state, moves):
    """Plays the best bargain, but saves up for a much better one."""
    night, food, offers = survey(state), state["stage"]["food"], []
    for card in state["stage"]["cards"]:
        kind, cost = card["kind"], card["cost"]
        if card["ready_in"] <= (cost > 4) and cost <= food + 3 * night.income:
            gain, move = max(offer(night, kind, spot) for spot in night.spots)
            offers.append((gain / (cost + K.thrift), cost, card["ready_in"], move))
    bar = K.bar * (food + night.income <= 12) * (night.left > 4)
    for bargain, cost, wait, move in sorted(offers, reverse=True):
        if bargain > bar and move in moves:
            return move
        if food + K.save * night.income * max(1, wait) < cost + 2 and food + night.income <= 12:
            bar = max(bar, K.patience * bargain)
    return "end"


def survey(state):
    """For each bee, the damage or else the delay that it still needs after the ants that stand."""
    stage = state["stage"]
    gear = {"larva": (), "short": ()} | {ant["kind"]: tuple(ant["gear"]) for ant in state["ants"]}
    cards = {kind: profile(kind, gear[kind], tuple(state["stickers"])) for kind in gear}
    ants = [Record(**ant, card=cards[ant["kind"]]) for ant in reversed(stage["ants"])]
    night = Record(left=stage["dawn"] - stage["turn"], map=stage["map"], length=len(stage["map"][0]), ants=ants)
    night.cards, night.income = cards, stage["income"] + sum(ant.card.food for ant in ants)
    bees = [Record(**bee, top=bee["place"], wait=0) for bee in stage["bees"] if "hauling" not in bee["statuses"]]
    for wave in stage["waves"]:
        top, wait = wave["place"] - 2 * (wave["kind"] == "skydiver"), 1 + wave["turn"] - stage["turn"]
        bees += [Record(**wave, top=top, wait=wait, statuses={}) for _ in range(wave["count"])]
    night.treacle = {(ground["tunnel"], ground["place"]) for ground in stage["ground"] if ground["kind"] == "treacle"}
    night.doubt = K.doubt + K.worry * state["day"] + K.matron * any(bee.kind == "matron" for bee in bees)
    night.bees = sorted((size_up(bee, night, state) for bee in bees), key=lambda bee: bee.top + bee.wait)
    night.lanes = [[bee for bee in night.bees if bee.tunnel == tunnel] for tunnel in range(len(stage["map"]))]
    night.spots = [Record(tunnel=tunnel, place=n) for tunnel in range(len(night.lanes)) for n in range(night.length)]
    count_on_ants(night)
    for bee in bees:
        bee.weight *= 1 if min(bee.need, bee.early) > 0 else K.spare * K.floor ** max(-bee.need / 2, 0.5 - bee.early)
    return night


def size_up(bee, night, state):
    """Notes when it leaves each place, when it is fed up, and how many turns before dawn it would get through."""
    bee.boss, bee.stings, bee.falls = bee.kind == state["boss"], bee.kind != "shadow", -1
    age = 0 if bee.wait else max(night.length - 1 - bee.top, state["stage"]["turn"] - 6)
    bee.slack = max(1, 3 - age) if "hardship.short-tempers" in state["twists"] else 99
    bee.slack *= bee.kind not in ("hornet", "boss") and "fed-up" not in bee.statuses
    pace = 2 if bee.boss and "furious" not in bee.statuses else 0.5 if bee.kind == "hornet" else 1
    hidden = 3 * (bee.kind == "burrower") if bee.wait else bee.statuses.get("underground", 0)
    bee.leaves = [bee.wait + pace * max(0, bee.top + 1 - place) for place in range(20)]
    bee.fed_up, bee.seen, bee.early = bee.wait + bee.slack, bee.top - hidden, night.left + 1 - bee.leaves[0]
    hold_up(bee, bee.top, sum(int(turns * HOLDS.get(status, 0)) for status, turns in bee.statuses.items()))
    hold_up(bee, bee.top, 2 * bool(bee.wait and (bee.tunnel, bee.top) in night.treacle))
    bee.tough = bee.armor + 2 * (bee.kind in ("bin-lid", "swarm")) + night.doubt
    bee.need, bee.weight = bee.tough, (K.boss if bee.boss else 1) * K.urgent ** (bee.top + bee.wait)
    return bee


def hold_up(bee, place, turns):
    turns = min(turns, bee.slack)
    bee.leaves[: place + 1] = [time + turns for time in bee.leaves[: place + 1]]
    bee.slack, bee.early = bee.slack - turns, bee.early - turns


def count_on_ants(night):
    """Guns count twice: first to see which bees live to sting them, then for as long as they last."""
    for first in (True, False):
        for ant in night.ants:
            ant.life = night.left if first and ant.place < 2 else lifetime(night, ant.card, ant)
        for bee in night.bees:
            bee.need, bee.wounds, bee.falls = bee.tough, [0] * 20, -1
        for ant in night.ants:
            ant.hits = list(shots(night, ant.card, ant, ant.life))
            for bee, damage, delay, top, bottom in ant.hits + list(clashes(night, ant.card, ant, 1)):
                bee.need -= damage
                hold_up(bee, top, delay * first * bool(ant.card.guns))
                bee.early -= delay * (not first and not ant.card.guns)
                for place in range(bottom, top + 1):
                    bee.wounds[place] += damage / (top + 1 - bottom)
                if bee.need <= 0:
                    bee.falls = next((n for n in range(bee.top, 0, -1) if sum(bee.wounds[n:]) >= bee.tough), 0)


def callers(night, spot):
    """The bees that will reach a place alive, the first to come first."""
    bees = night.lanes[spot.tunnel]
    return [bee for bee in bees if bee.seen >= spot.place > bee.falls and bee.leaves[spot.place + 1] < night.left]


def lifetime(night, card, spot, beaten=()):
    killers = [bee for bee in callers(night, spot) if bee.stings and card.blocks and id(bee) not in beaten]
    mates = [ant for ant in night.ants if ant.place == spot.place and ant.tunnel == spot.tunnel and ant is not spot]
    stings = stings_left(card, spot) + sum(ant.armor for ant in mates if "container" in ant.marks)
    times = sorted(bee.leaves[spot.place + 1] + K.stay + n for bee in killers for n in range(stings))
    return min(night.left, times[stings - 1]) if times else night.left


def stings_left(card, spot):
    return max(1, int(card.stings) - getattr(spot, "full_armor", 0) + getattr(spot, "armor", 0)) * card.blocks


def apart(one, other):
    return max(abs(one.tunnel - other.tunnel), abs(one.place - other.place))


def twins(night, card, spot):
    return [ant for ant in night.ants if ant.card is card and ant.place == spot.place and apart(ant, spot) == 1]


def shots(night, card, spot, life):
    """For each bee that an ant's guns reach: the damage, the delay, and the first and the last place of it."""
    for shot in card.guns:
        boost = 1 + 0.8 * len({ant.kind for ant in night.ants if ant.card.boosts and apart(ant, spot) == 1})
        damage = boost * (shot.damage + shot.kin * (len(twins(night, card, spot)) or K.twin * (night.left > 8)))
        damage *= K.crowd if shot.targets > 2 else K.single
        lanes = night.lanes[max(0, spot.tunnel - shot.wide) : spot.tunnel + shot.wide + 1]
        for bees in [[bee for bee in night.bees if abs(bee.tunnel - spot.tunnel) <= 1]] if shot.pooled else lanes:
            yield from volleys(shot, damage, bees, spot.place, life)


def volleys(shot, damage, bees, place, life):
    """A gun with few targets serves the bees in turn, and is busy meanwhile."""
    busy, bottom = 0, place + shot.near
    for bee in bees:
        top = min(bee.seen if shot.leaves else bee.top, place + shot.far)
        start = max(busy, bee.leaves[top + 1])
        if top < max(bottom, bee.falls) or (turns := min(life, bee.leaves[bottom]) - start) <= 0:
            continue
        calm = max(0, min(bee.slack, bee.fed_up - start))
        delay = max(shot.stun * min(calm, life - start), shot.slow * min(calm, 5) / 2, shot.fright * min(2.5, 2 * calm))
        delay *= min(1, shot.rate)
        hits = shot.rate * min(turns + delay, life - start)
        hits = min(hits, ceil(max(1, bee.need) / damage) if damage else shot.stun * delay or bool(delay))
        delay = min(delay, hits) if shot.stun else delay
        busy = start + hits / shot.targets / shot.rate
        yield bee, hits * (min(2, damage) if bee.kind == "boss" else damage), delay, top, bottom


def clashes(night, card, spot, trust):
    """Likewise, for what an ant does to the bees that come up to it."""
    place, coming = spot.place, callers(night, spot)
    if not coming:
        return
    first = min(coming, key=lambda bee: bee.leaves[place + 1])
    gap = first.leaves[place + 1]
    crowd = [bee for bee in coming if bee.leaves[place + 1] < gap + 1]
    stingers = [bee for bee in crowd if bee.stings]
    is_armed = place < night.length - 1 and gap >= (1 if trust == 1 else 2)
    trust **= gap
    armor = stings_left(card, spot)
    queue = [(bee.leaves[place + 1] + n, rank) for rank, bee in enumerate(coming) if bee.stings for n in range(armor)]
    for time, rank in sorted(queue):  # Each sting holds one bee up for a turn.
        bee = coming[rank]
        if armor > 0 and time < night.left:
            armor -= {"wasp": 2, "stork": 9, "boss": 4}.get(bee.kind, 1)
            delay = 9 if bee.kind == "stork" else K.wall
            yield bee, trust * card.thorns, trust * delay, place, place
    meal = next((bee for bee in crowd if not bee.boss and bee.kind != "chili"), None)
    if card.meals and meal and (getattr(spot, "resting", {}).get("eats") or 0) <= gap:
        yield meal, trust * meal.tough, 0, place, place
    if blast := card.blast * bool(stingers) + 6 * (card.kind == "sapper" and is_armed):
        yield from ((bee, trust * blast, 0, place, place) for bee in crowd[:ALL])
    if stingers and (card.bomb or card.push):
        for bee in [bee for bee in coming if bee.leaves[place + 1] <= gap + 1 and bee.wait <= gap][:ALL]:
            room = (night.length - 1 - place) * (bee.fed_up > gap and not bee.boss)
            yield bee, trust * card.bomb, trust * min(card.push, room), place, place


def relief(bee, damage, delay=0):
    damage += K.cover * delay * (bee.tough - bee.need)  # A bee that is held up stays longer under fire.
    shares = (damage / max(1, bee.need), delay / max(1, bee.early))
    return bee.weight * (K.kill if max(shares) >= 1 else min(1, K.damage * shares[0] + K.delay * shares[1]) ** K.focus)


def offer(night, kind, spot):
    """A card's worth in a place, and the move that starts on it."""
    move, card = f"deploy {kind} {spot.tunnel} {spot.place}", night.cards[kind]
    if kind in TRICKS:
        return K.tricks * trick(night, kind, spot), move
    is_full = any(ant.card.shell == card.shell for ant in night.ants if not apart(ant, spot))
    would_drown = night.map[spot.tunnel][spot.place] == "~" and not card.swims
    return -1 if is_full or would_drown else worth(night, card, spot), move


def worth(night, card, spot):
    hits = list(shots(night, card, spot, night.left))
    life = lifetime(night, card, spot, {id(bee) for bee, damage, *_ in hits if damage >= bee.need > 0})
    hits = [*(shots(night, card, spot, life) if life < night.left else hits), *clashes(night, card, spot, K.gap)]
    shares = [(ant, K.boost * min(1, life / ant.life)) for ant in night.ants if card.boosts and apart(ant, spot) == 1]
    shares += [(ant, shot.kin / (1 + shot.damage)) for shot in card.guns for ant in twins(night, card, spot)]
    behind = [ant for ant in night.ants if ant.tunnel == spot.tunnel and ant.place <= spot.place]
    shares += [(ant, K.shield * card.stings / ant.life) for ant in behind if life < night.left > ant.life]
    hits += [(bee, share * damage, 0) for ant, share in shares for bee, damage, *_ in ant.hits]
    near = [bee for bee in night.lanes[spot.tunnel] if card.pop and not bee.wait and 0 <= bee.top - spot.place <= 1]
    hits += [(bee, 1, 0) for bee in near[:ALL]]
    for ant in night.ants if card.has("alarm-clock") else ():
        if ant.resting.get("eats") and apart(ant, spot) <= 1:
            hits += [(bee, bee.tough, 0) for bee in night.bees if not bee.wait and not apart(bee, ant)][:1]
    damages, delays = Counter(), Counter()
    for bee, damage, delay, *_ in hits:
        damages[id(bee)] += damage
        delays[id(bee)] += delay
    value = sum(relief(bee, damages[id(bee)], delays[id(bee)]) for bee in night.bees if id(bee) in damages)
    food = card.food * max(0, min(life, night.left - K.late) - 1) + 3 * (card.kind == "piggy" and life < 3)
    value += K.harvest * food * K.fade ** (night.income - 2)
    value *= 1 + K.lasting * life / night.left * any(shot.far > 1 for shot in card.guns)
    return value + 0.001 * (spot.tunnel == 1) - K.back * (spot.place < 2 and not card.guns)


def trick(night, kind, spot):
    bees = [bee for bee in night.bees if not bee.wait]
    if kind == "banger":
        return sum([relief(bee, 2) for bee in bees if apart(bee, spot) <= 1][:ALL])
    if kind == "brain-freeze":
        return sum(relief(bee, 0, 1) for bee in bees[:ALL] if bee.slack)
    lane = [bee for bee in bees if bee.tunnel == spot.tunnel]
    if kind == "swat":
        target = max((bee for bee in lane if bee.top == spot.place), key=lambda bee: bee.armor, default=None)
        return relief(target, target.tough if target.armor <= 3 else 3) if target else 0
    if kind == "sneeze":
        return sum(
            relief(bee, 0, min(2, night.length - 1 - bee.top)) for bee in lane[:ALL] if bee.slack and not bee.boss
        )
    if kind == "spill":
        is_useful = spot.place == night.length - 1 and (spot.tunnel, spot.place) not in night.treacle
        return is_useful * sum(relief(bee, 0, min(2, bee.slack)) for bee in night.lanes[spot.tunnel] if bee.wait)
    if kind == "pep-talk":
        hits = [hit for ant in night.ants if apart(ant, spot) <= 1 for hit in ant.hits]
        return sum(relief(bee, damage / 3) for bee, damage, *_ in hits if not bee.wait)
    return 0.3 * min(ALL, len(lane))
