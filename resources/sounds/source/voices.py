"""A voice for each ant, bee and piece of trash, by its id. Tuned ones keep to C, D, E, G and A, as the effects do."""

from foley import boing, chain, clang, crackle, drone, flutter, over, puff, reed, repeat, say, slide, whoosh, zap
from instruments import block, chime, drip, horn, thump, ukulele, whistle
from score import pitch, run
from synth import Sound


def ants() -> dict[str, Sound]:
    return {
        "harvester": chain(puff(0.04, 1300), run(drip, "E5 A5", 0.06, 0.11)),  # Picked, and into the basket.
        "thrower": chain(say("u", 0.07, 300, 380), whoosh(0.12, 900, 2000)),  # Hup!
        "wall": chain(over(thump(190, 0.1), puff(0.06, 700)), block(pitch("C4"), 0.14)),  # Brick on brick.
        "hungry": chain(say("am", 0.11, 220, 180), say("om", 0.14, 200, 140)),  # Nom nom.
        "fire": chain(crackle(0.07, 2200, 5), whoosh(0.28, 300, 800, 450)),  # A match flares.
        "scuba": run(drip, "C4 G4 E4 C5", 0.045, 0.08),
        "ninja": chain(whoosh(0.06, 3000, 1500), whoosh(0.07, 1500, 3200)),
        "bodyguard": chain(say("um", 0.09, 130, 120), say("um", 0.13, 105, 92)),  # Uh-uh.
        "queen": chain(run(horn, "G4", 0, 0.08), run(horn, "C5 E5", 0, 0.2)),
        "short": boing(0.11, 330, 620),  # Elastic.
        "long": chain(zap(0.08, 210, 190), whoosh(0.24, 2400, 1300)),  # The bowstring, then the arrow.
        "slow": say("ao", 0.36, 280, 300, 170),  # A yawn.
        "stun": chain(block(pitch("A4"), 0.06), flutter(slide(0.2, 1500, 1700), 24)),  # A bonk, and stars.
        "scary": flutter(slide(0.38, 380, 580, 400), 9),
        "tank": over(thump(120, 0.22), repeat(clang(310, 0.06), 4, 0.05)),
        "laser": zap(0.2, 2300, 800, 380),
        "medic": run(whistle, "A5 E5 A5", 0.11, 0.12),
        "sapper": chain(repeat(puff(0.05, 1500, 900), 2, 0.09), over(thump(100, 0.3), puff(0.3, 450, 160))),
        "cactus": run(block, "A6 E6 G6", 0.035, 0.05),
        "catapult": chain(flutter(reed(0.13, 140, 210), 45), thump(150, 0.08), whoosh(0.22, 400, 900, 500)),
        "juggler": run(block, "C5 G5 E5", 0.085, 0.09),
        "sparky": over(crackle(0.17, 2800, 11), drone(0.19, 120, beat=60)),
        "doorman": chain(run(chime, "E5", 0, 0.17), run(chime, "C5", 0, 0.28)),  # Ding dong.
        "graffiti": chain(repeat(clang(1400, 0.035), 2, 0.06), whoosh(0.16, 2300, 1900)),  # Shake, then spray.
        "conductor": chain(repeat(block(pitch("D6"), 0.04), 2, 0.08), run(horn, "C4 G4 E5", 0, 0.22)),
        "stinker": chain(flutter(reed(0.2, 190, 120), 30), drip(260, 0.08)),
        "piggy": chain(repeat(flutter(say("oi", 0.1, 190, 300), 60), 2, 0.12), chime(pitch("E6"), 0.12)),
        "nanny": run(chime, "G5 E5 G5", 0.12, 0.2),  # A lullaby.
        "larva": say("ui", 0.15, 620, 880, 780),
        "prefect": chain(say("oi", 0.16, 250, 340), clang(1760, 0.09)),  # Oi! And a tap on the badge.
        "hypnotist": over(slide(0.48, 520, 660, 520, 660, 520), slide(0.48, 528, 672, 528, 672, 528)),
        "lookout": chain(run(block, "G4 C5", 0.04, 0.04), slide(0.14, 1100, 1900)),  # The telescope opens.
    }


def tricks() -> dict[str, Sound]:
    return {
        "banger": chain(slide(0.2, 900, 2200), over(puff(0.1, 900, 400), crackle(0.3, 2000, 9))),
        "sneeze": chain(say("a", 0.2, 300, 430), puff(0.09, 3000, 2200), say("u", 0.16, 420, 250)),
        "brain-freeze": over(run(chime, "A6 G6 E6 D6 A5", 0.05, 0.25), crackle(0.3, 3200, 14)),
        "swat": chain(whoosh(0.11, 500, 2000), over(puff(0.09, 1700, 900), thump(230, 0.1))),
        "spill": chain(run(drip, "G4 E4 C4", 0.1, 0.12), whoosh(0.2, 500, 250)),  # Glug, glug, glug.
        "pep-talk": chain(say("ei", 0.1, 330), say("ei", 0.1, 330), say("ao", 0.26, 392, 520, 490)),  # Hip hip hooray.
        "toll": chain(over(block(pitch("E4"), 0.09), crackle(0.08, 1200, 4)), run(chime, "C6 G6", 0.03, 0.36)),
    }


def bees() -> dict[str, Sound]:
    return {
        "bee": drone(0.26, 175, 215, 196),
        "wasp": chain(drone(0.16, 290, 420, beat=45), block(pitch("E6"), 0.05)),
        "hornet": repeat(drone(0.1, 330, 400, beat=60), 2, 0.11, 1),
        "shadow": over(whoosh(0.36, 1400, 500), drone(0.36, 150, 110)),
        "swarm": chain(drone(0.13, 392, 440), drone(0.13, 523, 587), drone(0.16, 330, 294)),  # Three in one coat.
        "mite": drone(0.12, 640, 820, beat=55),
        "drifter": drone(0.36, 220, 330, 200, 300, beat=16),
        "burrower": over(flutter(reed(0.3, 150, 330, 340), 50), crackle(0.3, 700, 10)),  # A drill in gravel.
        "pickpocket": chain(whoosh(0.07, 1200, 2500), run(clang, "E6 A6", 0.05, 0.08), drone(0.12, 300, 480)),
        "bin-lid": repeat(clang(370, 0.24), 2, 0.09, 0.5),
        "brolly": chain(whoosh(0.12, 300, 900), thump(260, 0.07), run(drip, "D6 A5", 0.07, 0.05)),
        "matron": chain(repeat(puff(0.03, 2100), 2, 0.09, 1), say("m", 0.22, 260, 330, 250)),  # Tut tut.
        "bugler": run(horn, "G4 C5 E5 G5", 0.075, 0.11),
        "stork": chain(repeat(block(760, 0.035), 5, 0.04, 0.95), repeat(whoosh(0.1, 450, 300), 2, 0.12)),
        "leapfrog": boing(0.3, 170, 480, 400),
        "peashooter": chain(puff(0.05, 600, 1000), zap(0.08, 1100, 620)),
        "chili": over(whoosh(0.32, 2600, 3300), say("ia", 0.26, 420, 640)),  # A sizzle and a yelp.
        "skydiver": chain(slide(0.3, 1700, 750), puff(0.12, 380, 240)),  # The fall, then the canopy.
        "cheerleader": chain(repeat(puff(0.06, 3000), 2, 0.09, 1), say("ie", 0.18, 520, 700)),
    }


def bosses() -> dict[str, Sound]:
    return {
        "boss": over(repeat(thump(125, 0.2), 3, 0.14, 1), drone(0.55, 85, 110, 80, beat=18)),
        "bursar": chain(run(clang, "A5 G5 E5", 0.07, 0.09), drone(0.3, 147, 110, beat=13)),  # Coins, and a grumble.
        "duchess": over(flutter(say("oa", 0.55, 330, 523, 523, 440), 7), drone(0.55, 131, beat=14)),  # An aria.
        "thunderhead": chain(crackle(0.09, 2400, 8), flutter(puff(0.5, 600, 220, 150), 12)),
    }


def trash() -> dict[str, Sound]:
    return {
        "dead-cat": say("ia", 0.42, 520, 720, 560, 330),
        "cigarette-butt": repeat(over(puff(0.1, 700, 450), say("o", 0.08, 170, 130)), 2, 0.15),  # A cough.
        "used-gum": chain(slide(0.24, 240, 520), puff(0.04, 1500)),  # A bubble bursts.
        "glue": chain(flutter(whoosh(0.2, 350, 1100), 38), drip(330, 0.1)),
        "tire-iron": clang(620, 0.42),
        "optiplex": chain(reed(0.09, 988), over(crackle(0.26, 1000, 8), slide(0.3, 160, 420))),  # It boots.
        "plutonium": over(crackle(0.4, 3200, 13), flutter(slide(0.42, 220), 11)),  # A Geiger counter.
        "mustang": drone(0.52, 70, 150, 105, 210, beat=33),
        "oatmeal": chain(over(thump(170, 0.12), puff(0.12, 900, 300)), drip(220, 0.12)),
        "dolphin-liver": chain(repeat(zap(0.04, 1500, 2200), 4, 0.05, 1), slide(0.13, 1600, 2500, 1900)),
        "gnu-compiler": chain(reed(0.04, 523), reed(0.04, 784), reed(0.04, 659), say("mu", 0.3, 130, 165, 120)),
        "glasses": chain(slide(0.08, 1500, 2000), slide(0.08, 1900, 1400), chime(pitch("G6"), 0.12)),  # Polished.
        "beer-can": chain(clang(880, 0.05), puff(0.3, 2500, 1600)),
        "wookie-hair": flutter(say("ua", 0.45, 170, 270, 200), 28),
        "digital-watch": repeat(reed(0.055, 2093), 2, 0.11, 1),
        "helicopter-rotor": repeat(over(puff(0.06, 420), thump(140, 0.05)), 7, 0.065, 0.95),
        "calculus-text": chain(repeat(whoosh(0.05, 1800, 2600), 3, 0.055, 1), say("m", 0.2, 165, 165, 240)),  # Hm?
        "cpp-text": chain(over(thump(115, 0.2), puff(0.1, 500)), repeat(reed(0.05, 392), 2, 0.08, 1)),
        "hairspray": chain(whoosh(0.08, 3300), whoosh(0.26, 3000, 3500)),
        "dried-lizard": repeat(crackle(0.09, 1700, 6), 2, 0.15),
        "living-toad": chain(flutter(say("e", 0.13, 130, 160), 42), flutter(say("i", 0.1, 190, 240), 42)),
        "krusty-burger": chain(crackle(0.1, 1100, 7), say("m", 0.28, 200, 290, 180)),
        "barney": chain(reed(0.13, 800, 1250), reed(0.16, 1150, 720)),  # A squeaker.
        "vitamin-c": chain(repeat(crackle(0.05, 2500, 3), 2, 0.08, 1), run(chime, "C6", 0, 0.2)),
        "magnifying-glass": over(slide(0.32, 330, 440, 1320), slide(0.32, 660, 880, 2640)),
        "nutcracker": chain(flutter(reed(0.12, 260, 330), 60), over(block(900, 0.08), crackle(0.1, 1600, 5))),
        "battery": chain(drone(0.22, 240, 880, beat=50), zap(0.08, 2400, 1500)),
        "drinking-straw": flutter(whoosh(0.38, 700, 1000, 2200), 26),
        "watering-can": over(run(drip, "A5 D6 G5 E6 C6 A5", 0.055, 0.06), whoosh(0.38, 2200)),
        "plaster": chain(flutter(whoosh(0.13, 1100, 3000), 85), say("au", 0.15, 480, 360)),  # Ripped off.
        "bowling-ball": chain(flutter(whoosh(0.28, 170, 260), 16), run(block, "E5 A4 G5 D5 C5", 0.03, 0.08)),
        "old-sandwich": chain(drone(0.14, 470, 540, 450, beat=70), say("iu", 0.26, 300, 170)),  # A fly. Eew.
        "false-teeth": repeat(run(block, "D6 G5", 0.028, 0.03), 4, 0.075, 0.95),
        "boxing-glove": chain(over(thump(150, 0.12), puff(0.06, 800)), repeat(clang(1047, 0.16), 2, 0.1, 1)),
        "drawing-pins": run(clang, "A6 E6 G6 D6 A6", 0.045, 0.07),
        "whoopee-cushion": flutter(drone(0.42, 150, 115, 125, 75), 36),
        "coin-purse": chain(block(pitch("A5"), 0.06), run(chime, "E6 A6 G6 A6", 0.04, 0.14)),
        "alarm-clock": repeat(run(clang, "E6 D6", 0.03, 0.07), 7, 0.06, 0.97),
        "party-popper": chain(over(puff(0.06, 1200), thump(300, 0.06)), flutter(reed(0.28, 480, 600, 590), 48)),
        "nesting-doll": run(block, "C4 G4 D5 A5", 0.095, 0.1),  # Each is smaller than the last.
        "bracelet": run(ukulele, "C5 E5 G5 A5", 0.035, 0.06),
        "gold-star": run(chime, "C6 E6 G6", 0.06, 0.32),
        "hand-mirror": chain(slide(0.15, 880, 1760), slide(0.15, 1760, 880)),  # The same again, backwards.
        "walkie-talkie": chain(puff(0.1, 1900), repeat(say("ae", 0.07, 260, 220), 2, 0.08, 1), reed(0.07, 1320)),
        "lunch-ticket": chain(crackle(0.13, 2100, 12), run(chime, "A5", 0, 0.3)),  # Torn off, and the counter's bell.
        "mousetrap": chain(over(puff(0.04, 2400), block(620, 0.05)), boing(0.22, 740, 660)),
        "skateboard": chain(flutter(whoosh(0.26, 420, 620), 32), run(block, "A4 E4", 0.08, 0.07)),
        "yo-yo": flutter(slide(0.42, 900, 300, 900), 34),
    }


# Loudness in dBFS. Insects are heard every turn, so they are as quiet as the most frequent effects.
VOICES = (
    (-24, ants),
    (-23, bees),
    (-20, bosses),
    (-20, tricks),
    (-21, trash),
)
