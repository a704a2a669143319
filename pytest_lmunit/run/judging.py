"""The judge calls that the ledger has allowed, made in the background."""

import asyncio
import threading
import uuid
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from pydantic import ValidationError

from pytest_lmunit.judges import BUILT_IN_JUDGES, Judge, Progress, built_in_judge
from pytest_lmunit.model.errors import JudgeError, JudgeStoppedError, JudgeUnavailableError
from pytest_lmunit.model.judgment import JudgeIdentity, JudgeRequest, Judgment
from pytest_lmunit.model.report import JudgeResult, Usage
from pytest_lmunit.model.services import JudgeSpec, Meter
from pytest_lmunit.model.user_code import RaisedError, containing, user_traceback
from pytest_lmunit.run.background import Background
from pytest_lmunit.run.cache import JudgmentCache, judge_key, request_key
from pytest_lmunit.run.limiter import Claim, Ledger, Settlement
from pytest_lmunit.run.records import RunOptions
from pytest_lmunit.suites.validation import did_you_mean

_GRACE_SECONDS = 0.5
_COMMIT_SECONDS = 0.01
_MOST_SECONDS_TO_SEND = 0.02

FindJudge = Callable[[JudgeSpec], Judge | None]

_DEFAULT_CONCURRENCY = 8
_OFFLINE = Settlement(
    "unavailable", "not in the judgment cache, and the run is offline: run it once without that option"
)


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


@dataclass(eq=False)
class Seat:
    """A judge, and its account for this run."""

    judge: Judge
    spec: JudgeSpec
    identity: JudgeIdentity
    key: str
    pool: str
    capacity: int
    hits: int = 0
    calls: int = 0
    modes: set[Literal["logprobs", "written"]] = field(default_factory=set)

    def result(self) -> JudgeResult:
        meter: Meter = getattr(self.judge, "meter", None) or Meter()
        usage = Usage(judge_calls=self.calls, cache_hits=self.hits, retries=meter.retries, tokens=meter.tokens)
        usage.cost = meter.tokens.cost(self.spec.prices) if self.spec.prices else None
        identity = self.identity.model_dump()
        return JudgeResult(**identity, modes=sorted(self.modes), dropped=sorted(meter.dropped), usage=usage)


class Panel:
    def __init__(self, options: RunOptions, ledger: Ledger, find_judge: FindJudge | None, progress: Progress) -> None:
        self.warnings: dict[str, None] = {}
        self.asked = self.answered = 0
        self._options = options
        self._ledger = ledger
        self._find_judge = find_judge
        self._progress = progress
        self._cache = JudgmentCache(options.cache_dir, self.warnings.setdefault)
        self._background = Background("lmunit-judges")
        self._seats: dict[str, Seat] = {}
        self._by_object: dict[int, tuple[JudgeSpec, Seat]] = {}
        self.calls = Calls(self._background, ledger, self._cache)

    def seat(self, spec: JudgeSpec) -> Seat:
        """May raise `JudgeError`."""
        # Most cases share their suite's spec object, which spares them the serialising.
        if id(spec) not in self._by_object:
            name = spec.model_dump_json()
            if name not in self._seats:
                self._seats[name] = self._new_seat(spec)
            self._by_object[id(spec)] = spec, self._seats[name]
        return self._by_object[id(spec)][1]

    def ask(self, seat: Seat, request: JudgeRequest) -> Judgment | Future[Settlement]:
        key = request_key(seat.key, request)
        if judgment := self._cached(key):
            seat.hits += 1
            return self._noted(seat, judgment)
        future: Future[Settlement] = Future()
        if refusal := self._refusal(seat, request):
            future.set_result(refusal)
            return future

        def notify(settlement: Settlement | None) -> None:
            if settlement is not None:
                seat.hits += settlement.kind == "done"
                self._deliver(future, settlement)
            elif not self.calls.is_closing:
                seat.calls += 1
                self.calls.begin(Call(key, partial(self._judge, seat, request), partial(self._deliver, future)))

        self.asked += 1
        self._ledger.claim(Claim(key, seat.pool, seat.capacity, self._options.max_calls), notify)
        return future

    def read(self, seat: Seat, asked: Judgment | Future[Settlement]) -> Judgment:
        """Wait for what `ask` gave. May raise `JudgeError`."""
        if isinstance(asked, Judgment):
            return asked
        settlement = asked.result()
        if settlement.kind != "done":
            raise _error_of(settlement)
        return self._noted(seat, Judgment.model_validate_json(settlement.text))

    def count_calls(self, requests: Sequence[tuple[Seat, JudgeRequest]]) -> int:
        return sum(not self._cached(key) for key in {request_key(seat.key, request) for seat, request in requests})

    def close(self) -> list[JudgeResult]:
        self.calls.close()
        self._background.close(seat.judge for seat in self._seats.values())
        self._cache.close()
        return [seat.result() for seat in self._seats.values()]

    def _new_seat(self, spec: JudgeSpec) -> Seat:
        if self._options.concurrency:
            spec = spec.model_copy(update={"concurrency": self._options.concurrency})
        try:
            with containing():
                judge = (self._find_judge and self._find_judge(spec)) or built_in_judge(spec, self._progress)
                identity = None if judge is None else JudgeIdentity.model_validate(judge.identity)
        except RaisedError as raised:
            raise _error_of(_settlement_of(raised.error, spec)) from None
        if judge is None or identity is None:
            hint = (
                did_you_mean(spec.backend, BUILT_IN_JUDGES) or f"; the built-in ones are {', '.join(BUILT_IN_JUDGES)}"
            )
            raise JudgeError(f"there is no judge `{spec.backend}`{hint}")
        key = judge_key(identity)
        own = getattr(judge, "concurrency", _DEFAULT_CONCURRENCY)
        if getattr(judge, "per_process", False):
            return Seat(judge, spec, identity, key, pool=uuid.uuid4().hex, capacity=own)
        return Seat(judge, spec, identity, key, pool=f"{key} {spec.api_key_env}", capacity=spec.concurrency or own)

    def _cached(self, key: str) -> Judgment | None:
        stored = self._cache.get(key)
        try:
            return None if stored is None else Judgment.model_validate_json(stored)
        except ValidationError:
            self.warnings.setdefault("the judgment cache held entries that could not be read: they were judged again")
            return None

    def _refusal(self, seat: Seat, request: JudgeRequest) -> Settlement | None:
        if self._options.offline:
            return _OFFLINE
        try:
            if admit := getattr(seat.judge, "admit", None):
                with containing():
                    admit(request)
        except RaisedError as raised:
            return _settlement_of(raised.error, seat.spec)
        return None

    async def _judge(self, seat: Seat, request: JudgeRequest) -> Settlement:
        try:
            judgment = await self._background.call(seat.judge.judge, request)
            if not isinstance(judgment, Judgment):
                raise JudgeError(f"the judge {seat.spec.use} returned {type(judgment).__name__}, not a Judgment")
            text = judgment.model_dump_json(exclude_defaults=True)
            # A judge can change a judgment's score after the model has checked it.
            Judgment.model_validate_json(text)
        except asyncio.CancelledError:
            if self.calls.is_closing:
                raise
            return Settlement("error", f"the task of the judge {seat.spec.use} was cancelled before it answered")
        except Exception as error:
            return _settlement_of(error.error if isinstance(error, RaisedError) else error, seat.spec)
        return Settlement("done", text)

    def _deliver(self, future: Future[Settlement], settlement: Settlement) -> None:
        self.answered += 1
        future.set_result(settlement)

    def _noted(self, seat: Seat, judgment: Judgment) -> Judgment:
        if judgment.mode:
            seat.modes.add(judgment.mode)
        if judgment.warning:
            self.warnings.setdefault(judgment.warning)
        return judgment


def _error_of(settlement: Settlement) -> JudgeError:
    return (JudgeUnavailableError if settlement.kind == "unavailable" else JudgeError)(settlement.text)


def _settlement_of(error: BaseException, spec: JudgeSpec) -> Settlement:
    if isinstance(error, JudgeUnavailableError):
        return Settlement("unavailable", str(error))
    if isinstance(error, JudgeError):
        return Settlement("stopped" if isinstance(error, JudgeStoppedError) else "error", str(error))
    return Settlement("error", f"the judge {spec.use} raised {user_traceback(error)}")
