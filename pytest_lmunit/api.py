"""Evaluating from a script, without pytest."""

import inspect
import time
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from pytest_lmunit.judges import Judge, Progress
from pytest_lmunit.model.errors import Location
from pytest_lmunit.model.marks import find_mark
from pytest_lmunit.model.report import CaseResult, Report
from pytest_lmunit.model.settings import Settings
from pytest_lmunit.model.suite import Case, Query
from pytest_lmunit.report.console import progress_bar
from pytest_lmunit.report.figures import analyse
from pytest_lmunit.run.records import RunOptions, assemble_report, suite_record
from pytest_lmunit.run.runner import Engine, Job, Lookahead
from pytest_lmunit.run.scoring import global_failures, is_tolerated
from pytest_lmunit.suites.cases import inline_case
from pytest_lmunit.suites.loader import load_suite
from pytest_lmunit.suites.validation import validate

JudgeChoice = str | dict[str, Any] | Judge | None
Folder = str | PathLike[str] | None

_GIVEN_JUDGE = "given"


class Evaluation(CaseResult):
    """True only if it passed, so that `assert evaluate(...)` can fail."""

    def __bool__(self) -> bool:
        return self.passed


def evaluate(
    query: Query, response: Any = None, *, judge: JudgeChoice = None, cache_dir: Folder = None, **case: Any
) -> CaseResult:
    """Score one response. The other arguments are a case's keys, such as `gold`, `core`, `tests` and `threshold`.

    `judge` is written as in a suite, or is a `Judge` object. A judge's failure gives the verdict `error` and no score.
    """
    location = caller()
    built = inline_case(
        {"query": query, "response": response, **case}, location, _settings(judge, location), Settings()
    )
    with progress_bar() as progress, _engine(judge, cache_dir, progress) as engine:
        return Evaluation(**vars(run_cases([built], engine)[0]))


def run_suite(
    path: str | PathLike[str], *, judge: JudgeChoice = None, cache_dir: Folder = None, **settings: Any
) -> Report:
    """Run a suite file. `judge` and the settings, such as `target` and `threshold`, beat the file's."""
    started = time.perf_counter()
    suite = load_suite(Path(path), overrides=_settings(judge, caller(), **settings))
    to_run = [case for case in suite.cases if not find_mark(case.marks, "skip")]
    with progress_bar() as progress, _engine(judge, cache_dir, progress) as engine:
        cases = run_cases(to_run, engine, progress)
    record = suite_record(suite, engine.options)
    record.skipped = [case.id for case in suite.cases if find_mark(case.marks, "skip")]
    report = analyse(assemble_report([record], cases, engine.judges, engine.warnings, time.perf_counter() - started))
    gates = [gate for gate, _ in suite.gates]
    report.passed = all(gate.passed is not False for gate in report.gates) and all(
        _is_as_expected(case, result) or is_tolerated(result, gates) for case, result in zip(to_run, cases, strict=True)
    )
    return report


def run_cases(cases: Sequence[Case], engine: Engine, progress: Progress | None = None) -> list[CaseResult]:
    """The results, in order. Later cases are judged while earlier ones are waited for."""
    jobs = [Job(case) for case in cases]
    lookahead = Lookahead(engine, jobs)
    results: list[CaseResult] = []
    for job in jobs:
        if progress:
            progress("Cases", len(results), len(jobs))
        results.append(engine.finish(lookahead.take(job)))
    return results


def caller() -> Location:
    """The line of the user's code that called into this package."""
    frame = inspect.currentframe()
    while frame and frame.f_back and frame.f_globals.get("__name__", "").startswith(f"{__package__}."):
        frame = frame.f_back
    return Location(Path(frame.f_code.co_filename).absolute(), frame.f_lineno) if frame else Location(Path.cwd())


def _settings(judge: JudgeChoice, location: Location, **settings: Any) -> Settings:
    if judge is not None:
        settings["judge"] = judge if isinstance(judge, str | dict) else _GIVEN_JUDGE
    return validate(Settings, settings, location)


def _engine(judge: JudgeChoice, cache_dir: Folder, progress: Progress) -> Engine:
    given = None if isinstance(judge, str | dict) else judge
    return Engine(
        RunOptions(cache_dir=Path(cache_dir) if cache_dir else None),
        find_judge=lambda spec: given if spec.use == _GIVEN_JUDGE else None,
        progress=progress,
    )


def _is_as_expected(case: Case, result: CaseResult) -> bool:
    xfail = find_mark(case.marks, "xfail")
    if result.verdict == "fail" and xfail:
        return not global_failures(result)
    return result.passed and not (result.verdict == "pass" and xfail and xfail.strict)
