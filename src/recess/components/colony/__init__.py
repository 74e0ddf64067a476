"""The abilities of ants and bees, and what belongs to a whole colony."""
