"""Work in other processes, none of which outlives its use or this process.

They are started by multiprocessing, which also knows how in a frozen program that has no `python -m`.
"""

import multiprocessing
import os
import pickle
import signal
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from queue import Empty, Queue
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")

SPAWN = multiprocessing.get_context("spawn")
"""A fork would copy the window's threads and its OpenGL context half made."""
_MOST_AHEAD = 40


class ProcessFailed(Exception):
    """The text says how."""


def tie_to_parent() -> None:
    """In a worker: leave Ctrl-C to the parent, and end when that does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()


def end_all() -> None:
    for process in multiprocessing.active_children():
        process.kill()


class _Background(ABC, Generic[T]):
    """A generator function of a module, run in a process of its own. Nothing here waits for it."""

    def __init__(self, function: Callable[..., Iterable[T]], *arguments: Any) -> None:
        question = pickle.dumps((function, arguments))
        ours, theirs = SPAWN.Pipe()
        self._process = SPAWN.Process(target=_answer, args=(theirs,), daemon=True)
        try:
            self._process.start()
        except OSError as error:
            self._finish(ProcessFailed(f"it could not be started: {error.strerror}"))
            return
        finally:
            theirs.close()
        threading.Thread(target=self._ask, args=(ours, question), daemon=True).start()

    @abstractmethod
    def _receive(self, item: T) -> None:
        """In another thread. The next item is not worked out until this returns."""

    @abstractmethod
    def _finish(self, failure: ProcessFailed | None) -> None: ...

    def cancel(self) -> None:
        if self._process.pid:
            self._process.kill()

    def _ask(self, pipe: Connection, question: bytes) -> None:
        last_word = _LastWord(ProcessFailed("its process ended"))
        with pipe, suppress(EOFError, OSError):
            # On Windows, the pipe of a process that dies while it starts is never closed. So it says when it is ready.
            if pipe in wait([pipe, self._process.sentinel]):
                pipe.recv()
                pipe.send_bytes(question)
                while not isinstance(reply := pipe.recv(), _LastWord):
                    self._receive(reply)
                    pipe.send("more")
                last_word = reply
        self._finish(last_word.failure)
        self._process.join()


class BackgroundCall(_Background[T]):
    """For a function with one result."""

    def __init__(self, function: Callable[..., T], *arguments: Any) -> None:
        self.answer: Future[T] = Future()
        """Its only exception is `ProcessFailed`."""
        super().__init__(_result_of, function, *arguments)

    def _receive(self, item: T) -> None:
        self.answer.set_result(item)

    def _finish(self, failure: ProcessFailed | None) -> None:
        if not self.answer.done():
            self.answer.set_exception(failure)


class BackgroundStream(_Background[T]):
    """For a generator, which is kept only a little ahead of whoever takes its items."""

    def __init__(self, function: Callable[..., Iterable[T]], *arguments: Any) -> None:
        self._items: Queue[T] = Queue(_MOST_AHEAD)
        self._failure: ProcessFailed | None = None
        self._has_ended = False
        super().__init__(function, *arguments)

    @property
    def is_over(self) -> bool:
        """All that it will ever give has been taken."""
        return self._has_ended and self._items.empty() and not self._failure

    def take(self) -> T | None:
        """The next item, if it has come. Raises `ProcessFailed` if it never will."""
        failure = self._failure  # Read first: it is set only after the last item has come.
        with suppress(Empty):
            return self._items.get_nowait()
        if failure:
            raise failure
        return None

    def cancel(self) -> None:
        super().cancel()
        with suppress(Empty):  # So that the thread does not wait for room for ever.
            self._items.get_nowait()

    def _receive(self, item: T) -> None:
        self._items.put(item)

    def _finish(self, failure: ProcessFailed | None) -> None:
        self._failure = failure
        self._has_ended = True


class _LastWord(NamedTuple):
    failure: ProcessFailed | None = None


def _result_of(function: Callable[..., T], *arguments: Any) -> list[T]:
    return [function(*arguments)]


def _answer(pipe: Connection) -> None:
    tie_to_parent()
    pipe.send("ready")
    last_word = _LastWord()
    try:
        function, arguments = pickle.loads(pipe.recv_bytes())
        for item in function(*arguments):
            pipe.send(item)
            pipe.recv()
    except Exception as error:
        last_word = _LastWord(ProcessFailed(str(error) or type(error).__name__))
    pipe.send(last_word)
