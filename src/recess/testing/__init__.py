"""Scenarios drawn as text, for anybody's tests. It needs no window, and no particular test runner.

assert turns(colony("thrower . bee")) == "thrower bee:2 ."
"""

from recess.testing.pictures import picture
from recess.testing.playing import play, refusal, run_alone, turns, without
from recess.testing.scenarios import colony, load_mod, mountain, yard

__all__ = ["colony", "load_mod", "mountain", "picture", "play", "refusal", "run_alone", "turns", "without", "yard"]
