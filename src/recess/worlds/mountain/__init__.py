"""Wumpus Mountain."""
