"""Keeps Python from exiting while a daemon thread is inside ONNX Runtime, which would abort the process."""

import atexit
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from pytest_lmunit.model.errors import JudgeStoppedError

_changed = threading.Condition()
_exiting = threading.Event()
_inside: set[int] = set()


@contextmanager
def delaying_exit() -> Iterator[None]:
    with _changed:
        if _exiting.is_set():
            raise JudgeStoppedError("Python is exiting")
        _inside.add(threading.get_ident())
    try:
        yield
    finally:
        with _changed:
            _inside.discard(threading.get_ident())
            _changed.notify_all()


@atexit.register
def _wait_for_threads() -> None:
    with _changed:
        _exiting.set()
        _changed.wait_for(lambda: not _inside)
