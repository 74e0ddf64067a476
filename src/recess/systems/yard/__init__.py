"""The rules of the schoolyard."""
