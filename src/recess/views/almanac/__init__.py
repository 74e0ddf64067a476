"""Every ant, bee, piece of trash, twist, status and ground, described from its keys."""
