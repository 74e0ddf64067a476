"""The ant colony."""
