"""A run against an earlier one."""

from collections.abc import Iterable, Sequence

from pytest_lmunit.analysis.changes import measure_changes
from pytest_lmunit.analysis.comparable import check_comparable, check_modes
from pytest_lmunit.analysis.moves import find_moves, with_moves
from pytest_lmunit.analysis.named_figures import figure_changes
from pytest_lmunit.analysis.pairing import Pair, Pairing, pair_cases
from pytest_lmunit.model.report import CaseResult, Report, UnitResult
from pytest_lmunit.model.summary import CaseChange, CaseRef, Change, Comparison, UnitChange
from pytest_lmunit.scoring import reaches

_MOST_NAMED = 5


def compare(report: Report, baseline: Report) -> Comparison:
    """Raises `ReportError` if the two were judged differently."""
    check_comparable(report.judges, baseline)
    warnings = check_modes(report, baseline)
    moves = find_moves(report, baseline)
    warnings += [f"{new} is compared with the baseline's {old}, which has its cases" for old, new in moves.items()]
    baseline = with_moves(baseline, moves)
    pairing = pair_cases(report, baseline)
    max_drops = {suite.path: suite.max_drop for suite in report.suites}
    tested = [pair for pair in pairing.pairs if not pair.is_known]
    changes = measure_changes(tested, max_drops)
    directions = [(pair, _direction(pair, max_drops[pair.new.suite])) for pair in pairing.pairs]
    regressed = [_case_change(pair) for pair, direction in directions if direction < 0]
    improved = [_case_change(pair) for pair, direction in directions if direction > 0]
    passed, message = _conclude(changes, pairing, len(tested), name_suites=len(report.suites) > 1)
    if report.cases and len(pairing.added) == len(report.cases) and all(suite.complete for suite in report.suites):
        passed, message = False, "the baseline has none of this run's cases: is it the right report?"
    return Comparison(
        passed=passed,
        message=message,
        versions=baseline.versions,
        pairs=len(tested),
        changes=changes,
        figures=figure_changes(report, baseline),
        regressed=sorted(regressed, key=lambda case: (case.known, case.after - case.before)),
        improved=sorted(improved, key=lambda case: case.before - case.after),
        added=_refs(pairing.added),
        removed=_refs(pairing.removed),
        edited=_refs(pairing.edited),
        unscored=_refs(pairing.unscored),
        known=_refs(pair.new for pair in pairing.pairs if pair.is_known),
        partial=_refs(pair.new for pair in tested if pair.is_partial),
        absent_suites=[suite.path for suite in baseline.suites if suite.path not in max_drops],
        warnings=warnings,
    )


def _conclude(changes: Sequence[Change], pairing: Pairing, pairs: int, name_suites: bool) -> tuple[bool | None, str]:
    worst_first = sorted(changes, key=lambda change: change.delta)
    if regressions := [change for change in worst_first if change.status == "regressed"]:
        return False, _name(regressions, name_suites)
    if not pairs:
        if pairing.pairs:
            return None, "not applied: each case that both runs scored is a known regression"
        return None, "not applied: no case is unedited and scored in both runs"
    compared = f"{pairs:,} paired case{'s' * (pairs > 1)}"
    message = f"no regression in {compared}"
    if unclear := [change for change in worst_first if change.status == "unclear"]:
        widest = min(unclear, key=lambda change: change.kind != "score")
        message = f"{_name([widest], name_suites)}, but {compared} cannot tell that from noise"
    if lost := sum(case.score is None for case in pairing.unscored):
        return None, f"not decided, as this run has no score for {lost:,} of the baseline's cases: {message}"
    return True, message


def _name(drops: Sequence[Change], name_suites: bool) -> str:
    phrases = []
    for drop in drops[:_MOST_NAMED]:
        subject = "the score" if drop.kind == "score" else f"{drop.kind} {drop.name}"
        suite = f" of {drop.suite}" if name_suites else ""
        phrases.append(f"{subject}{suite} fell from {drop.before:.2f} to {drop.after:.2f}")
    if len(drops) > _MOST_NAMED:
        phrases.append(f"and {len(drops) - _MOST_NAMED:,} more")
    return "; ".join(phrases)


def _direction(pair: Pair, max_drop: float) -> float:
    """Under 0 if the case got worse. A new verdict says most, then the score, then the unit tests."""
    delta = pair.after.score - pair.before.score
    lost, gained = _flips(pair)
    # A verdict that changed while no score did is the work of a new threshold or a new unit test.
    if pair.new.passed != pair.old.passed and any(old.score != new.score for old, new in pair.units):
        return pair.new.passed - pair.old.passed
    if not reaches(max_drop, abs(delta)):
        return delta
    return -1 if lost else len(gained)


def _flips(pair: Pair) -> tuple[list[UnitChange], list[UnitChange]]:
    """The unit tests that are no longer met, and those that now are."""
    flipped = [(old, new) for old, new in pair.units if old.met != new.met and old.score != new.score]
    lost = [_unit_change(old, new) for old, new in flipped if not new.met]
    return lost, [_unit_change(old, new) for old, new in flipped if new.met]


def _unit_change(old: UnitResult, new: UnitResult) -> UnitChange:
    return UnitChange(id=new.id, text=new.text, before=old.score or 0, after=new.score or 0)


def _case_change(pair: Pair) -> CaseChange:
    lost, gained = _flips(pair)
    return CaseChange(
        suite=pair.new.suite,
        id=pair.new.id,
        before=pair.before.score,
        after=pair.after.score,
        verdict_before=str(pair.old.verdict),
        verdict_after=str(pair.new.verdict),
        known=pair.is_known,
        lost=lost,
        gained=gained,
    )


def _refs(cases: Iterable[CaseResult]) -> list[CaseRef]:
    return [CaseRef(suite=case.suite, id=case.id) for case in cases]
