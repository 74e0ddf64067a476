"""Tools for modders, and the mods that a player has installed."""
