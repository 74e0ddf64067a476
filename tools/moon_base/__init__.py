"""The source of the pictures and sounds in examples/moon-base."""
