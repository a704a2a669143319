"""Taking cases from query to verdict."""

from collections.abc import Callable, Collection, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from pytest_lmunit.judges import Progress
from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.errors import CheckError, JudgeError, LmunitError, TargetError
from pytest_lmunit.model.judgment import JudgeIdentity, Judgment
from pytest_lmunit.model.marks import find_mark
from pytest_lmunit.model.report import CaseResult, JudgeResult, UnitResult
from pytest_lmunit.model.services import JudgeSpec
from pytest_lmunit.model.suite import Case, UnitTest
from pytest_lmunit.run.answering import Answered, Answering, Output, routing
from pytest_lmunit.run.judging import FindJudge, Panel, Seat
from pytest_lmunit.run.limiter import Ledger, LocalLedger, Settlement
from pytest_lmunit.run.records import RunOptions, attempt_record, case_record, unit_record
from pytest_lmunit.targets.answers import stored_answer

# Waiting in short spells keeps the progress display moving, and lets Ctrl-C through on Windows.
_TICK_SECONDS = 0.1

# Starting a batch waits for its slowest answer, so it must be several times the concurrency to keep that busy.
_DEPTH = 4


@dataclass(eq=False, slots=True)
class Job:
    """What is wanted of one case."""

    case: Case
    only: Collection[str] | None = None
    """The ids of the unit tests to score, when the verdict is not wanted."""
    function: Callable[..., Any] | None = None
    """The target itself, when it comes from a fixture."""
    answers: Sequence[Answer] = ()
    """Answers from an earlier run, to be judged again."""

    @property
    def is_live(self) -> bool:
        return self.case.response is None and not self.answers and not self.case.error

    @property
    def tests(self) -> list[UnitTest]:
        wanted = (test for test in self.case.tests if self.only is None or test.id in self.only)
        return [test for test in wanted if not find_mark(test.expectation.marks, "skip")]


class _Asked(NamedTuple):
    """A unit test whose judge has yet to answer."""

    test: UnitTest
    seat: Seat
    replies: list[Judgment | Future[Settlement]]


@dataclass(eq=False, slots=True)
class Started:
    """A case that has its answers, and may still be waiting for judgments."""

    job: Job
    output: Output = field(default_factory=Output)
    attempts: dict[int, tuple[Answered, list[UnitResult | _Asked]]] = field(default_factory=dict)
    awaited: list[Future[Settlement]] = field(default_factory=list)

    @property
    def raised(self) -> list[BaseException | None]:
        """What the target raised in each attempt, if anything."""
        return [answer.__cause__ if isinstance(answer, TargetError) else None for answer, _ in self.attempts.values()]

    def is_done(self) -> bool:
        while self.awaited and self.awaited[-1].done():
            self.awaited.pop()
        return not self.awaited


class Engine:
    """Used from one thread. User code runs only while that thread waits in `start`; only judging goes on behind it."""

    def __init__(
        self,
        options: RunOptions,
        *,
        find_judge: FindJudge | None = None,
        progress: Progress = lambda what, done, total: None,
        ledger: Ledger | None = None,
    ) -> None:
        self.options = options
        self.judges: list[JudgeResult] = []
        """Filled in by `close`."""
        self._progress = progress
        self._answered = self._answers_due = 0
        self._ledger = ledger or LocalLedger()
        self._panel = Panel(options, self._ledger, find_judge, progress)
        self._answering = Answering(options, self._ledger)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def warnings(self) -> list[str]:
        return list(self._panel.warnings)

    @property
    def has_asked_judges(self) -> bool:
        return self._panel.asked > 0

    def expect(self, jobs: Iterable[Job]) -> None:
        """Count these jobs in the progress that is shown."""
        self._answers_due += sum(job.case.settings.repeats for job in jobs if job.is_live)

    def start(self, jobs: Sequence[Job]) -> list[Started]:
        """Get the jobs' answers, run their checks, and send the rest to the judges."""
        started = [Started(job) for job in jobs]
        unanswered: dict[Future[Answered], tuple[Started, int]] = {}
        with routing() if self.options.capture_output else nullcontext():
            for run in started:
                if not run.job.is_live:
                    for number, answer in enumerate(_answers_at_hand(run.job)):
                        self._take_answer(run, number, answer)
                    continue
                with run.output.receiving():
                    for number in range(run.job.case.settings.repeats):
                        unanswered[self._answering.ask(run.job.case, run.job.function)] = run, number
            while unanswered:
                self._progress("Answering", self._answered, max(self._answers_due, self._answered + len(unanswered)))
                arrived = wait(unanswered, _TICK_SECONDS, FIRST_COMPLETED).done
                for future in [future for future in unanswered if future in arrived]:
                    self._answered += 1
                    self._take_answer(*unanswered.pop(future), future.result())
        return started

    def let_first_calls_out(self) -> None:
        if not self._panel.answered:
            self._panel.calls.let_out()

    def finish(self, run: Started) -> CaseResult:
        while not run.is_done():
            self._progress("Judging", self._panel.answered, self._panel.asked)
            wait(run.awaited, _TICK_SECONDS)
        case = run.job.case
        attempts = []
        for _, (answer, units) in sorted(run.attempts.items()):
            scored = [self._score(case, answer, unit) if isinstance(unit, _Asked) else unit for unit in units]
            attempts.append(attempt_record(answer, scored))
        return case_record(case, attempts, self.options.root, gated=run.job.only is None, live=run.job.is_live)

    def target_concurrency(self, job: Job) -> int:
        return self._answering.concurrency(job.case, job.function) if job.is_live else 1

    def judge_concurrency(self, job: Job) -> int:
        return max((seat.capacity for seat in self._seats([job])), default=1)

    def identities(self, jobs: Iterable[Job]) -> list[JudgeIdentity]:
        return [seat.identity for seat in self._seats(jobs)]

    def count_calls(self, cases: Iterable[Case]) -> int:
        """How many judge calls these cases' stored responses would take. May raise `JudgeError`."""
        requests = []
        for case in cases:
            answer = stored_answer(case)
            for test in Job(case).tests:
                with suppress(CheckError):
                    asked = test.expectation.requests(case, answer)
                    requests += [(self._panel.seat(_judge_of(test, case)), request) for request in asked]
        return self._panel.count_calls(requests)

    def close(self) -> None:
        self._answering.close()
        self.judges = self._panel.close()
        self._ledger.withdraw()

    def _seats(self, jobs: Iterable[Job]) -> list[Seat]:
        seats: dict[Seat, None] = {}
        for job in jobs:
            for test in job.tests:
                if test.expectation.judged:
                    with suppress(JudgeError):  # Its unit tests will report it.
                        seats.setdefault(self._panel.seat(_judge_of(test, job.case)))
        return list(seats)

    def _take_answer(self, run: Started, number: int, answer: Answered) -> None:
        tests = run.job.tests
        units: dict[str, UnitResult | _Asked] = {}
        with run.output.receiving():
            for test in sorted(tests, key=lambda test: test.expectation.judged):
                units[test.id] = self._begin(run, test, answer)
        run.attempts[number] = answer, [units[test.id] for test in tests]

    def _begin(self, run: Started, test: UnitTest, answer: Answered) -> UnitResult | _Asked:
        case, expectation = run.job.case, test.expectation
        judge = _judge_of(test, case).use if expectation.judged else None
        if isinstance(answer, TargetError):
            # The attempt holds the whole traceback.
            return unit_record(test, judge, TargetError(str(answer).partition("\n")[0]), self.options)
        try:
            if not expectation.judged:
                return unit_record(test, None, expectation.assess(case, answer, []), self.options)
            seat = self._panel.seat(_judge_of(test, case))
            replies = [self._panel.ask(seat, request) for request in expectation.requests(case, answer)]
        except LmunitError as error:
            return unit_record(test, judge, error, self.options)
        run.awaited += [reply for reply in replies if isinstance(reply, Future)]
        return _Asked(test, seat, replies)

    def _score(self, case: Case, answer: Answered, asked: _Asked) -> UnitResult:
        assert isinstance(answer, Answer)
        result: Judgment | LmunitError
        try:
            judgments = [self._panel.read(asked.seat, reply) for reply in asked.replies]
            result = asked.test.expectation.assess(case, answer, judgments)
        except LmunitError as error:
            result = error
        return unit_record(asked.test, asked.seat.identity.name, result, self.options)


def _judge_of(test: UnitTest, case: Case) -> JudgeSpec:
    return test.expectation.own_judge or case.settings.judge


def _answers_at_hand(job: Job) -> Sequence[Answered]:
    if job.case.error:
        return [TargetError(job.case.error)]
    try:
        return job.answers or [stored_answer(job.case)]
    except LmunitError as error:
        return [TargetError(str(error))]


class Lookahead:
    """Jobs in the order in which their results will be asked for."""

    def __init__(
        self, engine: Engine, jobs: Sequence[Job], may_join: Callable[[Job, Job], bool] = lambda current, later: True
    ) -> None:
        self._engine = engine
        self._jobs = jobs
        self._may_join = may_join
        self._positions = {job: position for position, job in enumerate(jobs)}
        self._started: dict[Job, Started] = {}
        self._next = 0
        engine.expect(jobs)

    def take(self, job: Job) -> Started:
        """Start the job if need be, and as many after it as its wait allows."""
        if job not in self._positions:
            return self._engine.start([job])[0]
        position = self._positions[job]
        if job not in self._started:
            self._next = position + 1
            self._start([job], job, len(self._jobs))
        run = self._started.pop(job)
        if not run.is_done() or self._engine.has_asked_judges:
            end = position + _DEPTH * max(self._engine.judge_concurrency(job), self._engine.target_concurrency(job))
            while (not run.is_done() or self._next_is_stored()) and (later := self._following(job, end)):
                self._start([later], job, end)
                self._engine.let_first_calls_out()
        return run

    def _start(self, batch: list[Job], current: Job, end: int) -> None:
        concurrency = self._engine.target_concurrency(batch[0])
        size = 1 if concurrency == 1 else _DEPTH * concurrency
        while len(batch) < size and (later := self._following(current, end)):
            batch.append(later)
        self._started.update(zip(batch, self._engine.start(batch), strict=True))

    def _next_is_stored(self) -> bool:
        """That starts without a wait, so the judges need not run dry while pytest catches up with them."""
        return self._next < len(self._jobs) and not self._jobs[self._next].case.runs_user_code

    def _following(self, current: Job, end: int) -> Job | None:
        if self._next >= min(end, len(self._jobs)):
            return None
        later = self._jobs[self._next]
        if later in self._started or not self._may_join(current, later):
            return None
        self._next += 1
        return later
