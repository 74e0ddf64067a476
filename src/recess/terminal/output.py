"""The one way that text is printed, so that a mod's words cannot steer the terminal."""

import sys
from collections.abc import Iterable

from recess.text import printable


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))


def print_errors(lines: Iterable[str]) -> None:
    sys.stdout.flush()
    for line in lines:
        print(printable(line), file=sys.stderr)
