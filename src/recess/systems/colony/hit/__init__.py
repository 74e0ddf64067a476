"""A hit, for ants and bees alike. `path` is the way from an attack to a death, and `stages` are where rules join it."""
