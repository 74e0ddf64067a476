"""The music loops, eight bars each, in the notation of score.py.

All five keys contain C, D, E, G and A, the notes that the tuned effects use.
"""

from instruments import bass, bell, block, chime, drip, horn, marimba, music_box, pad, shaker, ukulele, whistle
from score import Part, Tune


def title() -> Tune:
    """A music-box waltz in F: F Am Bb F, Dm Gm Bb C."""
    melody = """
        A5 - - G5 F5 C5  | E5 - A5 - - -  | D5 F5 Bb5 - A5 G5 | A5 - - - C5 E5 |
        F5 - - A5 D6 C6  | Bb5 - D5 - G5 A5 | F5 - - D5 F5 A5 | G5 - - - E5 G5"""
    arpeggio = """
        F3 C4 F4 - A4 -  | A3 C4 E4 - A4 - | Bb3 D4 F4 - D4 - | F3 C4 F4 A4 F4 - |
        D4 F4 A4 - F4 -  | G3 D4 G4 - Bb4 - | Bb3 D4 F4 - D4 - | C4 E4 G4 C5 G4 -"""
    roots = " | ".join(f"{root} - - - - -" for root in ("F2", "A2", "Bb2", "F2", "D3", "G2", "Bb2", "C3"))
    parts = (Part(music_box, 1.0, melody), Part(music_box, 0.42, arpeggio), Part(bass, 0.3, roots))
    return Tune("loop-title", tempo=80, steps_per_bar=6, parts=parts, room=1.5, wet=0.35)


def colony() -> Tune:
    """A marimba march in C: C Am F G, C F Dm-G C."""
    melody = """
        E5 - G4 C5 E5 - D5 E5 | C5 - A4 - E5 - . .  | F5 - A4 C5 F5 - E5 F5 | D5 - B4 - G4 - A4 B4 |
        C5 - E5 G5 E5 - G5 -  | A5 - - F5 C5 - E5 - | F5 - D5 A4 B4 - G5 D5 | E5 - C5 - C5 - . ."""
    c, am, f, g, dm = (f". . {chord} ." for chord in ("E4+G4", "C4+E4", "C4+F4", "B3+D4", "D4+F4"))
    chords = f"{c} {c} | {am} {am} | {f} {f} | {g} {g} | {c} {c} | {f} {f} | {dm} {g} | {c} {c}"
    roots = """
        C3 - . . G2 - . . | A2 - . . E3 - . . | F2 - . . C3 - . . | G2 - . . D3 - B2 - |
        C3 - . . G2 - . . | F2 - . . A2 - . . | D3 - . . G2 - . . | C3 - . . G2 - B2 -"""
    feet = " | ".join((". G5 . . . G5 . .", ". G5 . . . G5 C6 C6") * 4)
    parts = (
        Part(marimba, 1.0, melody),
        Part(marimba, 0.32, chords, strum=0.008),
        Part(bass, 0.42, roots),
        Part(lambda hz, _: block(hz, 0.06), 0.14, feet),
    )
    return Tune("loop-colony", tempo=104, steps_per_bar=8, parts=parts, room=0.8, wet=0.25)


def yard() -> Tune:
    """A whistled stroll in G: G Bm C D, G Em Am-D G."""
    melody = """
        . D5 G5 A5 B5 - - G5 | F#5 - D5 F#5 - - . . | . E5 G5 A5 C6 - B5 G5 | A5 - - F#5 D5 - . . |
        . D5 G5 B5 D6 - - B5 | G5 - B5 E5 - - . G5  | A5 - C6 E5 F#5 - A5 - | G5 - - - - . . ."""
    g, bm, c, d, em, am = "B3+D4+G4", "B3+D4+F#4", "C4+E4+G4", "A3+D4+F#4", "B3+E4+G4", "C4+E4+A4"
    halves = ((g, g), (bm, bm), (c, c), (d, d), (g, g), (em, em), (am, d), (g, g))
    chords = " | ".join(f"{one} - {one} {one} - {two} {two} -" for one, two in halves)
    roots = """
        G2 - - . D3 - - . | B2 - - . F#2 - - . | C3 - - . G2 - - . | D3 - - . A2 - F#2 - |
        G2 - - . B2 - - . | E3 - - . B2 - - .  | A2 - - . D3 - - . | G2 - - . D3 - A2 -"""
    shakes = " | ".join((". . D7 . . . D7 D7",) * 8)
    parts = (
        Part(whistle, 0.5, melody),
        Part(ukulele, 0.3, chords, strum=0.013),
        Part(bass, 0.42, roots),
        Part(shaker, 0.12, shakes),
    )
    return Tune("loop-yard", tempo=110, steps_per_bar=8, parts=parts, room=0.7, wet=0.18, swing=0.22)


def mountain() -> Tune:
    """Slow bells in A minor: Am F Dm Em, Am F Dm Em."""
    melody = """
        E5 - - - A4 B4 | C5 - - - E5 - | D5 - - F5 A4 - | B4 - - - - - |
        C5 - E5 - B5 - | A5 - - - C5 - | F5 - - E5 D5 - | B4 - - - G4 -"""
    chords = " | ".join(f"{chord} - - - - -" for chord in ("A3+C4+E4", "A3+C4+F4", "A3+D4+F4", "G3+B3+E4") * 2)
    roots = " | ".join(f"{root} - - - - -" for root in ("A2", "F2", "D3", "E3", "A2", "F2", "D3", "E2"))
    drips = """
        . . . E6 . . | . . . . . A6 | . . . . . . | . . G6 . . E6 |
        . . . . . .  | . . C6 A6 . . | . . . . . D6 | . . . E6 . ."""
    parts = (
        Part(bell, 0.8, melody),
        Part(pad, 0.12, chords),
        Part(pad, 0.17, roots),
        Part(lambda hz, _: drip(hz, 0.09), 0.32, drips),
    )
    return Tune("loop-mountain", tempo=70, steps_per_bar=6, parts=parts, room=2.6, wet=0.3)


def fair() -> Tune:
    """A school band's polka in F: F C C F, Bb F Gm-C F."""
    melody = """
        C5 F5 A5 . A5 G5 F5 A5 | G5 - E5 . C5 - . .  | C5 E5 G5 . G5 F5 E5 G5 | A5 - F5 . C5 - . . |
        D5 F5 Bb5 - D6 - C6 Bb5 | A5 - C6 A5 F5 - . A5 | G5 Bb5 D5 G5 E5 G5 C6 E5 | F5 - A5 - F5 - . ."""
    tenor = """
        A4 - - - F4 - - - | E4 - - - G4 - . . | G4 - - - E4 - - - | F4 - - - A4 - . . |
        Bb4 - - - F4 - - - | A4 - - - C5 - - - | Bb4 - - - G4 - - - | A4 - - - F4 - . ."""
    f, c, bb, gm = (f". {chord} . {chord}" for chord in ("A3+C4+F4", "G3+C4+E4", "Bb3+D4+F4", "Bb3+D4+G4"))
    chords = f"{f} {f} | {c} {c} | {c} {c} | {f} {f} | {bb} {bb} | {f} {f} | {gm} {c} | {f} {f}"
    roots = """
        F2 . C3 . F2 . C3 .   | C3 . G2 . C3 . G2 . | E3 . G2 . C3 . G2 . | F2 . C3 . F2 . A2 . |
        Bb2 . F2 . Bb2 . D3 . | F2 . C3 . F2 . A2 . | G2 . D3 . C3 . G2 . | F2 . C3 . F2 . C3 ."""
    shakes = " | ".join((". D7 . D7 . D7 D7 D7",) * 8)
    parts = (
        Part(lambda hz, seconds: chime(hz, seconds + 0.5), 0.85, melody),
        Part(horn, 0.17, tenor),
        Part(ukulele, 0.22, chords, strum=0.006),
        Part(bass, 0.5, roots),
        Part(shaker, 0.08, shakes),
    )
    return Tune("loop-fair", tempo=118, steps_per_bar=8, parts=parts, room=1.1, wet=0.25)


TUNES = (title, colony, yard, mountain, fair)
