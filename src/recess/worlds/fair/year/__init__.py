"""A school year: a week that is drawn from its seed, with something at stake in every part of the day."""
