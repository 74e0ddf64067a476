"""The rules of the ant colony."""
