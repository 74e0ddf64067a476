"""The rules of Wumpus Mountain."""
