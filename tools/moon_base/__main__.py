import wave
from pathlib import Path

from recess.views.kit.svg import rasterise
from tools.moon_base.pictures import PICTURES, backdrop
from tools.moon_base.sounds import RATE, SOUNDS

MOD = Path(__file__).parents[2] / "examples" / "moon-base"

for folder in ("pictures", "sounds"):
    (MOD / folder).mkdir(exist_ok=True)
for name, svg in PICTURES.items():
    rasterise(svg, 256).quantize(64).save(MOD / "pictures" / f"{name}.png", optimize=True)
for name, horizon in (("horizon", 150), ("ground", -400)):
    rasterise(backdrop(horizon), 1280).convert("RGB").save(MOD / "pictures" / f"{name}.jpg", quality=80, optimize=True)
for name, samples in SOUNDS.items():
    with wave.open(str(MOD / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 1, RATE, 0, "NONE", ""))
        file.writeframes(bytes(round(128 + 127 * sample) for sample in samples))
