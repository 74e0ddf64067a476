"""The rules. They ask for components and never for ids. Each world's `rules.py` puts its own in order."""
