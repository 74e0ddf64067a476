"""What a player keeps: a game with its undo, saves of it, and settings."""
