"""The engine's life in a process that runs items, and the results that its reports carry away."""

from collections.abc import Generator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.report import CaseResult
from pytest_lmunit.plugin.configuration import CACHE_NAME, configuration_of, judge_finder
from pytest_lmunit.plugin.items import EvalItem
from pytest_lmunit.plugin.marks import inherited_xfail, target_fixture
from pytest_lmunit.plugin.outcomes import NotScoredError
from pytest_lmunit.plugin.parcel import CaseParcel, Parcel, Totals
from pytest_lmunit.plugin.plan import Plan, Planned
from pytest_lmunit.plugin.progress import StatusLine
from pytest_lmunit.plugin.workers import shared_ledger
from pytest_lmunit.report.text import printable
from pytest_lmunit.run.pairing import check_comparable
from pytest_lmunit.run.records import Replay, report_path, suite_record
from pytest_lmunit.run.runner import Engine, Job, Lookahead
from pytest_lmunit.run.scoring import global_failures, is_tolerated

_SESSION = pytest.StashKey["EvalSession"]()


def session_of(config: pytest.Config) -> "EvalSession":
    if _SESSION not in config.stash:
        config.stash[_SESSION] = EvalSession(config)
        config.pluginmanager.register(config.stash[_SESSION], "lmunit-session")
    return config.stash[_SESSION]


def close_session(config: pytest.Config) -> Totals | None:
    """None in a process that has judged nothing, such as xdist's controller."""
    return config.stash[_SESSION].close() if _SESSION in config.stash else None


class EvalSession:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._configuration = configuration_of(config)
        self.review_fails = self._configuration.review_fails
        self.status = StatusLine()
        self.parcel: Parcel = {}
        """What the next report is to carry."""
        self._engine: Engine | None = None
        self._plan = Plan([], config)
        self._planned: dict[Job, Planned] = {}
        self._current: EvalItem | None = None
        self._fixture_scopes: dict[str, str] = {}
        self._suites_sent: set[Path] = set()
        self._warnings: list[str] = []

    def engine(self) -> Engine:
        if self._engine is None:
            config = self._config
            self._engine = Engine(
                replace(self._configuration.run, cache_dir=self._cache_dir()),
                find_judge=judge_finder(config),
                progress=self.status.update,
                ledger=shared_ledger(config),
            )
        return self._engine

    def result_for(self, item: EvalItem) -> tuple[CaseResult, dict[str, str]]:
        """The result of the item's case, and what its target printed."""
        planned = self._plan.of(item)
        if self._obstacle:
            item.session.shouldfail = "lmunit: the run cannot go on"
            raise NotScoredError(self._obstacle)
        if planned.skipped is not None:
            pytest.skip(planned.skipped)
        if planned.result is None:
            self._current = item
            self._give_fixture(planned.job, item)
            with self.status.showing():
                started = self._lookaheads[planned.lane].take(planned.job)
                # A skip in only some attempts is an error, or it could hide a failure in the others.
                if all(isinstance(error, pytest.skip.Exception) for error in started.raised):
                    planned.skipped = str(started.raised[0])
                    pytest.skip(planned.skipped)
                planned.result, planned.output = self.engine().finish(started), started.output.texts()
            planned.job.function = None
            planned.result.id = item.report_id
            self.send_case(planned.result, planned.position)
        return planned.result, planned.output

    def send_case(self, result: CaseResult, position: int) -> None:
        # A record that is read back remembers which fields it was given, at twice the size of their values.
        sent = CaseParcel(json=result.model_dump_json(exclude_defaults=True), position=position)
        self.parcel.setdefault("cases", []).append(sent)

    def tolerates(self, item: EvalItem, result: CaseResult) -> bool:
        all_selected = self._plan.verdicts_selected[item.path] == item.file.verdicts
        return all_selected and is_tolerated(result, (gate for gate, _ in item.file.suite.gates))

    def unselected_global_failures(self, item: EvalItem, result: CaseResult) -> list[str]:
        """The suite's own blocking tests that are not met, and have no item in this run to say so."""
        return [unit_id for unit_id in global_failures(result) if unit_id not in self._plan.of(item).selected]

    def close(self) -> Totals | None:
        engine, self._engine = self._engine, None
        self.status.close()
        if engine is None:
            return None
        engine.close()
        judges = [judge.model_dump_json() for judge in engine.judges]
        return Totals(judges=judges, warnings=[*self._warnings, *engine.warnings])

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.status.open()
        self._plan = Plan(session.items, self._config)
        self._planned = {planned.job: planned for planned in self._plan.all()}
        if self._configuration.replay:
            replay = Replay(self._configuration.replay, self._config.rootpath)
            for job, planned in self._planned.items():
                job.answers = replay.answers(job.case, variant=planned.lane[1])
                if not job.answers:
                    planned.may_run = False
                    planned.skipped = "the replayed report has no answer to this case as it now stands"

    def pytest_fixture_setup(self, fixturedef: pytest.FixtureDef[Any]) -> None:
        self._fixture_scopes[fixturedef.argname] = fixturedef.scope

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        failure = call.excinfo if call.excinfo and isinstance(call.excinfo.value, NotScoredError) else None
        if failure:
            # pytest would read the source of every frame, only to show none of it.
            failure.traceback = failure.traceback[:0]
        report: Any = yield
        if failure:
            # A bare xfail would swallow this, and a `wasxfail` left behind would make the run exit with 0.
            vars(report).pop("wasxfail", None)
            report.outcome, report.longrepr = "failed", str(failure.value)
            self.parcel["not_scored"] = True
        if isinstance(item, EvalItem):
            self._complete(item, report)
        if self.parcel:
            report.lmunit, self.parcel = self.parcel, {}
        return report  # type: ignore[no-any-return]

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        if hasattr(self._config, "workeroutput"):
            self._config.workeroutput["lmunit"] = self.close()

    def _complete(self, item: EvalItem, report: Any) -> None:
        if report.when == "teardown":
            planned = self._plan.of(item)
            planned.items_left -= 1
            if planned.items_left <= 0:
                planned.result, planned.output = None, {}
            item.result = item.ruling = None
            return
        if item.path not in self._suites_sent:
            self._suites_sent.add(item.path)
            suite = suite_record(item.file.suite, self._configuration.run)
            self.parcel["suite"] = suite.model_dump_json(), item.file.verdicts
        if item.test is None and (report.when == "call" or not report.passed):
            self.parcel["verdict"] = report_path(item.path, self._config.rootpath), item.report_id
        if report.skipped and isinstance(report.longrepr, tuple):
            path, line, _ = item.reportinfo()
            report.longrepr = str(path), line + 1, report.longrepr[2]
        if report.when == "call" and item.ruling:
            _show_ruling(item, item.ruling.kind, report)

    @cached_property
    def _lookaheads(self) -> dict[tuple[Path, str], Lookahead]:
        lanes = self._plan.lanes()
        every_lane = {planned.lane for planned in self._planned.values()}
        return {lane: Lookahead(self.engine(), lanes.get(lane, []), self._may_join) for lane in every_lane}

    @cached_property
    def _obstacle(self) -> str | None:
        """Why no case should be run at all."""
        if self._configuration.replay and not any(job.answers for job in self._planned):
            return "the report named by --lmunit-replay has no answer to any of the selected cases"
        if baseline := self._configuration.baseline:
            try:
                check_comparable(self.engine().identities(self._planned), baseline)
            except ReportError as error:
                return printable(str(error))
        return None

    def _may_join(self, current: Job, later: Job) -> bool:
        """Whether `later` may be started now, under the fixtures of `current`."""
        if self._planned[current].block != self._planned[later].block:
            return False
        if not later.case.runs_user_code:
            return True
        if later.case.suite != current.case.suite or not later.case.settings.lookahead:
            return False
        assert self._current is not None
        if fixture := target_fixture(later.case):
            if fixture not in self._current.funcargs or self._fixture_scopes.get(fixture) == "function":
                return False
            self._give_fixture(later, self._current)
        return _fixtures_asked_for(later) == _fixtures_asked_for(current)

    def _give_fixture(self, job: Job, item: EvalItem) -> None:
        if fixture := target_fixture(job.case):
            job.function = item.funcargs[fixture]  # type: ignore[assignment]

    def _cache_dir(self) -> Path | None:
        cache = getattr(self._config, "cache", None)
        if not self._configuration.uses_pytest_cache or cache is None:
            return self._configuration.run.cache_dir
        try:
            return Path(cache.mkdir(CACHE_NAME))
        except OSError as error:
            self._warnings.append(f"the judgment cache cannot be written ({error}): judgments are not kept")
            return None


def _fixtures_asked_for(job: Job) -> list[object]:
    return [mark.args for mark in job.case.marks if mark.name == "usefixtures"]


def _show_ruling(item: EvalItem, kind: str, report: Any) -> None:
    if hasattr(report, "wasxfail"):
        if report.passed and item.test and inherited_xfail(item.test, item.case):
            # It was not this test that was expected to fail, only its case.
            del report.wasxfail
        return
    if (kind == "review" and report.passed) or (kind in ("missed", "tolerated") and report.skipped):
        report.lmunit_status = kind
