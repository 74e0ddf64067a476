"""How strong a mod's ant, bee or piece of trash is beside the built-in ones, found by playing with and without it."""
