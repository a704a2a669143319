"""A run against an earlier one: what moved, and whether by more than noise."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from pytest_lmunit.model.report import CaseResult, Report, UnitResult
from pytest_lmunit.model.summary import (
    CaseChange,
    CaseRef,
    Change,
    Comparison,
    FigureChange,
    Status,
    UnitChange,
    named_figures,
    segment_name,
)
from pytest_lmunit.run.pairing import Pair, Pairing, check_comparable, check_modes, find_moves, pair_cases, with_moves
from pytest_lmunit.run.scoring import LOWEST_SCORE, reaches
from pytest_lmunit.run.stats import FEWEST_CHANGES, holm, mean_interval, paired_p_value

_MOST_NAMED = 5

SIGNIFICANCE = 0.05
"""The accepted chance that, when nothing changed, anything is said to have regressed or improved."""

_KINDS = ("score", "dimension", "segment")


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


class _Subject(NamedTuple):
    suite: str
    kind: Literal["score", "dimension", "segment"]
    name: str


def measure_changes(pairs: Iterable[Pair], max_drops: Mapping[str, float]) -> list[Change]:
    samples = _samples(pairs)
    differences = {
        subject: tuple((case, round(after - before, 9)) for case, before, after in sample)
        for subject, sample in samples.items()
    }
    # The correction leaves out what is too small to fire or did not move at all. Leaving out whatever moved little
    # would favour the unlucky. Two that are the same test, as the score and a lone `core` are, count once.
    tests = {
        (subject.suite, moves): [move for _, move in moves]
        for subject, moves in differences.items()
        if len(moves) >= FEWEST_CHANGES and any(move for _, move in moves)
    }
    p_values = dict(zip(tests, holm([paired_p_value(moves) for moves in tests.values()]), strict=True))
    changes = []
    for subject in sorted(samples, key=lambda subject: (subject.suite, _KINDS.index(subject.kind), subject.name)):
        moves = [move for _, move in differences[subject]]
        delta = fmean(moves)
        p_value = p_values.get((subject.suite, differences[subject]))
        changes.append(
            Change(
                **subject._asdict(),
                pairs=len(moves),
                before=fmean(before for _, before, _ in samples[subject]),
                after=fmean(after for _, _, after in samples[subject]),
                delta=delta,
                interval=mean_interval(moves, LOWEST_SCORE - 1, 1 - LOWEST_SCORE),
                p_value=p_value,
                status=_status(delta, p_value, max_drops[subject.suite]),
            )
        )
    return changes


def _samples(pairs: Iterable[Pair]) -> dict[_Subject, list[tuple[str, float, float]]]:
    """Each case's id, with its value before and after."""
    samples = defaultdict(list)
    for pair in pairs:
        case = pair.new
        scores = (case.id, pair.before.score, pair.after.score)
        samples[_Subject(case.suite, "score", "score")].append(scores)
        for name, after in pair.after.dimensions.items():
            samples[_Subject(case.suite, "dimension", name)].append((case.id, pair.before.dimensions[name], after))
        for segment in case.segments.items():
            samples[_Subject(case.suite, "segment", segment_name(*segment))].append(scores)
    return samples


def _status(delta: float, p_value: float | None, max_drop: float) -> Status:
    if reaches(max_drop, abs(delta)):
        return "steady"
    if p_value is not None and p_value <= SIGNIFICANCE:
        return "regressed" if delta < 0 else "improved"
    return "unclear" if delta < 0 else "steady"


def figure_changes(report: Report, baseline: Report) -> list[FigureChange]:
    """For the suites that ran whole both times: the figures of two different selections say nothing of a change."""
    earlier = {suite.path: named_figures(suite.summary) for suite in baseline.suites if suite.complete}
    return [
        FigureChange(suite=suite.path, name=name, before=earlier[suite.path][name], after=after)
        for suite in report.suites
        if suite.complete
        for name, after in named_figures(suite.summary).items()
        if name in earlier.get(suite.path, {})
    ]
