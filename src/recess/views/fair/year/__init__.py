"""The pages of a school year's week."""
