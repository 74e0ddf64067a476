"""The schoolyard on screen."""
