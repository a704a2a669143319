"""The only place that says passed, failed, xfailed or tolerated.

pytest's items, the `lmunit` fixture, `run_suite`, the exit status and every headline take it from here.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from pytest_lmunit.model.marks import find_mark
from pytest_lmunit.model.report import CaseResult, Outcome, Report, UnitResult
from pytest_lmunit.model.settings import Gate
from pytest_lmunit.model.suite import VERDICT_ID, Case
from pytest_lmunit.run.scoring import passes_needed

RED = ("failed", "error")
"""The outcomes that fail a run."""


class Xfail(NamedTuple):
    reason: str = ""
    strict: bool = False


Xfails = Mapping[str, Xfail]
"""A case's `xfail` marks, by unit test id. The case's own is under `verdict`."""


class Decision(NamedTuple):
    outcome: Outcome | Literal["missed"]
    """A unit test is `missed` when it is not met, but does not fail its case by itself."""
    reasons: tuple[str, ...] = ()
    """What led to it, beside the verdict's own reasons."""


def xfails_of(case: Case) -> dict[str, Xfail]:
    """As its suite gives them."""
    marked = {test.id: test.expectation.marks for test in case.tests} | {VERDICT_ID: case.marks}
    found = {name: find_mark(marks, "xfail") for name, marks in marked.items() if marks}
    return {name: Xfail(mark.reason or "", bool(mark.strict)) for name, mark in found.items() if mark}


def outcome(case: CaseResult, xfails: Xfails, gates: Iterable[Gate] = (), *, review_fails: bool = False) -> Decision:
    """A case is red whenever one of its unit tests is.

    The baseline has had its say in `case.lost`. `gates` are those that will be applied to the case.
    """
    units = unit_outcomes(case, xfails).values()
    if case.verdict == "error" or any(unit.outcome == "error" for unit in units):
        return Decision("error")
    xfail = xfails.get(VERDICT_ID)
    if failed := [unit for unit in units if unit.outcome == "failed"]:
        return Decision("failed", tuple(reason for unit in failed for reason in unit.reasons))
    if case.verdict in (None, "incomplete"):
        return Decision("skipped")

    if xfail and case.verdict == "pass" and not case.lost:
        # Only a clear pass shows that the fault is mended, which `review` does not.
        return _unexpected_pass("it", "passes", xfail)
    if xfail and case.verdict == "review" and not case.lost:
        return Decision("xfailed", ("it no longer fails: review it, and then remove the mark",))
    if xfail:
        return Decision("xfailed")
    if case.verdict == "pass" or (case.verdict == "review" and not review_fails):
        return Decision("passed")
    # A pass-rate gate answers for a low score, but never for a blocking failure or a lost unit test.
    is_covered = any(gate.pass_rate is not None and gate.covers(case.segments) for gate in gates)
    return Decision("tolerated" if is_covered and case.verdict == "fail" and not case.blocking_failures else "failed")


def unit_outcomes(case: CaseResult, xfails: Xfails) -> dict[str, Decision]:
    return {attempts[0].id: _unit_outcome(case, attempts, xfails) for attempts in case.attempts_by_unit}


def _unit_outcome(case: CaseResult, attempts: Sequence[UnitResult], xfails: Xfails) -> Decision:
    unit = attempts[0]
    if any(attempt.error for attempt in case.attempts) or any(x.error and not x.unavailable for x in attempts):
        return Decision("error")
    unmet = sum(x.met is False for x in attempts)
    if any(x.score is None for x in attempts) and not (unmet and unit.blocking):
        return Decision("skipped")

    forgiven = 0 if unit.blocking else len(attempts) - passes_needed(case.rules, len(attempts))
    xfail = xfails.get(unit.id)
    is_lost = unit.id in case.lost
    if unmet <= forgiven:
        return _unexpected_pass(unit.id, "is met", xfail) if xfail else Decision("passed")
    if xfail:
        return Decision("xfailed", (xfail.reason,))
    if not (unit.blocking or is_lost or unit.xfail):  # It has `xfail` but no mark only under `--runxfail`.
        return Decision("missed")
    if VERDICT_ID not in xfails:
        return Decision("failed", (f"{unit.id} is lost: the baseline met it",) if is_lost else ())
    # A known regression may not leak a secret.
    if unit.is_global and unit.blocking:
        return Decision("failed", (f"its xfail mark does not cover the suite's blocking test {unit.id}",))
    return Decision("xfailed", (xfails[VERDICT_ID].reason,))


def decide(case: CaseResult, xfails: Xfails, gates: Iterable[Gate] = (), *, review_fails: bool = False) -> None:
    """Write the case's outcome into its record. One with no verdict has none, unless a unit test makes it red."""
    case.lost = [unit_id for unit_id in case.lost if unit_id not in xfails]
    decision = outcome(case, xfails, gates, review_fails=review_fails)
    assert decision.outcome != "missed"
    case.outcome = decision.outcome if case.verdict or decision.outcome in RED else None
    case.outcome_reasons = list(decision.reasons)
    case.xfail = xfails[VERDICT_ID].reason if VERDICT_ID in xfails else None


def answer_for(case: CaseResult, xfail_reason: str | None) -> None:
    """For a response that was scored inside an ordinary test, when that test has passed or was expected to fail."""
    if is_red(case) and xfail_reason is not None:
        case.outcome, case.xfail = "xfailed", xfail_reason
    elif is_red(case) and not case.lost:
        case.outcome = "tolerated"


def note_skipped(case: CaseResult) -> None:
    """A `skipif` on a verdict alone shows only after its unit tests have run."""
    case.outcome = "skipped"


def is_red(case: CaseResult) -> bool:
    # `run_suite` once wrote reports with no outcomes.
    return case.outcome in RED if case.outcome else case.verdict in ("fail", "error")


def run_passed(report: Report) -> bool:
    gates = [gate.passed for gate in report.gates] + [report.baseline and report.baseline.passed]
    return not report.errors and not any(map(is_red, report.cases)) and False not in gates


def _unexpected_pass(subject: str, verb: str, xfail: Xfail) -> Decision:
    reason = f"{subject} is marked xfail{f' ({xfail.reason})' if xfail.reason else ''} but {verb}: remove the mark"
    return Decision("failed" if xfail.strict else "xpassed", (reason,))
