"""A fixed week: its days are listed, and a lost night costs one of a few hearts."""
