"""The screens that lead to a game."""
