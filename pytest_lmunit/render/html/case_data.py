"""The cases as the page's scripts need them. Empty fields are left out, which halves a large page."""

import json
from typing import Any

from pytest_lmunit.model.answer import as_text
from pytest_lmunit.model.digest import digest
from pytest_lmunit.model.labels_file import LABELS_VERSION, answer_digest
from pytest_lmunit.model.report import Attempt, CaseResult, Report, UnitResult
from pytest_lmunit.model.suite import query_as_text
from pytest_lmunit.model.summary import CaseChange, segment_name
from pytest_lmunit.render import headline

_UNIT_FIELDS = (
    *("id", "dimension", "text", "score", "met", "finding", "evidence", "rationale", "error"),
    *("unsupported", "expected", "found", "lost_in", "blocking", "negate", "xfail"),
)


def page_data(report: Report) -> dict[str, Any]:
    changes: dict[tuple[str, str], dict[str, Any]] = {}
    if comparison := report.baseline:
        for direction, moved in (("worse", comparison.regressed), ("better", comparison.improved)):
            changes |= {(change.suite, change.id): _change(change, direction) for change in moved}
    cases = [_case(case, changes.get((case.suite, case.id))) for case in headline.by_urgency(report)]
    return {
        "run": digest(report.created, [(case["suite"], case["id"], case["answer"]) for case in cases])[:16],
        "labelsVersion": LABELS_VERSION,
        "cases": cases,
    }


def _case(case: CaseResult, change: dict[str, Any] | None) -> dict[str, Any]:
    return _filled(
        suite=case.suite,
        id=case.id,
        standing=headline.standing(case),
        score=case.score,
        reasons=headline.case_reasons(case),
        xfail=case.xfail,
        location=case.location and str(case.location),
        segments=[segment_name(*segment) for segment in case.segments.items()],
        dimensions=case.dimensions,
        query=query_as_text(case.query),
        gold="\n".join(case.gold) if isinstance(case.gold, list) else case.gold,
        vars=_readable(case.vars) if case.vars else None,
        answer=answer_digest(case),
        change=change,
        reliability=case.reliability and case.reliability.model_dump(),
        attempts=[_attempt(attempt) for attempt in case.attempts],
    )


def _attempt(attempt: Attempt) -> dict[str, Any]:
    steps = [
        _filled(call=str(step), output=None if step.output is None else as_text(step.output), failed=step.failed)
        for step in attempt.steps or ()
    ]
    return _filled(
        response=None if attempt.response is None else _readable(attempt.response),
        context=[
            {"id": passage.id or str(n), "text": passage.text} for n, passage in enumerate(attempt.context or (), 1)
        ],
        plan=attempt.plan,
        steps=steps,
        hasTrajectory=attempt.steps is not None,
        seconds=attempt.seconds,
        error=attempt.error,
        verdict=attempt.verdict,
        score=attempt.score,
        units=[_unit(unit) for unit in attempt.units],
    )


def _unit(unit: UnitResult) -> dict[str, Any]:
    return _filled(**{name: getattr(unit, name) for name in _UNIT_FIELDS}, of=unit.of != "response" and unit.of)


def _change(change: CaseChange, direction: str) -> dict[str, Any]:
    units = {unit.id: unit.before for unit in [*change.lost, *change.gained]}
    return {"direction": direction, "before": change.before, "after": change.after, "units": list(units.items())}


def _readable(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, indent=2, ensure_ascii=False, default=str)


def _filled(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value or value == ""}
