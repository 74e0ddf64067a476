"""The rules. They ask for components and never for ids. Each world's `rules.py` puts its own in order.

The five at the top are the ones to read first. The rest are in a folder for their world.
"""
