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
    repeats: Counter[KeyPath] = Counter()
    table: KeyPath = ()
    brackets: list[tuple[str, KeyPath]] = []  # Each open bracket, with the path that it was opened at.
    path: KeyPath = ()
    expects, header_depth = "key", 0
    for token, line in _tokens(text):
        if token == "\n":
            if not brackets:
                table = path if header_depth else table
                path, expects, header_depth = table, "key", 0
        elif expects == "key" and not brackets and token == "[":
            path, header_depth = (), header_depth + 1
        elif header_depth and token == "]":
            if header_depth == 2:
                repeats[path] += 1
                path, header_depth = (*path, repeats[path] - 1), 1
            yield path, line
        elif token in "]}":
            path, expects = brackets.pop()[1], "value"
        elif token == "=":
            expects = "value"
        elif token == ",":
            bracket, opened_at = brackets[-1]
            path, expects = (opened_at, "key") if bracket == "{" else ((*opened_at, int(path[-1]) + 1), "value")
        elif expects == "key":
            path = (*path, repeats[path] - 1) if header_depth and path in repeats else path
            path = (*path, slug(next(iter(tomli.loads(f"{token} = 0"))) if token[0] in "\"'" else token))
            yield path, line
        else:
            yield path, line
            if token in "[{":
                brackets.append((token, path))
                path, expects = ((*path, 0), "value") if token == "[" else (path, "key")
            elif "\n" in token:
                rows = [line + down for down, row in enumerate(token[3:-3].split("\n")) if row.strip()]
                yield from (((*path, index), row) for index, row in enumerate(rows))


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for match in _TOKEN.finditer(text):
        if not match[0].startswith("#"):
            yield match[0], line
        line += match[0].count("\n")
