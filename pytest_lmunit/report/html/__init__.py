"""The report as one HTML file that needs no network.

The figures are drawn here. The cases are drawn by the page's scripts, a few at a time.
"""

import base64
import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from pytest_lmunit.model.answer import as_text
from pytest_lmunit.model.base import digest
from pytest_lmunit.model.labels import answer_digest
from pytest_lmunit.model.report import Attempt, CaseResult, Report, UnitResult
from pytest_lmunit.model.suite import query_as_text
from pytest_lmunit.model.summary import CaseChange, Change, SuiteSummary, segment_name
from pytest_lmunit.report import headline, tables
from pytest_lmunit.report.figures import figures_of, gated_cases
from pytest_lmunit.run.scoring import LOWEST_SCORE, counts_as_passed, figure, reaches

_SCRIPTS = ("dom.js", "labels.js", "case.js", "list.js")

_UNIT_FIELDS = (
    *("id", "dimension", "text", "score", "met", "finding", "evidence", "rationale", "error"),
    *("unsupported", "expected", "found", "lost_in", "blocking", "negate", "xfail"),
)

_BINS = 16
_BIN_WIDTH = (1 - LOWEST_SCORE) / _BINS


def render_html(report: Report) -> str:
    environment = Environment(
        loader=PackageLoader(__package__, "assets"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (figure, reaches, position, histogram, dimension_bars, change_reach)
    environment.globals |= {"headline": headline, "tables": tables, **{helper.__name__: helper for helper in helpers}}
    script = "\n".join(map(_asset, _SCRIPTS))
    cases = gated_cases(report.cases)
    return environment.get_template("page.html").render(
        report=report,
        cases=cases,
        overall=figures_of([case for of_suite in cases.values() for case in of_suite]),
        standings=Counter(map(headline.standing, report.cases)),
        style=_asset("page.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        # With no `<`, nothing in it can end its element.
        data=json.dumps(page_data(report), ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c"),
    )


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")


def page_data(report: Report) -> dict[str, Any]:
    changes: dict[tuple[str, str], dict[str, Any]] = {}
    if comparison := report.baseline:
        for direction, moved in (("worse", comparison.regressed), ("better", comparison.improved)):
            changes |= {(change.suite, change.id): _change(change, direction) for change in moved}
    cases = [_case(case, changes.get((case.suite, case.id))) for case in headline.by_urgency(report)]
    return {
        "run": digest(report.created, [(case["suite"], case["id"], case["answer"]) for case in cases])[:16],
        "labelsVersion": 1,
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


class Bin(NamedTuple):
    low: float
    high: float
    passed: int
    failed: int

    @property
    def total(self) -> int:
        return self.passed + self.failed


def dimension_bars(summary: SuiteSummary) -> list[tuple[str, float, float | None]]:
    return [(name, mean, summary.limits.get(name)) for name, mean in summary.dimensions.items()]


def histogram(cases: Sequence[CaseResult]) -> list[Bin]:
    counts = [[0, 0] for _ in range(_BINS)]
    for case in cases:
        if case.score is not None:
            index = int(round((case.score - LOWEST_SCORE) / _BIN_WIDTH, 6))
            counts[min(max(index, 0), _BINS - 1)][not counts_as_passed(case)] += 1
    edges = [LOWEST_SCORE + index * _BIN_WIDTH for index in range(_BINS + 1)]
    return [Bin(low, high, *count) for low, high, count in zip(edges, edges[1:], counts, strict=False)]


def change_reach(changes: Sequence[Change]) -> float:
    """How far the axis of changes runs, on either side of 0."""
    ends = [change.delta for change in changes]
    ends += [end for change in changes if change.interval for end in (change.interval.low, change.interval.high)]
    return 1.05 * max([0.05, *map(abs, ends)])


def position(value: float, low: float = 0, high: float = 1) -> str:
    return f"{min(max((value - low) / (high - low), 0), 1):.2%}"
