"""A run's judges: a request goes to the cache, then to the ledger, and only then to its judge."""

import asyncio
import uuid
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from pydantic import ValidationError

from pytest_lmunit.engine.background import Background
from pytest_lmunit.engine.cache import JudgmentCache, judge_key, request_key
from pytest_lmunit.engine.calls import Call, Calls
from pytest_lmunit.engine.ledger import Claim, Ledger, Settlement
from pytest_lmunit.engine.options import RunOptions
from pytest_lmunit.judges import BUILT_IN_JUDGES, Progress, built_in_judge
from pytest_lmunit.judges.protocol import Judge
from pytest_lmunit.model.errors import JudgeError, JudgeStoppedError, JudgeUnavailableError
from pytest_lmunit.model.judgment import JudgeIdentity, JudgeRequest, Judgment
from pytest_lmunit.model.report import JudgeResult, Usage
from pytest_lmunit.model.services import JudgeSpec, Meter
from pytest_lmunit.model.user_code import RaisedError, containing, user_traceback
from pytest_lmunit.suites.validation import did_you_mean

FindJudge = Callable[[JudgeSpec], Judge | None]

_DEFAULT_CONCURRENCY = 8
_OFFLINE = Settlement(
    "unavailable", "not in the judgment cache, and the run is offline: run it once without that option"
)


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
