"""The runner's life in a process that runs items: selected items become its jobs, and its outcomes become pytest's."""

import sys
from collections import Counter, defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TextIO

import pytest
from _pytest.skipping import evaluate_xfail_marks

from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.files import encodable, record_as_json
from pytest_lmunit.model.marks import find_mark
from pytest_lmunit.model.report import CaseResult, UnitResult
from pytest_lmunit.model.suite import VERDICT_ID
from pytest_lmunit.plugin.configuration import CACHE_NAME, configuration_of, judge_finder
from pytest_lmunit.plugin.items import EvalItem, NotScoredError, UnmetError
from pytest_lmunit.plugin.options import DESELECTED, is_github
from pytest_lmunit.plugin.progress import StatusLine
from pytest_lmunit.plugin.workers import ReportData, Totals, owned_together, shared_limiter
from pytest_lmunit.report.headline import case_message, unit_message
from pytest_lmunit.report.redaction import WITHHELD, redacted_case
from pytest_lmunit.report.text import printable, without_commands
from pytest_lmunit.run.baseline import Baseline
from pytest_lmunit.run.baseline_file import orphan_warnings
from pytest_lmunit.run.outcome import Decision, Xfail, answer_for, decide, unit_outcomes, xfails_of
from pytest_lmunit.run.records import Replay, fingerprint, report_path, suite_record
from pytest_lmunit.run.runner import Finished, Job, Runner
from pytest_lmunit.targets import target_fixture

_CANNOT_GO_ON = "lmunit: the run cannot go on"
_SESSION = pytest.StashKey["EvalSession"]()


def session_of(config: pytest.Config) -> "EvalSession":
    if _SESSION not in config.stash:
        config.stash[_SESSION] = EvalSession(config)
        config.pluginmanager.register(config.stash[_SESSION], "lmunit-session")
    return config.stash[_SESSION]


def close_session(config: pytest.Config) -> Totals | None:
    """None in a process that has met no suite, such as xdist's controller."""
    return config.stash[_SESSION].close() if _SESSION in config.stash else None


@dataclass(eq=False, slots=True)
class _SelectedCase:
    """One case under one set of fixture parameters, which all its items share."""

    job: Job
    position: int
    """In its suite."""
    items: list[EvalItem] = field(default_factory=list)
    items_done: int = 0
    skipped: str | None = None
    """Why none of its items can run."""
    result: CaseResult | None = None
    """Redacted, as its items show it."""
    units: dict[str, tuple[Decision, Sequence[UnitResult]]] = field(default_factory=dict)
    """Each unit test's outcome, and its result in each attempt."""
    output: dict[str, str] = field(default_factory=dict)


class EvalSession:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self.status = StatusLine()
        self.inline_cases: list[tuple[CaseResult, int]] = []
        """What the running test has scored with the `lmunit` fixture, and that test's line."""
        self._data: ReportData = {}
        """What the next report is to carry."""
        self._runner: Runner | None = None
        self._cases: dict[tuple[int, str], _SelectedCase] = {}
        self._verdicts_selected: Counter[Path] = Counter()
        self._fixture_scopes: dict[str, str] = {}
        self._suites_sent: set[Path] = set()
        self._refusals: dict[Baseline | None, str] | None = None
        self._has_nothing_to_replay = False
        self._warnings: list[str] = []

    @property
    def runner(self) -> Runner:
        if self._runner is None:
            self._runner = Runner(
                replace(configuration_of(self._config).run, cache_dir=self._cache_dir()),
                find_judge=judge_finder(self._config),
                progress=self.status.update,
                limiter=shared_limiter(self._config),
            )
        return self._runner

    def close(self) -> Totals:
        runner, self._runner = self._runner, None
        self.status.close()
        if runner:
            runner.close()
        return Totals(
            judges=[judge.model_dump_json() for judge in runner.judges] if runner else [],
            warnings=[*self._warnings, *(runner.warnings if runner else ())],
            deselected=self._config.stash.get(DESELECTED, []),
        )

    def run(self, job: Job) -> Finished:
        with self.status.showing(), self._filtering_output():
            finished = self.runner.run(job)
        if finished.judged_again:
            self._data.setdefault("judged_again", []).append(record_as_json(finished.judged_again))
        return finished

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.status.open()
        positions: dict[int, int] = {}
        blocks = owned_together([item.nodeid for item in session.items], self._config)
        for item, block in zip(session.items, blocks, strict=True):
            if not isinstance(item, EvalItem):
                continue
            if id(item.case) not in positions:
                positions |= {id(case): position for position, case in enumerate(item.file.suite.cases)}
            if _key(item) not in self._cases:
                # Cases in one folder have the same conftest.py files.
                job = Job(item.case, key=_report_key(item), group=(block, item.path.parent, item.variant))
                job.baseline, job.max_drop = item.file.baseline, item.file.suite.max_drop
                self._cases[_key(item)] = _SelectedCase(job, positions[id(item.case)])
            self._cases[_key(item)].items.append(item)
            self._verdicts_selected[item.path] += item.test is None

        if not self._cases:
            return

        configuration = configuration_of(self._config)
        if configuration.baseline:
            cases = self._cases.values()
            configuration.baseline.follow_moves((*_report_key(x.items[0]), fingerprint(x.job.case)) for x in cases)
        replay = Replay(configuration.replay) if configuration.replay else None
        for case in self._cases.values():
            wanted = {item.unit_id for item in case.items if not item.get_closest_marker("skip")}
            case.job.only = None if VERDICT_ID in wanted else wanted
            if replay:
                case.job.answers = replay.answers(case.job.case, _report_key(case.items[0]))
                if not case.job.answers:
                    case.skipped = "the replayed report has no answer to this case as it now stands"
        self._has_nothing_to_replay = bool(replay) and not any(case.job.answers for case in self._cases.values())

    def pytest_fixture_setup(self, fixturedef: pytest.FixtureDef[Any]) -> None:
        self._fixture_scopes[fixturedef.argname] = fixturedef.scope

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        """Answers and judgments are waited for here, after the fixtures, so that a failure to get them is an error."""
        if not isinstance(item, EvalItem) or self._config.getoption("setuponly", False):
            return
        case = self._cases[_key(item)]
        item.result = result = case.result or self._run(case, item)
        if item.test:
            decision, attempts = case.units[item.test.id]
            item.outcome, item.message = decision.outcome, unit_message(result, attempts, decision)
            worst = min(attempts, key=lambda unit: unit.score or 0)
            properties = {"dimension": worst.dimension, "score": worst.score, "finding": worst.finding}
        else:
            item.outcome, item.message = result.outcome, case_message(result)
            properties = {"verdict": result.verdict, "score": result.score}
            properties |= {f"dimension.{name}": score for name, score in result.dimensions.items()}
        item.user_properties += [(f"lmunit.{name}", value) for name, value in properties.items() if value is not None]
        if item.test is None or item.outcome in ("failed", "error"):
            for stream, text in case.output.items():
                item.add_report_section("setup", stream, encodable(text))
        if item.outcome == "error":
            raise NotScoredError(item.message)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        error = call.excinfo.value if call.excinfo else None
        if call.excinfo and isinstance(error, NotScoredError):
            # pytest would read the source of every frame, only to show none of it.
            call.excinfo.traceback = call.excinfo.traceback[:0]
        report: Any = yield
        if isinstance(error, NotScoredError):
            report.longrepr, self._data["not_scored"] = str(error), True
        if isinstance(error, NotScoredError) or (isinstance(item, EvalItem) and isinstance(error, UnmetError)):
            # The outcome has weighed any xfail mark already. A `wasxfail` left behind would make the run exit with 0.
            report.outcome = "failed"
            vars(report).pop("wasxfail", None)
        if isinstance(item, EvalItem):
            self._complete(item, report)
        if isinstance(item, EvalItem) or self.inline_cases:
            _make_printable(report)
        for result, line in self.inline_cases:
            if not report.failed:
                answer_for(result, getattr(report, "wasxfail", None) if report.skipped else None)
            self._send(result, line)
        self.inline_cases.clear()
        if self._data:
            report.lmunit, self._data = self._data, {}
        return report  # type: ignore[no-any-return]

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        if hasattr(self._config, "workeroutput"):
            self._config.workeroutput["lmunit"] = self.close()

    @contextmanager
    def _filtering_output(self) -> Iterator[None]:
        """With `-s`, what a target prints goes straight to the log."""
        if self.runner.options.capture_output or not is_github():
            yield
            return
        streams: list[Any] = [_WithoutCommands(sys.stdout), _WithoutCommands(sys.stderr)]
        with redirect_stdout(streams[0]), redirect_stderr(streams[1]):
            yield

    def _run(self, case: _SelectedCase, item: EvalItem) -> CaseResult:
        if self._has_nothing_to_replay:
            item.session.shouldfail = _CANNOT_GO_ON
            raise NotScoredError("the report named by --lmunit-replay has no answer to any of the selected cases")
        if self._refusals is None:
            self._refusals = self._prepare()
        if refusal := self._refusals.get(item.file.baseline):
            # A committed baseline is its suite's alone.
            if configuration_of(self._config).baseline:
                item.session.shouldfail = _CANNOT_GO_ON
            raise NotScoredError(refusal)
        if case.skipped is not None:
            pytest.skip(case.skipped)
        job = case.job
        if fixture := target_fixture(job.case):
            job.function = item.funcargs[fixture]  # type: ignore[assignment]
            job.shares_function = self._fixture_scopes.get(fixture) != "function"
        result, case.output, raised, _ = self.run(job)
        job.function = None
        # A skip in only some attempts is an error, or it could hide a failure in the others.
        if all(isinstance(error, pytest.skip.Exception) for error in raised):
            case.skipped = str(raised[0])
            pytest.skip(case.skipped)

        xfails = self._xfails(case)
        is_whole_suite = self._verdicts_selected[item.path] == len(item.file.case_ids)
        gates = [gate for gate, _ in item.file.suite.gates] if is_whole_suite else []
        decide(result, xfails, gates, review_fails=self.runner.options.review_fails)
        decisions = unit_outcomes(result, xfails)
        self._send(result, case.position)
        case.result = shown = redacted_case(result)
        case.units = {attempts[0].id: (decisions[attempts[0].id], attempts) for attempts in shown.attempts_by_unit}
        if any(attempt.has_forbidden_text for attempt in result.attempts):
            case.output = dict.fromkeys(case.output, WITHHELD)
        return shown

    def _xfails(self, case: _SelectedCase) -> dict[str, Xfail]:
        """The suite's marks, and those of the items as pytest reads them: a conftest.py or the ini may add to them."""
        if self._config.getoption("runxfail", False):
            return {}
        marked = (item for item in case.items if item.get_closest_marker("xfail"))
        evaluated = {item.unit_id: evaluate_xfail_marks(item) for item in marked}
        return xfails_of(case.job.case) | {name: Xfail(x.reason, x.strict) for name, x in evaluated.items() if x}

    def _send(self, result: CaseResult, position: int) -> None:
        # A record that is read back remembers which fields it was given, at twice the size of their values.
        self._data.setdefault("cases", []).append((record_as_json(result), position))

    def _complete(self, item: EvalItem, report: Any) -> None:
        case = self._cases[_key(item)]
        if report.when == "teardown":
            item.result, item.message = None, ""
            case.items_done += 1
            if case.items_done >= len(case.items):
                case.result, case.units, case.output = None, {}, {}
            return
        if item.path not in self._suites_sent:
            self._suites_sent.add(item.path)
            suite = suite_record(item.file.suite, configuration_of(self._config).run)
            if not item.file.baseline and not configuration_of(self._config).accepts:
                suite.warnings += orphan_warnings(item.path)
            self._data["suite"] = record_as_json(suite), item.file.case_ids
        if item.test is None and (report.when == "call" or not report.passed):
            self._data["verdict"] = _report_key(item)
        if report.skipped and isinstance(report.longrepr, tuple):
            path, line, _ = item.reportinfo()
            report.longrepr = str(path), line + 1, report.longrepr[2]
        if report.when == "call" and item.result and not hasattr(report, "wasxfail"):
            if report.skipped and item.outcome in ("missed", "tolerated"):
                report.lmunit_status = item.outcome
            elif report.passed and item.test is None and item.result.verdict == "review":
                report.lmunit_status = "review"

    def _prepare(self) -> dict[Baseline | None, str]:
        """Before any case is paid for: check the baselines' judges, and tell the runner which cases are to come.

        Returns why each baseline that cannot be compared with this run cannot.
        """
        by_baseline = defaultdict(list)
        for case in self._cases.values():
            by_baseline[case.job.baseline].append(case.job)
        refusals: dict[Baseline | None, str] = {}
        for baseline, jobs in by_baseline.items():
            try:
                if baseline:
                    baseline.check_judges(self.runner.identities(jobs))
            except ReportError as error:
                refusals[baseline] = str(error)
            if baseline and baseline.committed and configuration_of(self._config).accepts:
                # Accepting forgives every loss but those marked `xfail`, and is the way to change the judge.
                is_comparable = refusals.pop(baseline, None) is None
                for job in jobs:
                    job.baseline = baseline if is_comparable and find_mark(job.case.marks, "xfail") else None
        cases = (case for case in self._cases.values() if case.job.baseline not in refusals)
        self.runner.expect(case.job for case in cases if _is_sure_to_run(case))
        return refusals

    def _cache_dir(self) -> Path | None:
        configuration, cache = configuration_of(self._config), getattr(self._config, "cache", None)
        if not configuration.uses_pytest_cache or cache is None:
            return configuration.run.cache_dir
        try:
            return Path(cache.mkdir(CACHE_NAME))
        except OSError as error:
            self._warnings.append(f"the judgment cache cannot be written ({error}): judgments are not kept")
            return None


def _make_printable(report: Any) -> None:
    """pytest prints reasons and captured output as they are, and a CI runner obeys a line such as `::error::`."""
    if isinstance(report.longrepr, tuple):
        report.longrepr = *report.longrepr[:2], printable(report.longrepr[2])
    if hasattr(report, "wasxfail"):
        report.wasxfail = printable(report.wasxfail)
    if report.sections and is_github():
        report.sections = [(title, without_commands(text)) for title, text in report.sections]


class _WithoutCommands:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(without_commands(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _key(item: EvalItem) -> tuple[int, str]:
    return id(item.case), item.variant


def _report_key(item: EvalItem) -> tuple[str, str]:
    return report_path(item.path, item.config.rootpath), item.case.report_id(item.variant)


def _is_sure_to_run(case: _SelectedCase) -> bool:
    """A `skipif` is not evaluated until its item runs, so nothing is spent on that item before then."""
    marks = ({mark.name for mark in item.iter_markers()} for item in case.items)
    return case.skipped is None and any(names.isdisjoint(("skip", "skipif")) for names in marks)
