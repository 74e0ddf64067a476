"""esper keeps one current world for the whole process, and that one belongs to whoever called us."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

import esper

# A finalizer can run in the middle of another game's turn, so it only queues its world for the next one to delete.
_abandoned: deque[str] = deque()


class EsperWorld:
    """A world that is current only inside `with`, and is deleted some time after this object is dropped."""

    def __init__(self) -> None:
        self._name = f"recess {id(self)}"
        self._callers: list[str] = []
        while _abandoned:  # First, because a dead world's id, and so its name, can be this one's.
            with suppress(KeyError):  # It was never entered, or the caller has cleaned up after us.
                esper.delete_world(_abandoned.pop())

    def __enter__(self) -> None:
        self._callers.append(esper.current_world)
        esper.switch_world(self._name)

    def __exit__(self, *error: object) -> None:
        esper.switch_world(self._callers.pop())

    def __del__(self, abandon: Callable[[str], None] = _abandoned.append) -> None:
        abandon(self._name)
