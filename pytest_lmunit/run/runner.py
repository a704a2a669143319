"""Taking cases from query to verdict, with later cases under way while an earlier one is waited for."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from pytest_lmunit.judges import Progress
from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.base import digest
from pytest_lmunit.model.errors import CheckError, JudgeError, LmunitError, TargetError
from pytest_lmunit.model.judgment import JudgeRequest, Judgment
from pytest_lmunit.model.marks import find_mark
from pytest_lmunit.model.report import TEXT_CHECKS, Attempt, CaseResult, JudgeResult, UnitResult
from pytest_lmunit.model.services import JudgeSpec
from pytest_lmunit.model.settings import DEFAULT_MAX_DROP, RunOptions
from pytest_lmunit.model.suite import Case, UnitTest
from pytest_lmunit.run.answering import Answered, Answering, Output, routing
from pytest_lmunit.run.baseline import Baseline
from pytest_lmunit.run.corrections import correct
from pytest_lmunit.run.judging import ActiveJudge, FindJudge, Judging
from pytest_lmunit.run.limiter import Limiter, LocalLimiter
from pytest_lmunit.run.losses import MOST_RETRIES, has_regressed, note_changes, note_retry, score_change
from pytest_lmunit.run.pairing import same_query
from pytest_lmunit.run.records import attempt_record, case_record, stored_answers, unit_record
from pytest_lmunit.run.scoring import gates_its_case, is_at_odds
from pytest_lmunit.targets import target_fixture
from pytest_lmunit.targets.answers import stored_answer
from pytest_lmunit.targets.conversation import seen_by

# Waiting in short spells keeps the progress display moving, and lets Ctrl-C through on Windows.
_TICK_SECONDS = 0.1
# Starting a batch waits for its slowest answer, so it must be several times the concurrency to keep that busy.
_LOOKAHEAD = 4


@dataclass(eq=False, slots=True)
class Job:
    """What is wanted of one case."""

    case: Case
    only: Collection[str] | None = None
    """The ids of the unit tests to score, when the verdict is not wanted."""
    answers: Sequence[Answer] = ()
    """Answers from an earlier run, to be judged again."""
    key: tuple[str, str] | None = None
    """Its suite and id in the report, if they are not simply the case's."""
    group: Hashable = None
    """A job is started early only for one of the same group."""
    function: Callable[..., Any] | None = None
    """The target itself, when it comes from a fixture."""
    shares_function: bool = False
    """Whether that fixture outlives this case, and so may answer later ones."""
    baseline: Baseline | None = None
    max_drop: float = DEFAULT_MAX_DROP

    @property
    def is_live(self) -> bool:
        return self.case.response is None and not self.answers and not self.case.error

    @property
    def tests(self) -> list[UnitTest]:
        wanted = (test for test in self.case.tests if self.only is None or test.id in self.only)
        return [test for test in wanted if not find_mark(test.expectation.marks, "skip")]

    def once_more(self, unit_ids: Collection[str]) -> "Job":
        case = replace(self.case, settings=self.case.settings.model_copy(update={"repeats": 1}))
        return Job(case, only=set(unit_ids), function=self.function)


class Finished(NamedTuple):
    case: CaseResult
    output: dict[str, str]
    """What its target and checks printed, by stream."""
    raised: list[BaseException | None]
    """What its target raised in each attempt, if anything."""
    judged_again: CaseResult | None = None
    """The baseline's case, if its answers had to be judged again."""


class _ToJudge(NamedTuple):
    test: UnitTest
    judge: ActiveJudge
    requests: list[JudgeRequest]
    case: Case
    answer: Answer
    """In a conversation, these two are the part that the test is about."""


@dataclass(eq=False, slots=True)
class _Started:
    """A case that has its answers, and may still be waiting for judgments."""

    job: Job
    output: Output = field(default_factory=Output)
    attempts: dict[int, tuple[Answered, Future[Attempt]]] = field(default_factory=dict)
    finished: Finished | None = None

    def waiting_for(self) -> list[Future[Attempt]]:
        return [attempt for _, attempt in self.attempts.values() if not attempt.done()]


class Runner:
    """Used from one thread. User code runs only while that thread waits for it; only judging goes on behind it."""

    def __init__(
        self,
        options: RunOptions,
        *,
        find_judge: FindJudge | None = None,
        progress: Progress = lambda what, done, total: None,
        limiter: Limiter | None = None,
    ) -> None:
        self.options = options
        self.judges: list[JudgeResult] = []
        """Filled in by `close`."""
        self._progress = progress
        self._limiter = limiter or LocalLimiter()
        self.judging = Judging(options, self._limiter, find_judge, progress)
        self._answering = Answering(options, self._limiter)
        self._answered = self._answers_due = 0
        self._queues: defaultdict[Hashable, list[Job]] = defaultdict(list)
        self._positions: dict[Job, int] = {}
        self._next: dict[Hashable, int] = {}
        """For each queue, the position of the first job that has not been started."""
        self._started: dict[Job, _Started] = {}
        self._cases_in: Counter[Path] = Counter()
        self._changes: defaultdict[Path, list[float]] = defaultdict(list)
        """By suite, how far each case's score has moved from its baseline's."""
        self._flaky_suites: set[Path] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def warnings(self) -> list[str]:
        return list(self.judging.warnings)

    def expect(self, jobs: Iterable[Job]) -> None:
        """Say which jobs will be run, and in what order, so that they can be started early."""
        for job in jobs:
            self._positions[job] = len(self._queues[job.group])
            self._queues[job.group].append(job)
            self._cases_in[job.case.suite] += 1
            self._answers_due += job.case.settings.repeats * job.is_live

    def run(self, job: Job) -> Finished:
        if job not in self._positions:
            [started] = self._start([job])
        else:
            if job not in self._started:
                self._next[job.group] = self._positions[job] + 1
                self._start_batch(job, job, len(self._queues[job.group]))
            started = self._started.pop(job)
            self._look_ahead(started)
        finished = self._finish(started)
        if _may_be_flaky(started):
            self._ask_again(started)
        return finished

    def run_all(self, jobs: Sequence[Job]) -> list[CaseResult]:
        self.expect(jobs)
        results: list[CaseResult] = []
        for job in jobs:
            self._progress("Cases", len(results), len(jobs))
            results.append(self.run(job).case)
        return results

    def identities(self, jobs: Iterable[Job]) -> list[JudgeResult]:
        judges = self._judges_of(jobs)
        return [judge.record() for judge in [*judges, *(judge.second for judge in judges if judge.second)]]

    def count_calls(self, cases: Iterable[Case]) -> int:
        """How many calls these cases' stored responses would take, second opinions aside. May raise `JudgeError`."""
        requests = []
        for case in cases:
            answer = stored_answer(case)
            for test in Job(case).tests:
                with suppress(CheckError):
                    asked = test.expectation.requests(*seen_by(test, case, answer))
                    requests += [(self.judging.judge_for(_judge_of(test, case)), request) for request in asked]
        return self.judging.count_calls(requests)

    def close(self) -> None:
        self._answering.close()
        self.judges = self.judging.close()
        self._limiter.withdraw()

    def _start(self, jobs: Sequence[Job]) -> list[_Started]:
        """Get the jobs' answers, and begin to score each as it arrives."""
        batch = [_Started(job) for job in jobs]
        unanswered: dict[Future[Answered], tuple[_Started, int]] = {}
        with routing() if self.options.capture_output else nullcontext():
            for started in batch:
                job = started.job
                if not job.is_live:
                    for number, answer in enumerate(_answers_at_hand(job)):
                        self._score(started, number, answer)
                    continue
                with started.output.receiving():
                    for number in range(job.case.settings.repeats):
                        unanswered[self._answering.ask(job.case, job.function)] = started, number
            while unanswered:
                self._progress("Answering", self._answered, max(self._answers_due, self._answered + len(unanswered)))
                arrived = wait(unanswered, _TICK_SECONDS, FIRST_COMPLETED).done
                for future in [future for future in unanswered if future in arrived]:
                    self._answered += 1
                    self._score(*unanswered.pop(future), future.result())
        return batch

    def _score(self, started: _Started, number: int, answer: Answered) -> None:
        """Run the checks on this thread, since they may be user code, and leave the rest to the judges' loop."""
        case = started.job.case
        with started.output.receiving():
            units = [self._check_or_prepare(test, case, answer) for test in started.job.tests]
        # A check that was deselected has not cleared the answer either.
        met = {unit.id for unit in units if isinstance(unit, UnitResult) and unit.met}
        if any(x.expectation.negate and x.expectation.key in TEXT_CHECKS and x.id not in met for x in case.tests):
            requests = (request for unit in units if isinstance(unit, _ToJudge) for request in unit.requests)
            self.judging.private_texts.update(request.response for request in requests)
        attempt: Future[Attempt]
        if any(isinstance(unit, _ToJudge) for unit in units):
            # Outside `receiving`, since the judges' tasks outlive this case.
            attempt = self.judging.background.start(self._judge_all(case, answer, units))
        else:
            attempt = Future()
            attempt.set_result(attempt_record(answer, [unit for unit in units if isinstance(unit, UnitResult)]))
        started.attempts[number] = answer, attempt

    def _check_or_prepare(self, test: UnitTest, case: Case, answer: Answered) -> UnitResult | _ToJudge:
        expectation = test.expectation
        judge = _judge_of(test, case) if expectation.judged else None
        try:
            if isinstance(answer, TargetError):
                raise TargetError(str(answer).partition("\n")[0])  # The attempt holds the whole traceback.
            case, answer = seen_by(test, case, answer)
            if not judge:
                return unit_record(test, None, expectation.assess(case, answer, []), self.options)
            active, requests = self.judging.judge_for(judge), expectation.requests(case, answer)
            # A trip to the judges' loop costs more than a cached judgment does.
            if len(requests) == 1 and not active.second and (cached := self.judging.recall(active, requests[0])):
                return unit_record(test, active.identity.name, expectation.assess(case, answer, [cached]), self.options)
            return _ToJudge(test, active, requests, case, answer)
        except LmunitError as error:
            return unit_record(test, judge.use if judge else None, error, self.options)

    async def _judge_all(self, case: Case, answer: Answered, units: list[UnitResult | _ToJudge]) -> Attempt:
        assert isinstance(answer, Answer)
        judged = iter(await asyncio.gather(*(self._judge(x) for x in units if isinstance(x, _ToJudge))))
        return attempt_record(answer, [next(judged) if isinstance(unit, _ToJudge) else unit for unit in units])

    async def _judge(self, unit: _ToJudge) -> UnitResult:
        case, answer = unit.case, unit.answer
        test, name = unit.test, unit.judge.identity.name

        def record(*judgments: Judgment) -> UnitResult:
            return unit_record(test, name, test.expectation.assess(case, answer, judgments), self.options)

        # Each group holds the alternatives for one judgment.
        groups = [[x] for x in unit.requests] if test.expectation.needs_every_request else [unit.requests]

        def is_final(judgment: Judgment) -> bool:
            result = record(*[judgment] * len(groups))
            return not is_at_odds(result) and (bool(result.met) or not gates_its_case(result, case.settings))

        try:
            if not unit.requests:
                return record()
            scoring = [self.judging.score(unit.judge, group, is_final) for group in groups]
            scored = await asyncio.gather(*scoring) if len(scoring) > 1 else [await scoring[0]]
            result = record(*(judgment for judgment, _ in scored))
        except LmunitError as error:
            return unit_record(test, name, error, self.options)
        result.decided_by = next((second for _, second in scored if second), None)
        return result

    def _finish(self, started: _Started) -> Finished:
        """Wait for its judgments, and set its result beside the baseline's."""
        if started.finished:
            return started.finished
        while waiting := started.waiting_for():
            self._progress("Judging", self.judging.answered, self.judging.asked)
            wait(waiting, _TICK_SECONDS)
        job, pairs = started.job, [pair for _, pair in sorted(started.attempts.items())]
        attempts = [attempt.result() for _, attempt in pairs]
        result = case_record(job.case, attempts, self.options.root, gated=job.only is None, live=job.is_live)
        result.suite, result.id = job.key or (result.suite, result.id)
        correct(result, job.case.corrections)
        old = job.baseline.case((result.suite, result.id)) if job.baseline else None
        judged_again = None
        if old and job.baseline:
            if job.baseline.is_judged_again:
                old = judged_again = self._judge_again(job, old, result)
            note_changes(result, old, job.max_drop, committed=job.baseline.committed)
            self._changes[job.case.suite].append(score_change(result, old))
        raised = [answer.__cause__ if isinstance(answer, TargetError) else None for answer, _ in pairs]
        started.finished = Finished(result, started.output.texts(), raised, judged_again)
        return started.finished

    def _judge_again(self, job: Job, old: CaseResult, new: CaseResult) -> CaseResult | None:
        if not (same_query(old, new) and (answers := stored_answers(old))):
            return None
        [started] = self._start([replace(job, answers=answers, baseline=None)])
        inputs = {name: getattr(old, name) for name in ("query", "turns", "vars", "context", "gold", "fingerprint")}
        return self._finish(started).case.model_copy(update=inputs)

    def _ask_again(self, current: _Started) -> None:
        """Tell real losses from a flaky target, for all of the suite's cases that can run under these fixtures."""
        job, suite = current.job, current.job.case.suite
        end = len(self._queues[job.group])
        while job in self._positions and (later := self._take_next(job, end)):
            self._start_batch(later, job, end)
        ahead = [x for x in self._started.values() if x.job.group == job.group and _shares_fixtures(x.job.case, job)]
        results = {started: self._finish(started).case for started in [current, *ahead]}
        if has_regressed(self._changes[suite], self._cases_in[suite], job.max_drop):
            return

        answers = {x: [*map(_what_was_said, result.attempts)] for x, result in results.items() if _may_be_flaky(x)}
        for _ in range(MOST_RETRIES):
            # An answer that repeats exactly shows a real loss, unless this target is known to miss facts by chance.
            if any(result.flaky for result in results.values()):
                self._flaky_suites.add(suite)
            open_cases = [
                x for x, said in answers.items() if suite in self._flaky_suites or len(set(said)) == len(said)
            ]
            open_cases = [x for x in open_cases if results[x].lost]
            if not open_cases:
                break
            again = self._start([x.job.once_more(results[x].lost) for x in open_cases])
            for started, retry in zip(open_cases, again, strict=True):
                [attempt] = self._finish(retry).case.attempts
                answers[started].append(_what_was_said(attempt))
                note_retry(results[started], attempt)

    def _look_ahead(self, current: _Started) -> None:
        """Start later jobs for as long as this one is waited for. Stored cases start without a wait, so always do."""
        job = current.job
        capacities = [judge.capacity for judge in self._judges_of([job])]
        end = self._positions[job] + _LOOKAHEAD * max([*capacities, self._target_concurrency(job)])
        while later := self._take_next(job, end, stored_only=not current.waiting_for()):
            self._start_batch(later, job, end)

    def _start_batch(self, first: Job, current: Job, end: int) -> None:
        concurrency = self._target_concurrency(first)
        batch, size = [first], 1 if concurrency == 1 else _LOOKAHEAD * concurrency
        while len(batch) < size and (later := self._take_next(current, end)):
            batch.append(later)
        self._started.update(zip(batch, self._start(batch), strict=True))

    def _take_next(self, current: Job, end: int, *, stored_only: bool = False) -> Job | None:
        """The next job of the queue, if it comes before `end` and may start under the fixtures of `current`."""
        queue, position = self._queues[current.group], self._next[current.group]
        if position >= min(end, len(queue)) or (later := queue[position]) in self._started:
            return None
        if later.case.runs_user_code:
            if stored_only or not _shares_fixtures(later.case, current):
                return None
            later.function = current.function if target_fixture(later.case) else None
        self._next[current.group] += 1
        return later

    def _target_concurrency(self, job: Job) -> int:
        return self._answering.concurrency(job.case, job.function) if job.is_live else 1

    def _judges_of(self, jobs: Iterable[Job]) -> list[ActiveJudge]:
        judges: dict[ActiveJudge, None] = {}
        for job in jobs:
            for test in job.tests:
                if test.expectation.judged:
                    with suppress(JudgeError):  # Its unit tests will report it.
                        judges.setdefault(self.judging.judge_for(_judge_of(test, job.case)))
        return list(judges)


def _judge_of(test: UnitTest, case: Case) -> JudgeSpec:
    return test.expectation.own_judge or case.settings.judge


def _answers_at_hand(job: Job) -> Sequence[Answered]:
    if job.case.error:
        return [TargetError(job.case.error)]
    try:
        return job.answers or [stored_answer(job.case)]
    except LmunitError as error:
        return [TargetError(str(error))]


def _may_be_flaky(started: _Started) -> bool:
    result = started.finished.case if started.finished else None
    return bool(result and result.lost and started.job.is_live and result.xfail is None and not result.asked_again)


def _what_was_said(attempt: Attempt) -> str:
    return digest(attempt.response, attempt.context, attempt.steps, attempt.plan, attempt.error)


def _shares_fixtures(later: Case, current: Job) -> bool:
    """Whether the user code of `later` would run with the same fixtures now as under its own item."""
    if later.suite != current.case.suite or not later.settings.lookahead:
        return False
    fixture = target_fixture(later)
    if fixture and not (fixture == target_fixture(current.case) and current.shares_function):
        return False
    asked_for = [[mark.args for mark in case.marks if mark.name == "usefixtures"] for case in (later, current.case)]
    return asked_for[0] == asked_for[1]
