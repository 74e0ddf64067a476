"""The ant colony on screen."""
