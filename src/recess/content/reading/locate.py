"""The line of every key in a valid TOML text. tomli gives none, so this runs once there is something to report."""

import re
from collections import Counter
from collections.abc import Iterator

import tomli

from recess.content.problems import KeyPath
from recess.text import slug

_TOKEN = re.compile(
    r"""\#[^\n]* | "{3}(?:\\.|[^\\])*?"{3,5} | '{3}.*?'{3,5} | "(?:\\.|[^"\\])*" | '[^']*'"""
    r"""| [][{}=,\n] | [^][{}=,.\s\#"']+""",
    re.VERBOSE | re.DOTALL,
)


def key_lines(text: str) -> Iterator[tuple[KeyPath, int]]:
    """From the top, and some more than once. List items and the rows of a multi-line string go by their index."""
    cursor = _KeyCursor()
    for token, line in _tokens(text):
        yield from cursor.read(token, line)


class _KeyCursor:
    """Follows the tokens, and knows the path of the key that it is at."""

    def __init__(self) -> None:
        self._path: KeyPath = ()
        self._table: KeyPath = ()
        """Of the last header."""
        self._expects_key = True
        self._header_depth = 0
        """1 on the line of a `[table]`, and 2 inside an `[[array]]`."""
        self._brackets: list[tuple[str, KeyPath]] = []
        """Each open bracket of a value, with the path that it was opened at."""
        self._array_lengths: Counter[KeyPath] = Counter()

    def read(self, token: str, line: int) -> Iterator[tuple[KeyPath, int]]:
        if token == "\n":
            self._end_line()
        elif token == "[" and self._expects_key and not self._brackets:
            self._path = ()
            self._header_depth += 1
        elif token == "]" and self._header_depth:
            self._close_header()
            yield self._path, line
        elif token in ("]", "}"):
            _, self._path = self._brackets.pop()
            self._expects_key = False
        elif token == "=":
            self._expects_key = False
        elif token == ",":
            self._next_item()
        elif self._expects_key:
            self._enter_key(token)
            yield self._path, line
        else:
            yield self._path, line
            if token in ("[", "{"):
                self._open_bracket(token)
            elif "\n" in token:
                yield from self._string_rows(token, line)

    def _end_line(self) -> None:
        if self._brackets:
            return
        if self._header_depth:
            self._table = self._path
        self._path = self._table
        self._expects_key = True
        self._header_depth = 0

    def _close_header(self) -> None:
        if self._header_depth == 2:
            index = self._array_lengths[self._path]
            self._array_lengths[self._path] += 1
            self._path = (*self._path, index)
            self._header_depth = 1

    def _enter_key(self, token: str) -> None:
        if self._header_depth and self._path in self._array_lengths:  # A header goes on from an array's last table.
            self._path = (*self._path, self._array_lengths[self._path] - 1)
        self._path = (*self._path, slug(_unquoted(token)))

    def _open_bracket(self, bracket: str) -> None:
        self._brackets.append((bracket, self._path))
        self._expects_key = bracket == "{"
        if bracket == "[":
            self._path = (*self._path, 0)

    def _next_item(self) -> None:
        bracket, opened_at = self._brackets[-1]
        self._expects_key = bracket == "{"
        if bracket == "{":
            self._path = opened_at
        else:
            self._path = (*opened_at, int(self._path[-1]) + 1)

    def _string_rows(self, token: str, first_line: int) -> Iterator[tuple[KeyPath, int]]:
        rows = token[3:-3].split("\n")
        lines = [line for line, row in enumerate(rows, first_line) if row.strip()]
        for index, line in enumerate(lines):
            yield (*self._path, index), line


def _unquoted(key: str) -> str:
    if not key.startswith(('"', "'")):
        return key
    (name,) = tomli.loads(f"{key} = 0")
    return name


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for match in _TOKEN.finditer(text):
        if not match[0].startswith("#"):
            yield match[0], line
        line += match[0].count("\n")
