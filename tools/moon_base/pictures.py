import random
import zlib

INK = "#35202b"
STEEL = ("#c3d3e0", "#8599b5")
GOLD = ("#ffd23f", "#f0a022")
GREEN = ("#8fd14f", "#56a13e")
PURPLE = ("#a983e0", "#7d58bd")
BLUE = ("#6ec6ff", "#3f8fd9")
RED = ("#f0703f", "#c8492f")
WHITE = ("#ffffff", "#d5d9ea")


def svg(*markup: str, view: str = "0 0 128 128") -> str:
    style = 'stroke-linejoin="round" stroke-linecap="round"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" {style}>{"".join(markup)}</svg>'


def shaded(outline: str, colors: tuple[str, str], ink: float = 3.5) -> str:
    """Dark, with a light copy moved up and to the left."""
    light, dark = colors
    id = f"c{zlib.crc32(outline.encode())}"
    return (
        f'<clipPath id="{id}"><path d="{outline}"/></clipPath><g clip-path="url(#{id})">'
        f'<path d="{outline}" fill="{dark}"/><path d="{outline}" fill="{light}" transform="translate(-3 -5)"/></g>'
        + line(outline, INK, ink)
    )


def line(outline: str, color: str, width: float) -> str:
    return f'<path d="{outline}" fill="none" stroke="{color}" stroke-width="{width}"/>'


def oval(x: float, y: float, across: float, down: float) -> str:
    return f"M{x - across} {y}a{across} {down} 0 1 0 {2 * across} 0a{across} {down} 0 1 0 {-2 * across} 0Z"


def filled(outline: str, color: str) -> str:
    return f'<path d="{outline}" fill="{color}"/>'


def eye(x: float, y: float, size: float, glance: float) -> str:
    white = filled(oval(x, y, size, size), "#fff") + line(oval(x, y, size, size), INK, 2.5)
    pupil = filled(oval(x + glance, y, size / 2, size / 2), INK)
    return white + pupil + filled(oval(x + glance - 1, y - 2, 1.4, 1.4), "#fff")


def backdrop(horizon: int) -> str:
    luck = random.Random(4)
    markup = [filled("M0 0H1280V720H0Z", "#1d1b3f")]
    markup += [filled(oval(luck.random() * 1280, luck.random() * 200, 1.5, 1.5), "#fff3d6") for _ in range(90)]
    markup.append(filled(oval(840, 96, 44, 44), "#3f8fd9"))
    markup.append(filled("M812 74q20 -18 34 -4q-2 16 -14 18q-4 18 -16 8ZM852 104q22 -8 22 8q-12 22 -22 14Z", "#7aa85a"))
    markup.append(filled(f"M0 {horizon}q200 -50 420 -14t460 -8t400 10V720H0Z", "#77739a"))
    for row, y in enumerate(range(max(horizon + 50, 20), 740, 105)):
        for column in range(7):
            x = 200 * column + 100 * (row % 2) + luck.random() * 60 - 30
            size = 14 + luck.random() * 32
            markup.append(filled(oval(x, y + 3, size + 4, size / 2.6 + 3), "#8783aa"))
            markup.append(filled(oval(x, y, size, size / 2.6), "#656188"))
    return svg(*markup, view="0 0 1280 720")


PICTURES = {
    "rover": svg(
        line("M56 84V60", INK, 12),
        shaded("M24 80H96q8 0 8 8v14H16V88q0 -8 8 -8Z", STEEL),
        *(shaded(oval(x, 108, 11, 11), ("#565478", "#2e2a44")) for x in (30, 60, 90)),
        shaded("M44 30H82q12 0 12 12V52q0 12 -12 12H44q-12 0 -12 -12V42q0 -12 12 -12Z", WHITE),
        eye(58, 47, 9, 3),
        eye(79, 47, 9, 3),
    ),
    "saucer": svg(
        shaded("M34 66a30 36 0 0 1 60 0Z", BLUE),
        shaded("M44 68a18 24 0 0 1 36 0Z", GREEN, 3),
        eye(58, 56, 8, -3),
        shaded(oval(64, 78, 56, 16), PURPLE),
        *(filled(oval(x, y, 4.5, 4.5), GOLD[0]) for x, y in ((28, 77), (52, 82), (76, 82), (100, 77))),
    ),
    "commander": svg(
        shaded("M44 120V92q0 -12 12 -12H76q12 0 12 12v28H70v-10H62v10Z", WHITE),
        shaded("M56 92h20v10H56Z", RED, 2.5),
        shaded(oval(66, 50, 38, 36), WHITE),
        shaded(oval(72, 52, 26, 22), GOLD),
        eye(65, 49, 7, 2),
        eye(83, 49, 7, 2),
        line("M68 63q7 5 14 0", INK, 3),
    ),
    "dish": svg(
        line("M60 124V84M62 66L100 26", INK, 9),
        shaded("M22 22Q6 112 108 100Z", STEEL, 7),
        shaded(oval(100, 26, 12, 12), RED, 6),
    ),
    "solar-panel": svg(
        line("M60 124V84", INK, 10),
        shaded("M30 20H122L98 96H6Z", BLUE, 7),
        line("M60 20L36 96M92 20L68 96M18 58H110", INK, 4),
    ),
    "pennant": svg(line("M24 10V120", INK, 14), shaded("M24 12L120 46L24 84Z", WHITE, 9)),
    "laser": svg(shaded("M6 64L92 46a18 18 0 0 1 0 36Z", RED, 6), line("M56 64H94", "#fff3d6", 8)),
    "crystal": svg(shaded("M64 8L104 46L86 118H42L24 46Z", PURPLE, 7), line("M24 46H104M64 8L54 46L64 118", INK, 4)),
}
