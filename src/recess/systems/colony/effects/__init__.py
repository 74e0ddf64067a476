"""One rule for each key of `Effects`: on the victim, on its place, and on the owner."""
