"""Faults that only show when keys, or definitions, are seen together."""
