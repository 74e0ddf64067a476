"""For moves that the rules allow, but that a person seldom means."""


class WarnOnce:
    """The first attempt gets the warning, and the same attempt again is let through."""

    def __init__(self, words: str) -> None:
        self._words = words
        self._warned_of: list[object] = []

    def of(self, attempt: object = None) -> str | None:
        if attempt in self._warned_of:
            return None
        self._warned_of.append(attempt)
        return self._words
