"""Gathering the run's report from pytest's, in the one process that sees them all."""

import os
import time
from collections import defaultdict
from collections.abc import Generator

import pytest

from pytest_lmunit.model.files import write_atomically
from pytest_lmunit.model.report import CaseResult, JudgeResult, Outcome, Report, SuiteResult
from pytest_lmunit.plugin.configuration import configuration_of
from pytest_lmunit.plugin.gates import run_gate_items
from pytest_lmunit.plugin.parcel import Parcel, Totals
from pytest_lmunit.plugin.session import close_session
from pytest_lmunit.plugin.terminal import condensed_failures, write_summary
from pytest_lmunit.report import OUTPUTS
from pytest_lmunit.report.figures import analyse
from pytest_lmunit.run.records import assemble_report

CaseKey = tuple[str, str]


class Recorder:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._configuration = configuration_of(config)
        self._started = time.time()
        self._suites: dict[str, tuple[SuiteResult, int]] = {}
        self._cases: dict[CaseKey, CaseResult] = {}
        self._positions: dict[CaseKey, int] = {}
        self._outcomes: dict[CaseKey, tuple[Outcome, str | None]] = {}
        self._totals: list[Totals] = []
        self._errors: list[str] = []
        self._report: Report | None = None
        self._notes: list[str] = []

    def take(self, report: pytest.TestReport) -> None:
        parcel: Parcel = vars(report)["lmunit"]
        self._started = min(self._started, report.start or self._started)
        if "suite" in parcel:
            suite = SuiteResult.model_validate_json(parcel["suite"][0])
            self._suites[suite.path] = suite, parcel["suite"][1]
        for sent in parcel.pop("cases", []):
            case = CaseResult.model_validate_json(sent["json"])
            self._cases[case.suite, case.id] = case
            self._positions[case.suite, case.id] = sent["position"]
        if "verdict" in parcel:
            suite_path, case_id = parcel["verdict"]
            self._outcomes[suite_path, case_id] = _outcome_of(report), getattr(report, "wasxfail", None)

    def take_totals(self, totals: Totals) -> None:
        self._totals.append(totals)

    def note_unreadable_suite(self, report: pytest.CollectReport) -> None:
        # Each xdist worker reports it.
        if str(report.longrepr) not in self._errors:
            self._errors.append(str(report.longrepr))

    def apply_gates(self, session: pytest.Session) -> None:
        if not self._config.getoption("setuponly", False):
            run_gate_items(self._final_report(), session)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._config.getoption("collectonly") or self._config.getoption("setuponly", False):
            return
        report = self._final_report()
        report.passed = session.exitstatus == pytest.ExitCode.OK
        for name, path in self._configuration.outputs.items():
            try:
                write_atomically(path, OUTPUTS[name](report))
                self._notes.append(f"wrote {path}")
            except OSError as error:
                self._notes.append(f"error: cannot write {path}: {error.strerror}")
                session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> Generator[None]:
        with condensed_failures(terminalreporter, self._cases):
            return (yield)

    @pytest.hookimpl(specname="pytest_terminal_summary", trylast=True)
    def pytest_terminal_summary_section(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._report:
            write_summary(terminalreporter, self._report, self._notes)

    def pytest_unconfigure(self) -> None:
        if self._report and os.environ.get("GITHUB_ACTIONS") == "true":
            from pytest_lmunit.plugin.github import tell_github

            tell_github(self._report, self._config)

    def _final_report(self) -> Report:
        if self._report is None:
            if totals := close_session(self._config):
                self._totals.append(totals)
            report = assemble_report(
                self._final_suites(),
                self._final_cases(),
                [JudgeResult.model_validate_json(judge) for totals in self._totals for judge in totals["judges"]],
                [warning for totals in self._totals for warning in totals["warnings"]],
                time.time() - self._started,
            )
            report.errors = self._errors
            self._report = analyse(report, self._configuration.baseline)
        return self._report

    def _final_cases(self) -> list[CaseResult]:
        for key, (outcome, xfail) in self._outcomes.items():
            if case := self._cases.get(key):
                case.outcome = outcome
                # A conftest.py may have added the mark.
                case.xfail = xfail if case.xfail is None else case.xfail
        order = sorted(self._cases, key=lambda key: (key[0], self._positions[key], key[1]))
        return [self._cases[key] for key in order]

    def _final_suites(self) -> list[SuiteResult]:
        reached: defaultdict[str, list[str]] = defaultdict(list)
        for key, (outcome, _) in self._outcomes.items():
            # A case that a fixture kept from running has no result, and must not leave its gates looking whole.
            if key in self._cases or outcome == "skipped":
                reached[key[0]].append(key[1])
        modules = {path for path, _ in self._cases} - self._suites.keys()
        suites = {path: SuiteResult(path=path, versions=self._configuration.run.vars) for path in modules}
        for path, (suite, verdicts) in self._suites.items():
            suite.complete = len(reached[path]) == verdicts
            suite.skipped = sorted(case_id for case_id in reached[path] if (path, case_id) not in self._cases)
            suites[path] = suite
        return [suites[path] for path in sorted(suites)]


def _outcome_of(report: pytest.TestReport) -> Outcome:
    if hasattr(report, "wasxfail"):
        return "xfailed" if report.skipped else "xpassed"
    if getattr(report, "lmunit_status", None) == "tolerated":
        return "tolerated"
    if report.failed:
        return "failed" if report.when == "call" else "error"
    return "skipped" if report.skipped else "passed"
