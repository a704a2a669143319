"""The runner's life in a process that runs items: selected items become its jobs, and its outcomes become pytest's."""

from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest
from _pytest.skipping import evaluate_xfail_marks

from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.report import CaseResult, UnitResult
from pytest_lmunit.model.suite import VERDICT_ID
from pytest_lmunit.plugin.configuration import CACHE_NAME, configuration_of, judge_finder
from pytest_lmunit.plugin.items import EvalItem, NotScoredError, UnmetError
from pytest_lmunit.plugin.progress import StatusLine
from pytest_lmunit.plugin.workers import ReportData, Totals, owned_together, shared_limiter
from pytest_lmunit.report.headline import case_message, unit_message
from pytest_lmunit.run.outcome import Decision, Xfail, decide, is_red, unit_outcomes, xfails_of
from pytest_lmunit.run.pairing import check_comparable
from pytest_lmunit.run.records import Replay, report_path, suite_record
from pytest_lmunit.run.runner import Job, Runner
from pytest_lmunit.targets import target_fixture

_SESSION = pytest.StashKey["EvalSession"]()


def session_of(config: pytest.Config) -> "EvalSession":
    if _SESSION not in config.stash:
        config.stash[_SESSION] = EvalSession(config)
        config.pluginmanager.register(config.stash[_SESSION], "lmunit-session")
    return config.stash[_SESSION]


def close_session(config: pytest.Config) -> Totals | None:
    """None in a process that has judged nothing, such as xdist's controller."""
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
            self._runner.expect(case.job for case in self._cases.values() if _is_sure_to_run(case))
        return self._runner

    def close(self) -> Totals | None:
        runner, self._runner = self._runner, None
        self.status.close()
        if runner is None:
            return None
        runner.close()
        judges = [judge.model_dump_json() for judge in runner.judges]
        return Totals(judges=judges, warnings=[*self._warnings, *runner.warnings])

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
                self._cases[_key(item)] = _SelectedCase(job, positions[id(item.case)])
            self._cases[_key(item)].items.append(item)
            self._verdicts_selected[item.path] += item.test is None

        replayed = self._cases and configuration_of(self._config).replay
        replay = Replay(replayed) if replayed else None
        for case in self._cases.values():
            wanted = {item.unit_id for item in case.items if not item.get_closest_marker("skip")}
            case.job.only = None if VERDICT_ID in wanted else wanted
            if replay:
                case.job.answers = replay.answers(case.job.case, _report_key(case.items[0]))
                if not case.job.answers:
                    case.skipped = "the replayed report has no answer to this case as it now stands"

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
                item.add_report_section("setup", stream, text)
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
        for result, line in self.inline_cases:
            if is_red(result) and not report.failed:
                # An ordinary test answers for the responses that it scores.
                result.outcome = "xfailed" if hasattr(report, "wasxfail") else "tolerated"
            self._send(result, line)
        self.inline_cases.clear()
        if self._data:
            report.lmunit, self._data = self._data, {}
        return report  # type: ignore[no-any-return]

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        if hasattr(self._config, "workeroutput"):
            self._config.workeroutput["lmunit"] = self.close()

    def _run(self, case: _SelectedCase, item: EvalItem) -> CaseResult:
        if self._obstacle:
            item.session.shouldfail = "lmunit: the run cannot go on"
            raise NotScoredError(self._obstacle)
        if case.skipped is not None:
            pytest.skip(case.skipped)
        job = case.job
        if fixture := target_fixture(job.case):
            job.function = item.funcargs[fixture]  # type: ignore[assignment]
            job.shares_function = self._fixture_scopes.get(fixture) != "function"
        with self.status.showing():
            result, case.output, raised = self.runner.run(job)
        job.function = None
        # A skip in only some attempts is an error, or it could hide a failure in the others.
        if all(isinstance(error, pytest.skip.Exception) for error in raised):
            case.skipped = str(raised[0])
            pytest.skip(case.skipped)

        xfails = self._xfails(case)
        is_whole_suite = self._verdicts_selected[item.path] == item.file.verdicts
        gates = [gate for gate, _ in item.file.suite.gates] if is_whole_suite else []
        decide(result, xfails, gates, review_fails=self.runner.options.review_fails)
        decisions = unit_outcomes(result, xfails)
        case.units = {attempts[0].id: (decisions[attempts[0].id], attempts) for attempts in result.attempts_by_unit}
        case.result = result
        self._send(result, case.position)
        return result

    def _xfails(self, case: _SelectedCase) -> dict[str, Xfail]:
        """The suite's marks, and those of the items as pytest reads them: a conftest.py or the ini may add to them."""
        if self._config.getoption("runxfail", False):
            return {}
        marked = (item for item in case.items if item.get_closest_marker("xfail"))
        evaluated = {item.unit_id: evaluate_xfail_marks(item) for item in marked}
        return xfails_of(case.job.case) | {name: Xfail(x.reason, x.strict) for name, x in evaluated.items() if x}

    def _send(self, result: CaseResult, position: int) -> None:
        # A record that is read back remembers which fields it was given, at twice the size of their values.
        self._data.setdefault("cases", []).append((result.model_dump_json(exclude_defaults=True), position))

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
            self._data["suite"] = suite.model_dump_json(), item.file.verdicts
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

    @cached_property
    def _obstacle(self) -> str | None:
        """Why no case should be run at all."""
        configuration, jobs = configuration_of(self._config), [case.job for case in self._cases.values()]
        if configuration.replay and not any(job.answers for job in jobs):
            return "the report named by --lmunit-replay has no answer to any of the selected cases"
        if configuration.baseline:
            try:
                check_comparable(self.runner.identities(jobs), configuration.baseline)
            except ReportError as error:
                return str(error)
        return None

    def _cache_dir(self) -> Path | None:
        configuration, cache = configuration_of(self._config), getattr(self._config, "cache", None)
        if not configuration.uses_pytest_cache or cache is None:
            return configuration.run.cache_dir
        try:
            return Path(cache.mkdir(CACHE_NAME))
        except OSError as error:
            self._warnings.append(f"the judgment cache cannot be written ({error}): judgments are not kept")
            return None


def _key(item: EvalItem) -> tuple[int, str]:
    return id(item.case), item.variant


def _report_key(item: EvalItem) -> tuple[str, str]:
    return report_path(item.path, item.config.rootpath), item.case.report_id(item.variant)


def _is_sure_to_run(case: _SelectedCase) -> bool:
    """A `skipif` is not evaluated until its item runs, so nothing is spent on that item before then."""
    marks = ({mark.name for mark in item.iter_markers()} for item in case.items)
    return case.skipped is None and any(names.isdisjoint(("skip", "skipif")) for names in marks)
