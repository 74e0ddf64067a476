"""With RECESS_BRIEF set, every tool does a token amount of its work, so that the tests can run them all."""

import os

BRIEF = "RECESS_BRIEF" in os.environ


def many(count: int) -> int:
    return 1 if BRIEF else count
