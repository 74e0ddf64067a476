"""The schoolyard."""
