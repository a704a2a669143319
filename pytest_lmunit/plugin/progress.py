"""A line under pytest's own, for waits that are long enough to notice."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_PATIENCE_SECONDS = 0.5
_BAR = 20
# Make sure of a line below, go there, write, and come back to where pytest left the cursor.
_BELOW = "\x1bD\x1b[A\x1b7\x1b[B\r{}\x1b[K\x1b8"


class StatusLine:
    def __init__(self) -> None:
        self._terminal: int | None = None
        self._is_live = False
        self._lock = threading.Lock()
        self._waiting_since: float | None = None
        self._drawn_at = 0.0
        self._slow_task: tuple[str, int, int | None] | None = None
        self._announced: set[str] = set()

    def open(self) -> None:
        """To be called while pytest is not capturing."""
        with suppress(OSError):
            self._terminal = os.dup(2)
            can_draw = os.environ.get("TERM", "dumb") != "dumb" or "WT_SESSION" in os.environ
            self._is_live = os.isatty(2) and can_draw and "PYTEST_XDIST_WORKER" not in os.environ

    def close(self) -> None:
        with self._lock:
            if self._terminal is not None:
                os.close(self._terminal)
            self._terminal = None

    @contextmanager
    def showing(self) -> Iterator[None]:
        self._waiting_since = time.monotonic()
        try:
            yield
        finally:
            with self._lock:
                if self._is_live and self._drawn_at > self._waiting_since:
                    self._write(_BELOW.format(""))
                self._waiting_since = None

    def update(self, what: str, done: int, total: int | None) -> None:
        """The engine ticks from pytest's thread. A judge's own work, such as a download, is told from another."""
        with self._lock:
            if threading.current_thread() is not threading.main_thread() and what not in ("Answering", "Judging"):
                self._slow_task = (what, done, total) if done != total else None
                if not self._is_live and what not in self._announced:
                    self._announced.add(what)
                    self._write(f"\nlmunit: {what}...\n")
                return
            now = time.monotonic()
            if self._is_live and self._waiting_since and now - self._waiting_since > _PATIENCE_SECONDS:
                self._drawn_at = now
                self._write(_BELOW.format(_describe(*self._slow_task or (what, done, total))))

    def _write(self, text: str) -> None:
        if self._terminal is not None:
            with suppress(OSError):
                os.write(self._terminal, text.encode("ascii", "replace"))


def _describe(what: str, done: int, total: int | None) -> str:
    if not total:
        return f"{what}..."
    filled = _BAR * min(done, total) // total
    amount = f"{done // 10**6} of {total // 10**6} MB" if total >= 10**7 else f"{done:,} of {total:,}"
    return f"{what[:36]} [{'#' * filled:-<{_BAR}}] {amount}"
