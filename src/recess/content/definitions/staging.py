"""What is seen and heard around a game, and changes none of its rules."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import create_model

from recess.components.common.fields import Names, Table, Written, key
from recess.content.definitions.look import Look
from recess.paths import RESOURCES

SOUNDS = RESOURCES / "sounds"
VOICES = SOUNDS / "voices"
LOOP = "loop-"
"""What the name of a shipped tune's file begins with."""

_OCCASIONS = {
    "deploy": "An ant is deployed.",
    "remove": "An ant is removed.",
    "buzz": "A bee comes out of the hive.",
    "throw": "An insect throws.",
    "strike": "An insect strikes.",
    "sting": "An insect stings.",
    "gulp": "An insect eats another, or a piece of trash is eaten.",
    "explode": "An insect explodes, or a mine.",
    "harvest": "An ant harvests.",
    "hit": "An insect is hurt.",
    "heal": "An insect is healed.",
    "status": "An insect is given a status.",
    "fall": "An insect dies.",
    "step": "The player takes a step in the yard.",
    "pickup": "A piece of trash is pocketed.",
    "toss": "A piece of trash is tossed, or lost to a mine.",
    "whistle": "A piece of trash is confiscated.",
    "beep": "A new clue tells of mines.",
    "bell": "The bell rings.",
    "grade": "A project is graded.",
    "enter": "The hunter enters a room.",
    "stench": "A Wumpus is near.",
    "near": "The scales are near.",
    "mark": "A room is marked.",
    "equip": "Gear is fitted.",
    "recruit": "An ant is recruited.",
    "win": "A game is won.",
    "lose": "A game is lost.",
    "click": "A button is pressed.",
    "refuse": "A move is refused.",
    "undo": "A move is taken back.",
}
SILENT_OCCASIONS = {"react": "An insect's reaction runs and hurts nobody else. The game has no effect for it."}
_OF_AN_ACT = ("throw", "strike", "sting", "gulp", "explode", "harvest", "pickup")
# Everybody arrives, so even a wall is heard. An explosion keeps its bang, which no voice is loud enough for.
_VOICED = ("throw", "strike", "sting", "gulp", "harvest", "pickup", "deploy", "buzz", "react")

SoundName = Annotated[str, Names("sound")]
QueenLook = Annotated[Look, Written("look")]

if TYPE_CHECKING:

    class Sounds(Table): ...

else:
    _keys: dict[str, Any] = {
        name: (SoundName | None, key(None, when)) for name, when in (_OCCASIONS | SILENT_OCCASIONS).items()
    }
    Sounds = create_model(
        "Sounds",
        __base__=Table,
        __module__=__name__,
        __doc__="The game's effects. Each can be replaced by a WAV file in the mod, another effect or a voice.",
        **_keys,
    )


@cache
def voice_names() -> tuple[str, ...]:
    """The shipped sounds that belong to a character and not to an occasion."""
    return tuple(sorted(path.stem for path in VOICES.glob("*.wav")))


@cache
def staging_names() -> Mapping[str, tuple[str, ...]]:
    """What can be named in place of a file."""
    tunes = sorted(path.stem.removeprefix(LOOP) for path in SOUNDS.glob(f"{LOOP}*.wav"))
    return {"sound": (*_OCCASIONS, *voice_names()), "music": tuple(tunes), "backdrop": ()}


class Audible(Table):
    """The keys of a thing that can have sounds of its own."""

    sound: SoundName | None = key(
        None,
        "Heard when it attacks, harvests or is picked up: a WAV file in the mod, or one of the game's effects or"
        " voices. A voice is also heard when it arrives or reacts, but not when it explodes, and gives way to the"
        " `sounds` of a level or a theme.",
    )
    sounds: Sounds | None = key(None, "Replaces effects when they are about this one. They come before `sound`.")

    def sound_for(self, effect: str) -> str | None:
        named: str | None = getattr(self.sounds, effect, None)
        if named or self.sound in voice_names():
            return named
        return self.sound if effect in _OF_AN_ACT else None

    def voice_for(self, effect: str) -> str | None:
        return self.sound if effect in _VOICED and self.sound in voice_names() else None


class Staged(Table):
    """The keys that a level shares with a theme."""

    backdrop: Annotated[str, Names("backdrop")] | None = key(
        None, "A PNG or JPEG file in the mod, shown behind the board in place of the landscape."
    )
    music: Annotated[str, Names("music")] | None = key(
        None, "Played in a loop: a WAV file in the mod, or one of the game's tunes."
    )
    sounds: Sounds | None = key(None, "Replaces the game's effects.")

    def sound_for(self, effect: str) -> str | None:
        return getattr(self.sounds, effect, None)
