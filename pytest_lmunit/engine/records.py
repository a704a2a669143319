"""Suites, cases and judgments to the report's records."""

import os
from functools import lru_cache
from pathlib import Path
from typing import Any

from pytest_lmunit.engine.options import RunOptions
from pytest_lmunit.engine.repeats import measure_reliability
from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.digest import digest
from pytest_lmunit.model.errors import JudgeUnavailableError, LmunitError, Location
from pytest_lmunit.model.expectations import Expectation, Fact
from pytest_lmunit.model.judgment import Judgment
from pytest_lmunit.model.marks import find_mark
from pytest_lmunit.model.report import Attempt, CaseResult, Place, SuiteGate, SuiteResult, UnitResult
from pytest_lmunit.model.suite import Case, Suite, UnitTest
from pytest_lmunit.scoring import Assessment, assess_attempt, assess_case, reaches
from pytest_lmunit.targets import target_name

_EXPLANATIONS = ("finding", "evidence", "rationale", "unsupported", "expected", "found", "labels")


@lru_cache(maxsize=1024)
def report_path(path: Path, root: Path) -> str:
    same_drive = path.anchor == root.anchor
    return Path(os.path.relpath(path, root) if same_drive else path).as_posix()


def place_of(location: Location, root: Path) -> Place:
    return Place(path=report_path(location.path, root), line=location.line)


def fingerprint(case: Case) -> str:
    return digest(case.query, case.vars, case.context, case.gold)[:16]


def suite_record(suite: Suite, options: RunOptions) -> SuiteResult:
    settings = suite.settings
    return SuiteResult(
        path=report_path(suite.path, options.root),
        rules=settings.rules,
        judge=settings.judge.use,
        target=settings.target and target_name(settings.target),
        repeats=settings.repeats,
        versions=suite.versions | options.vars,
        weight=suite.weight,
        max_drop=suite.max_drop,
        gates=[SuiteGate(gate=gate, location=place_of(location, options.root)) for gate, location in suite.gates],
        warnings=[f"{place_of(warning.location, options.root)}: {warning.message}" for warning in suite.warnings],
    )


def unit_record(test: UnitTest, judge: str | None, result: Judgment | LmunitError, options: RunOptions) -> UnitResult:
    expectation = test.expectation
    scored: dict[str, Any]
    if isinstance(result, Judgment):
        score = round(6 - result.score if expectation.negate else result.score, 12)
        scored = {name: getattr(result, name) for name in _EXPLANATIONS}
        scored |= {"score": score, "met": reaches(score, expectation.met_at)}
    else:
        let_off = isinstance(result, JudgeUnavailableError) and options.unavailable == "skip"
        scored = {"error": str(result), "unavailable": let_off}
    return UnitResult(
        id=test.id,
        dimension=test.dimension,
        kind=expectation.key,
        text=f"not: {expectation.describe()}" if expectation.negate else expectation.describe(),
        judge=judge,
        weight=expectation.weight,
        blocking=test.blocking,
        negate=expectation.negate,
        met_at=expectation.met_at,
        of=expectation.of,
        is_global=test.is_global,
        explicit_id=expectation.id is not None,
        xfail=find_mark(expectation.marks, "xfail") is not None,
        human=expectation.human,
        location=place_of(test.location, options.root),
        written=_as_written(expectation),
        **scored,
    )


def _as_written(expectation: Expectation) -> dict[str, Any] | None:
    if isinstance(expectation, Fact) and len(expectation.fact) == len(expectation.model_fields_set) == 1:
        return None
    written = expectation.model_dump(mode="json", exclude_unset=True, exclude={"marks", "human", "judge"})
    return written | {"judge": expectation.own_judge.use} if expectation.own_judge else written


def attempt_record(answer: Answer | LmunitError, units: list[UnitResult]) -> Attempt:
    if not isinstance(answer, Answer):
        return Attempt(error=str(answer), units=units)
    retrieved = {
        unit.text: unit.met for unit in units if unit.kind == "fact" and unit.of == "context" and not unit.negate
    }
    for unit in units:
        lost = unit.kind == "fact" and unit.of == "response" and unit.met is False and not unit.negate
        if lost and retrieved.get(unit.text) is not None:
            unit.lost_in = "generation" if retrieved[unit.text] else "retrieval"
    return Attempt(
        response=answer.response,
        context=answer.context,
        steps=answer.steps,
        plan=answer.plan,
        seconds=answer.seconds,
        usage=answer.usage,
        units=units,
    )


def case_record(case: Case, attempts: list[Attempt], root: Path, *, gated: bool, live: bool) -> CaseResult:
    rules = case.settings.rules
    xfail = find_mark(case.marks, "xfail")
    result = CaseResult(
        suite=report_path(case.suite, root),
        id=case.id,
        query=case.query,
        gold=case.gold,
        context=case.context if live else None,
        vars=case.vars,
        segments=case.segments,
        human=case.human,
        xfail=xfail and (xfail.reason or ""),
        live=live,
        target=target_name(case.settings.target) if live and case.settings.target else None,
        judge=case.settings.judge.use,
        rules=rules,
        fingerprint=fingerprint(case),
        location=place_of(case.location, root),
        attempts=attempts,
    )
    assessments = [Assessment("error", [a.error]) if a.error else assess_attempt(a.units, rules) for a in attempts]
    assessment = assess_case(assessments, rules)
    result.blocking_failures = assessment.blocking_failures
    if gated:
        for attempt, own in zip(attempts, assessments, strict=True):
            attempt.verdict, attempt.score, attempt.dimensions = own.verdict, own.score, own.dimensions
        result.verdict, result.score, result.dimensions = assessment.verdict, assessment.score, assessment.dimensions
        result.reasons = assessment.reasons
        result.reliability = measure_reliability(attempts)
    return result
