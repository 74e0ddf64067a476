"""Recess: three turn-based worlds on one engine. These five names play them, and `recess.testing` draws scenarios."""

from recess.content.catalog import Content
from recess.content.loader import load
from recess.content.problems import ContentError
from recess.game import Game
from recess.worlds.world import IllegalMove

__all__ = ["Content", "ContentError", "Game", "IllegalMove", "load"]
