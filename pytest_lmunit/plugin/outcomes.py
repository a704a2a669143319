"""What a unit test's or a case's result means to pytest. Pure: the items act on it."""

from typing import Literal, NamedTuple

import pytest

from pytest_lmunit.model.report import CaseResult, UnitResult
from pytest_lmunit.report.headline import why_unmet
from pytest_lmunit.report.text import shorten


class UnmetError(AssertionError):
    """The answer falls short. It is the only failure that a suite's `xfail` expects."""


class UnexcusedError(AssertionError):
    """The answer misses a global blocking test, which no case's `xfail` covers."""


class NotScoredError(pytest.fail.Exception):  # type: ignore[misc,name-defined]
    """A target or a judge failed, so nothing is known of the answer."""

    def __init__(self, message: str) -> None:
        super().__init__(message, pytrace=False)


class Ruling(NamedTuple):
    kind: Literal["passed", "review", "missed", "tolerated", "skipped", "xfailed", "failed", "unexcused", "error"]
    message: str = ""


def rule_on_unit(result: CaseResult, unit_id: str) -> tuple[Ruling, UnitResult]:
    """Also gives the unit test's worst attempt."""
    units = [unit for attempt in result.attempts for unit in attempt.units if unit.id == unit_id]
    worst = min(units, key=lambda unit: unit.score or 0)
    if errors := [attempt.error for attempt in result.attempts if attempt.error]:
        return Ruling("error", errors[0]), worst
    if errors := [unit.error for unit in units if unit.error and not unit.unavailable]:
        return Ruling("error", errors[0]), worst
    unmet = [unit for unit in units if unit.met is False]
    if worst.score is None and not (unmet and worst.blocking):
        return Ruling("skipped", f"not judged: {worst.error}"), worst
    forgiven = 0 if worst.blocking else max(0, len(units) - (result.rules.min_passes or len(units)))
    if len(unmet) <= forgiven:
        return Ruling("passed"), worst
    worst = min(unmet, key=lambda unit: unit.score or 0)
    often = f" in {len(unmet)} of {len(units)} attempts" if len(units) > 1 else ""
    why = f" ({shorten(reason, 300)})" if (reason := why_unmet(worst)) else ""
    message = f"scored {worst.score:.1f}{often}: {shorten(worst.text, 300)}{why}"
    return Ruling("failed" if worst.blocking or worst.xfail else "missed", message), worst


def rule_on_case(result: CaseResult, *, tolerated: bool, review_fails: bool) -> Ruling:
    reasons = "; ".join(result.reasons)
    if result.verdict == "error":
        first = next((attempt.error for attempt in result.attempts if attempt.error), None)
        unscored = (unit.error for a in result.attempts for unit in a.units if unit.error and not unit.unavailable)
        return Ruling("error", first or next(unscored, reasons))
    if result.verdict == "incomplete":
        return Ruling("skipped", f"incomplete: {reasons}")
    if result.verdict == "fail":
        return (
            Ruling("tolerated", f"tolerated by a pass-rate gate: {reasons}") if tolerated else Ruling("failed", reasons)
        )
    if result.verdict == "review" and review_fails:
        return Ruling("failed", f"needs review: {reasons}")
    if result.verdict == "review":
        # A strict xfail speaks up for a clear pass only.
        return Ruling("review", reasons) if result.xfail is None else Ruling("xfailed", f"needs review: {reasons}")
    return Ruling("passed")
