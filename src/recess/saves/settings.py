"""The player's choices."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, PositiveInt

from recess.saves.json_store import JsonStore

FORMAT = "recess-settings"
VERSION = 1
Percent = Annotated[int, Field(ge=0, le=100)]


class Settings(BaseModel, defer_build=True):
    effects_volume: Percent = 80
    music_volume: Percent = 50
    reduced_motion: bool = False
    text_size: Annotated[int, Field(ge=100, le=150)] = 100
    fullscreen: bool = False
    window_size: tuple[PositiveInt, PositiveInt] | None = None
    """As the player last made it, in pixels at 100%."""
    forecast: bool = True
    speed: Literal[1, 2, 4] = 1
    keys: dict[str, str] = {}
    """Action: key name, for the keys that the player has changed."""
    introduced: list[str] = []
    """The kinds of game whose goal and controls have been shown."""
    mod_order: list[str] = []
    mods_off: list[str] = []


SettingsFile = JsonStore[Settings]
