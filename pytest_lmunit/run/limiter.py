"""Who may call out, and when: the one place that holds a run to its limits, across xdist workers too.

Everything that passes through it is a plain value, so that a worker can reach it over a channel.
"""

import threading
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol


class Settlement(NamedTuple):
    kind: Literal["done", "error", "unavailable", "stopped"]
    text: str = ""
    """The judgment as JSON, or why there is none."""


class Claim(NamedTuple):
    key: str
    """Claims with the same key are served by one call."""
    pool: str
    capacity: int
    """How many of the pool's calls may be under way at once."""
    max_calls: int | None = None
    """How many calls that have this limit the run may make."""


Notify = Callable[[Settlement | None], None]
"""Is given None when the claimant is to make the call and then settle it, or else the settlement of another's."""


class Ledger(Protocol):
    def claim(self, claim: Claim, notify: Notify) -> None: ...

    def settle(self, key: str, settlement: Settlement) -> None: ...

    def withdraw(self) -> None:
        """Give up every claim that has not been settled."""


@dataclass
class _Call:
    claim: Claim
    waiting: list[tuple[object, Notify]]
    caller: object = None


@dataclass
class _Pool:
    queue: deque[_Call] = field(default_factory=deque)
    running: int = 0
    stopped: Settlement | None = None


class LocalLedger:
    """Thread-safe. Claimants are notified on whichever thread frees the way, and must not block."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._pools: defaultdict[str, _Pool] = defaultdict(_Pool)
        self._open: dict[str, _Call] = {}
        self._settled: dict[str, Settlement] = {}
        self._calls = 0

    def claim(self, claim: Claim, notify: Notify, owner: object = "self") -> None:
        with self._lock:
            if claim.key in self._settled:
                notify(self._settled[claim.key])
            elif claim.key in self._open:
                self._open[claim.key].waiting.append((owner, notify))
            else:
                self._open[claim.key] = _Call(claim, [(owner, notify)])
                self._pools[claim.pool].queue.append(self._open[claim.key])
                self._dispatch(self._pools[claim.pool])

    def settle(self, key: str, settlement: Settlement) -> None:
        with self._lock:
            call = self._open.get(key)
            if call is None or call.caller is None:
                return
            pool = self._pools[call.claim.pool]
            pool.running -= 1
            if settlement.kind == "stopped":
                settlement = pool.stopped = pool.stopped or settlement
            self._close(call, settlement)
            self._dispatch(pool)

    def withdraw(self, owner: object = "self") -> None:
        with self._lock:
            for call in self._open.values():
                call.waiting = [entry for entry in call.waiting if entry[0] != owner]
                if call.caller == owner:
                    call.caller = None
                    self._pools[call.claim.pool].running -= 1
                    self._pools[call.claim.pool].queue.appendleft(call)
            for pool in list(self._pools.values()):
                self._dispatch(pool)

    def _dispatch(self, pool: _Pool) -> None:
        while pool.queue and (pool.stopped or pool.running < pool.queue[0].claim.capacity):
            call = pool.queue.popleft()
            limit = call.claim.max_calls
            if not call.waiting:
                del self._open[call.claim.key]
            elif pool.stopped:
                self._close(call, pool.stopped)
            elif limit is not None and self._calls >= limit:
                self._close(
                    call, Settlement("error", f"not judged: the limit of {limit} judge calls (max-calls) is spent")
                )
            else:
                self._calls += limit is not None
                pool.running += 1
                call.caller, notify = call.waiting.pop(0)
                notify(None)

    def _close(self, call: _Call, settlement: Settlement) -> None:
        del self._open[call.claim.key]
        self._settled[call.claim.key] = settlement
        for _, notify in call.waiting:
            notify(settlement)
