"""TOML text to tables, with advice for the typos that people make."""

import re
from typing import Any

import tomli

from recess.content.reading.files import Unreadable

_CURLY = "[“”„‘’«»]"  # noqa: RUF001
_CAPITAL_BOOLEAN = r"[=,\[]\s*(True|TRUE|False|FALSE)\b"
_ADVICE = {
    r"^\s*```": "a line of backticks belongs to the page that this was copied from; remove it",
    _CURLY: 'curly quotes are not TOML; type straight ones: "',
    _CAPITAL_BOOLEAN: "write true and false in lower case",
    "[\u00a0\u200b\ufeff\u3000]": "the line holds an invisible character; retype it",
    r"^\s*\[[^\]\"']*\w +\w": "an id with a space needs a hyphen or quotes: [ant.sea-ghost]",
    r"^\s*[\w-]+( +[\w-]+)+\s*=": "a key with a space needs a hyphen or quotes: blocks-path",
    r"^\s*[\w-]+\s*:|\{\s*[\w\"-]+\s*:": "write key = value, with an equals sign",
    r"^\s*(//|;)": "a comment starts with #",
    r'"[^"]*\\[^"]*"': "a backslash starts an escape; write paths with /",
    r"=\s*\[?\s*(?!true\b|false\b|inf\b)[A-Za-z]": 'text needs quotes: name = "like this"',
}


def repaired(text: str, line: int) -> str:
    """The text with one line's curly quotes and capital booleans put right, so that reading can go on."""
    lines = text.split("\n")
    straight = re.sub(_CURLY, '"', lines[line - 1])
    lines[line - 1] = re.sub(_CAPITAL_BOOLEAN, lambda match: match[0].lower(), straight)
    return "\n".join(lines)


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise Unreadable(_explain(error, text.split("\n")[error.lineno - 1][:500]), error.lineno) from None
    except RecursionError:
        raise Unreadable("brackets or keys are nested too deeply", 1) from None
    except ValueError:
        raise Unreadable("a number has too many digits", 1) from None


def _explain(error: tomli.TOMLDecodeError, line: str) -> str:
    if "overwrite" in error.msg or "twice" in error.msg or "Duplicate" in error.msg:
        return "this key or table is given twice; keep one of them"
    advice = next((advice for pattern, advice in _ADVICE.items() if re.search(pattern, line)), None)
    problem = f"not valid TOML at column {error.colno}: {error.msg[0].lower()}{error.msg[1:]}"
    return f"{problem}; {advice}" if advice else problem
