"""The pages of a fixed week."""
