"""The bots of a fixed week."""
