"""The judge calls that the ledger has allowed, made in the background."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from typing import NamedTuple

from pytest_lmunit.engine.background import Background
from pytest_lmunit.engine.cache import JudgmentCache
from pytest_lmunit.engine.ledger import Ledger, Settlement

_GRACE_SECONDS = 0.5
_COMMIT_SECONDS = 0.01
_MOST_SECONDS_TO_SEND = 0.02


class Call(NamedTuple):
    key: str
    make: Callable[[], Awaitable[Settlement]]
    deliver: Callable[[Settlement], None]


class Calls:
    def __init__(self, background: Background, ledger: Ledger, cache: JudgmentCache) -> None:
        self.is_closing = False
        self._background, self._ledger, self._cache = background, ledger, cache
        self._workers: set[Future[None]] = set()
        self._has_new_workers = False
        self._settling_thread: int | None = None
        self._successor: Call | None = None
        self._uncommitted: list[tuple[Call, Settlement]] = []

    def begin(self, call: Call) -> None:
        """From any thread."""
        if self._settling_thread == threading.get_ident() and self._successor is None:
            self._successor = call
        else:
            worker = self._background.start(self._work(call))
            self._workers.add(worker)
            self._has_new_workers = True
            worker.add_done_callback(self._workers.discard)

    def let_out(self) -> None:
        """Give the calls just begun time to be sent. Begun all at once, none would go until the last was ready."""
        if self._has_new_workers:
            self._has_new_workers = False
            wait([self._background.start(_turns_to_connect())], _MOST_SECONDS_TO_SEND)

    def close(self) -> None:
        self.is_closing = True
        # These are paid for already, and most are about to arrive.
        wait(self._workers.copy(), _GRACE_SECONDS)

    async def _work(self, call: Call | None) -> None:
        """Goes on to the call that takes this one's place: a new task would wait behind all the replies of a burst."""
        while call:
            settlement = await call.make()
            if settlement.kind == "done":
                self._cache.put(call.key, settlement.text)
            if not self._uncommitted:
                has_company = len(self._workers) > 1
                asyncio.get_running_loop().call_later(_COMMIT_SECONDS * has_company, self._commit)
            self._uncommitted.append((call, settlement))
            self._settling_thread = threading.get_ident()
            self._ledger.settle(call.key, settlement)
            call, self._successor, self._settling_thread = self._successor, None, None

    def _commit(self) -> None:
        """A commit for each judgment would cost as much as its request. None is shown before it is safely stored."""
        self._cache.flush()
        finished, self._uncommitted = self._uncommitted, []
        for call, settlement in finished:
            call.deliver(settlement)


async def _turns_to_connect() -> None:
    for _ in range(4):
        await asyncio.sleep(0)
