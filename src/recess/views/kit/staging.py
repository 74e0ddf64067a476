"""The backdrop, music and effects of what is on the screen."""

from collections.abc import Iterable
from typing import NamedTuple

from recess.content.attachments import is_file
from recess.content.catalog import Content
from recess.content.definitions.staging import LOOP, SILENT_OCCASIONS, Audible, Staged
from recess.content.definitions.themes import MENUS
from recess.content.reading.sounds import Sound
from recess.game import Game

Audio = str | Sound
"""The name of a shipped file, or a mod's own sound."""


class Maker(NamedTuple):
    """The definition that an effect is about."""

    kind: str
    id: str


class Staging:
    """A thing's own comes first, then the level's, the theme's and the game's.

    A shipped voice counts as the game's, so that a mod which replaces an effect replaces it for everybody.

    A save holds none of these files, so they come from the mods that are loaded now, whatever the game began with.
    """

    def __init__(self, loaded: Content, game: Game | None = None) -> None:
        self._loaded = loaded
        self._usual_tune = game.world if game else "title"
        layers: list[object] = [loaded.themes.get(game.world if game else MENUS)]
        if game:
            world, _, id = game.level.partition(".")
            layers[:0] = [game.definition, loaded.definitions[world].get(id)]
        self._layers = [layer for layer in layers if isinstance(layer, Staged)]

    def backdrop(self) -> bytes | None:
        """As JPEG, if a mod has one."""
        backdrops = self._loaded.attachments.backdrops
        return next((backdrops[layer.backdrop] for layer in self._layers if layer.backdrop in backdrops), None)

    def music(self) -> Audio:
        tune = self._first(layer.music for layer in self._layers) or self._usual_tune
        return LOOP + tune if isinstance(tune, str) else tune

    def effect(self, name: str, maker: Maker | None = None) -> Audio | None:
        thing = self._loaded.definitions[maker.kind].get(maker.id) if maker else None
        choices = [layer.sound_for(name) for layer in self._layers]
        if isinstance(thing, Audible):
            choices = [thing.sound_for(name), *choices, thing.voice_for(name)]
        return self._first(choices) or (None if name in SILENT_OCCASIONS else name)

    def _first(self, names: Iterable[str | None]) -> Audio | None:
        """That is to be had."""
        for name in filter(None, names):
            if audio := self._loaded.attachments.sounds.get(name) if is_file(name) else name:
                return audio
        return None
