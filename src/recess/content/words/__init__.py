"""Content and state in a player's words, for the window and the terminal alike."""
