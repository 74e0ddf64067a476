"""What is wrong with content, and where."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from recess.content.first_tries import advice_for
from recess.text import nearest_match, printable, quoted, suggestion

KeyPath = tuple[str | int, ...]
_MOST_SUGGESTIONS = 50


@dataclass(frozen=True)
class Problem:
    file: str
    line: int | None
    message: str
    warning: bool = False

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else self.file
        message = f"warning: {self.message}" if self.warning else self.message
        return printable(f"{where}: {message}")


class ContentError(Exception):
    """Content that cannot be played. Its text lists every problem, one a line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class BadRequest(ContentError):
    """The files are fine, but the caller asked for a level or an override that does not fit them."""

    @property
    def reason(self) -> str:
        """Of a patch that does not fit: its first problem, without the title of the definition."""
        _, _, reason = self.problems[0].message.partition(": ")
        return reason


class TooMuchWork(ContentError):
    """A move passed the limit of work. The game is left in the middle of it, and takes no more."""


class Faults(ValueError):
    """Raised by a field's validator to report several things, each at its own path below the field."""

    def __init__(self, faults: Iterable[tuple[KeyPath, str]]) -> None:
        self.faults = list(faults)

    @classmethod
    def check(cls, faults: Iterable[tuple[KeyPath, str]]) -> None:
        if found := list(faults):
            raise cls(found)


@dataclass
class Report:
    """Collects problems so that all of them come at once."""

    problems: dict[Problem, None] = field(default_factory=dict)

    def add(self, problem: Problem) -> None:
        self.problems[problem] = None

    def unknown(self, what: str, word: str, known: Collection[str]) -> str:
        message = f"unknown {what} {quoted(word)}"
        if not self._can_search:
            return message
        return f"{message}; {advice_for(what, word, known) or suggestion(word, known)}"

    def unknown_id(self, kind: str, id: str, known: Collection[str]) -> str:
        """One that is no slip of the finger may belong to a mod that is missing."""
        message = self.unknown(kind, id, known)
        if not self._can_search or nearest_match(id, known, cutoff=0.75):
            return message
        return f"{message} (if it is another mod's, load that one too, and name it in requires under [mod])"

    @property
    def _can_search(self) -> bool:
        """Each search reads every known name, which a file with thousands of mistakes could not afford."""
        return len(self.problems) < _MOST_SUGGESTIONS

    def warnings(self) -> tuple[Problem, ...]:
        return self._sorted(warning=True)

    def stop_on_errors(self, error: type[ContentError] = ContentError) -> None:
        if errors := self._sorted(warning=False):
            raise error(errors)

    def _sorted(self, *, warning: bool) -> tuple[Problem, ...]:
        chosen = [problem for problem in self.problems if problem.warning == warning]
        return tuple(sorted(chosen, key=lambda problem: (problem.file, problem.line or 0)))
