"""Giving what user code prints to the case that it was printed for, though many cases run at once."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from contextvars import ContextVar
from typing import Any, TextIO


class Output:
    def __init__(self) -> None:
        self.streams = {"stdout": io.StringIO(), "stderr": io.StringIO()}

    @contextmanager
    def receiving(self) -> Iterator[None]:
        """Take what is printed in this block, and in the tasks and calls that it starts."""
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)

    def texts(self) -> dict[str, str]:
        return {name: text for name, stream in self.streams.items() if (text := stream.getvalue())}


_current: ContextVar[Output | None] = ContextVar("lmunit_output", default=None)


class _Router:
    def __init__(self, name: str, stream: TextIO) -> None:
        self._name = name
        self._stream = stream

    def write(self, text: str) -> int:
        output = _current.get()
        return (output.streams[self._name] if output else self._stream).write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def routing() -> Iterator[None]:
    stdout: Any = _Router("stdout", sys.stdout)
    stderr: Any = _Router("stderr", sys.stderr)
    with redirect_stdout(stdout), redirect_stderr(stderr):
        yield
