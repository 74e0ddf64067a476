"""Wumpus Mountain on screen."""
