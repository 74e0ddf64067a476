"""The sound effects. Tuned ones keep to C, D, E, G and A, which suit every loop."""

from instruments import block, chime, drip, horn, thump
from score import pitch, run
from synth import Sound, decay, fade, glide, lowpass, mix, noise, reverb, ring, swell, tone, wobble


def click() -> Sound:
    return block(pitch("A5"), 0.06)


def refuse() -> Sound:
    return run(horn, "E4 C4", 0.11, 0.1)


def undo() -> Sound:
    # A slow start and a quick end sound like tape running backwards.
    return swell(tone(glide(0.16, 780, 640, 390), (1, 0.15)), crest=0.75)


def deploy() -> Sound:
    return mix((0, 0.7, thump(170, 0.1)), (0.035, 1, run(drip, "G4 C5", 0.07, 0.14)))


def remove() -> Sound:
    return mix((0, 1, decay(tone(glide(0.18, 620, 330, 260), (1, 0.2)))), (0, 0.15, swell(noise(glide(0.16, 900), 2))))


def throw() -> Sound:
    return mix((0, 1, swell(noise(glide(0.14, 600, 1500), 3, q=3))), (0, 0.4, swell(tone(glide(0.12, 450, 900)))))


def strike() -> Sound:
    swish = swell(noise(glide(0.07, 1600, 700), 4), crest=0.7)
    return mix((0, 0.3, swish), (0.05, 1, block(pitch("G4"), 0.12)), (0.05, 0.7, thump(160, 0.13)))


def sting() -> Sound:
    zip_up = swell(tone(wobble(glide(0.1, 420, 1050), 55, 0.05), (1, 0.45, 0.25, 0.1)), crest=0.7)
    return mix((0, 0.6, zip_up), (0.085, 1, block(pitch("D6"), 0.08)))


def hit() -> Sound:
    return mix((0, 1, thump(240, 0.09)), (0, 0.35, decay(noise(glide(0.05, 1100, 600), 5))))


def fall() -> Sound:
    slide = decay(tone(wobble(glide(0.3, 780, 560, 260), 18, 0.03), (1, 0.15)), attack=0.015, speed=1)
    return mix((0, 0.7, slide), (0.27, 1, thump(150, 0.13)))


def explode() -> Sound:
    cloud = decay(noise(glide(0.5, 900, 300, 180, 130), 6, q=0.9), attack=0.008, speed=3.5)
    return mix(
        (0, 1, lowpass(cloud, 1200)), (0, 0.8, thump(105, 0.35)), (0.14, 0.15, run(drip, "E5 A4 D5", 0.08, 0.08))
    )


def gulp() -> Sound:
    throat = swell(tone(glide(0.14, 420, 260, 160), (1, 0.5, 0.15)), crest=0.25)
    return mix((0, 0.8, throat), (0.14, 1, decay(tone(glide(0.14, 190, 400, 520), (1, 0.25)), attack=0.012)))


def harvest() -> Sound:
    return run(drip, "E5 A5", 0.055, 0.1)


def heal() -> Sound:
    glow = swell(tone(wobble(glide(0.4, pitch("C5")), 8, 0.008)))
    return mix((0, 1, run(chime, "E5 G5 C6", 0.07, 0.26)), (0, 0.3, glow))


def status() -> Sound:
    # It neither rises nor falls, because it announces good states as well as bad.
    return decay(tone(wobble(glide(0.32, pitch("D5")), 13, 0.11), (1, 0.2)), attack=0.02, speed=2)


def buzz() -> Sound:
    def bee(hz: float, wingbeat: float) -> Sound:
        flight = wobble(glide(0.55, hz * 0.9, hz * 1.08, hz), wingbeat / 3, 0.025)
        return swell(wobble(tone(flight, (1, 0.8, 0.6, 0.42, 0.28, 0.17, 0.1, 0.05)), wingbeat, 0.25))

    return mix((0, 1, bee(165, 27)), (0.08, 0.7, bee(196, 31)), (0.15, 0.5, bee(220, 23)))


def step() -> Sound:
    return mix((0, 1, thump(190, 0.07)), (0.004, 0.45, decay(noise(glide(0.07, 800, 500), 7), attack=0.008)))


def pickup() -> Sound:
    return mix((0, 0.8, drip(pitch("G5"), 0.1)), (0.06, 1, run(chime, "A5 D6", 0.05, 0.17)))


def toss() -> Sound:
    arc = swell(noise(glide(0.2, 700, 1300, 500), 8, q=3))
    return mix((0, 0.4, arc), (0.19, 1, block(pitch("E4"), 0.1)), (0.29, 0.4, block(pitch("G4"), 0.08)))


def grade() -> Sound:
    paper = decay(noise(glide(0.07, 1400, 800), 9))
    # The handle clacks, the stamp lands, the handle springs back.
    stamp = mix((0, 1, thump(135, 0.2)), (0, 0.6, block(pitch("C4"), 0.12)), (0, 0.45, paper))
    return mix((0, 0.3, block(pitch("D5"), 0.05)), (0.05, 1, stamp), (0.21, 0.18, block(pitch("G5"), 0.06)))


def enter() -> Sound:
    draught = swell(noise(glide(0.34, 600, 260), 10, q=3))
    return reverb(mix((0, 1, run(block, "A4 E4 C4", 0.1, 0.14)), (0, 0.1, draught)), 0.35, 0.9)


def stench() -> Sound:
    # Two sagging drones a tritone apart: the one effect that is meant to be out of key.
    low, high = (tone(wobble(glide(0.7, hz, hz, hz * 0.88), 6, 0.02), (1, 0.7, 0.4, 0.18)) for hz in (110, 156))
    fumes = swell(mix((0, 1, low), (0, 0.8, high)), crest=0.3)
    return mix((0, 1, fumes), (0.2, 0.55, run(drip, "E4 C4 D4", 0.14, 0.1)))


def near() -> Sound:
    return swell(wobble(run(chime, "A5 E6 D6 G6 E6 A6", 0.05, 0.35), 17, 0.3), crest=0.12)


def win() -> Sound:
    climb, chord = run(chime, "G4 C5 E5 D5 G5 A5", 0.1, 0.35), run(chime, "C5 E5 G5 C6", 0.02, 0.8)
    return mix(
        (0, 1, climb), (0.66, 0.65, chord), (0, 0.25, horn(pitch("G3"), 0.6)), (0.66, 0.3, horn(pitch("C4"), 0.8))
    )


def lose() -> Sound:
    sigh, last = run(horn, "G4 E4 D4", 0.24, 0.25), run(horn, "A3 C4", 0, 0.78)
    return mix((0, 1, sigh), (0.72, 0.65, last), (0.72, 0.3, thump(110, 0.25)))


def bell() -> Sound:
    # An electric bell: the clapper strikes 20 times a second, then the gong rings out.
    gong = ring(pitch("A5"), 0.5, ((1, 1, 1), (2, 0.4, 0.6), (2.76, 0.45, 0.25), (4.1, 0.2, 0.1)), attack=0.001)
    return mix(*((i / 20, 0.8 if i % 2 else 1, gong) for i in range(12)))


def whistle() -> Sound:
    def blast(seconds: float) -> Sound:
        # The pea makes both the pitch and the loudness flutter.
        hz = wobble(glide(0.03, 1500, pitch("A6")) + glide(seconds - 0.03, pitch("A6")), 36, 0.035)
        return fade(wobble(mix((0, 1, tone(hz, (1, 0.1))), (0, 0.2, noise(hz, 11, q=4))), 36, 0.4), 0.012, 0.04)

    return mix((0, 0.85, blast(0.11)), (0.15, 1, blast(0.33)))


def beep() -> Sound:
    return run(lambda hz, seconds: fade(tone(glide(seconds, hz), (1, 0, 0.2)), 0.005, 0.02), "A5 E6", 0.05, 0.06)


def mark() -> Sound:
    down, up = decay(noise(glide(0.04, 1500, 1100), 12)), swell(noise(glide(0.07, 1400, 2300), 13, q=2), crest=0.3)
    return mix((0, 0.5, block(pitch("E5"), 0.04)), (0, 0.8, down), (0.045, 0.55, up))


def equip() -> Sound:
    tooth = mix((0, 1, block(pitch("D6"), 0.03)), (0, 0.7, decay(noise(glide(0.02, 2000), 14), attack=0.001)))
    latch = mix((0, 1, block(pitch("G5"), 0.09)), (0, 0.5, thump(220, 0.08)))
    return mix(*((i * 0.036, 0.6 + i * 0.08, tooth) for i in range(4)), (0.17, 1, latch))


def recruit() -> Sound:
    call, chord = run(horn, "G4 G4 C5", 0.1, 0.09), run(horn, "G4 C5 E5", 0, 0.42)
    return mix((0, 1, call), (0.3, 0.55, chord), (0.3, 0.4, chime(pitch("C6"), 0.42)))


# Loudness in dBFS, as master.py measures it. The more often an effect plays, the quieter it is.
EFFECTS = (
    (-24, (click, step, throw, beep, mark)),
    (-23, (harvest, hit)),
    (-21, (undo, remove, strike, sting, toss, near, status, equip, whistle)),
    (-19, (refuse, deploy, fall, gulp, heal, pickup, enter)),
    (-18, (buzz, grade, stench, bell, recruit)),
    (-16, (explode, win, lose)),
)
