"""Work in other processes, none of which outlives its use or this process.

They are started by multiprocessing, which also knows how in a frozen program that has no `python -m`.
"""

import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

T = TypeVar("T")

SPAWN = multiprocessing.get_context("spawn")
"""A fork would copy the window's threads and its OpenGL context half made."""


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


class BackgroundCall(Generic[T]):
    """A function of a module, called in a process of its own. Nothing here waits for it."""

    def __init__(self, function: Callable[..., T], *arguments: Any) -> None:
        self.answer: Future[T] = Future()
        """Its only exception is `ProcessFailed`."""
        question = pickle.dumps((function, arguments))
        ours, theirs = SPAWN.Pipe()
        self._process = SPAWN.Process(target=_answer, args=(theirs,), daemon=True)
        try:
            self._process.start()
        except OSError as error:
            self.answer.set_exception(ProcessFailed(f"it could not be started: {error.strerror}"))
            return
        finally:
            theirs.close()
        threading.Thread(target=self._ask, args=(ours, question), daemon=True).start()

    def cancel(self) -> None:
        if not self.answer.done():
            self._process.kill()

    def _ask(self, pipe: Connection, question: bytes) -> None:
        reply: Any = ProcessFailed("its process ended")
        with pipe, suppress(EOFError, OSError):
            # On Windows, the pipe of a process that dies while it starts is never closed. So it says when it is ready.
            if pipe in wait([pipe, self._process.sentinel]):
                pipe.recv()
                pipe.send_bytes(question)
                reply = pipe.recv()
        self._process.join()
        if isinstance(reply, ProcessFailed):
            self.answer.set_exception(reply)
        else:
            self.answer.set_result(reply)


def _answer(pipe: Connection) -> None:
    tie_to_parent()
    pipe.send("ready")
    try:
        function, arguments = pickle.loads(pipe.recv_bytes())
        reply = function(*arguments)
    except Exception as error:
        reply = ProcessFailed(str(error) or type(error).__name__)
    pipe.send(reply)
