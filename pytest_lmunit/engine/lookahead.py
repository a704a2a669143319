"""Starting later cases while an earlier one is waited for."""

from collections.abc import Callable, Sequence

from pytest_lmunit.engine.runner import Engine, Job, Started

# Starting a batch waits for its slowest answer, so it must be several times the concurrency to keep that busy.
_DEPTH = 4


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
