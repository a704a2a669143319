"""A run against an earlier one: what moved, and whether by more than noise."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.report import CaseResult, JudgeResult, Report, UnitResult
from pytest_lmunit.model.suite import VERDICT_ID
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
from pytest_lmunit.run.losses import note_changes
from pytest_lmunit.run.outcome import Xfail, decide
from pytest_lmunit.run.pairing import (
    IncomparableError,
    Pair,
    Pairing,
    check_comparable,
    check_modes,
    find_moves,
    pair_cases,
    with_moves,
)
from pytest_lmunit.run.scoring import LOWEST_SCORE, reaches
from pytest_lmunit.run.stats import FEWEST_CHANGES, SIGNIFICANCE, holm, mean_interval, paired_p_value

_MOST_NAMED = 5

_KINDS = ("score", "dimension", "segment")


ACCEPT = "`pytest --lmunit-accept`"


class Baseline:
    """An earlier run: a JSON report, or one or more suites' committed files."""

    def __init__(self, report: Report, *, committed: bool = False) -> None:
        self.committed = committed
        self.is_judged_again = False
        """Whether its answers need judging again, because the local judge has changed. That costs nothing but time."""
        self.warnings: list[str] = []
        self._hold(report)

    @classmethod
    def of_suites(cls, baselines: Sequence["Baseline"]) -> "Baseline":
        reports = [baseline.report for baseline in baselines]
        merged = Report(
            passed=True,
            judges=[judge for report in reports for judge in report.judges],
            suites=[suite for report in reports for suite in report.suites],
            cases=[case for report in reports for case in report.cases],
        )
        return cls(merged, committed=True)

    def case(self, key: tuple[str, str]) -> CaseResult | None:
        return self._cases.get(key)

    def follow_moves(self, cases: Iterable[tuple[str, str, str]]) -> None:
        """Takes the suite, id and fingerprint of each case of the new run."""
        if moves := find_moves(cases, self.report):
            self.warnings += [f"{b} is compared with the baseline's {a}, which has its cases" for a, b in moves.items()]
            self._hold(with_moves(self.report, moves))

    def check_judges(self, judges: Sequence[JudgeResult]) -> None:
        """Raises `ReportError` if its scores cannot be compared with those of these judges."""
        try:
            check_comparable(judges, self.report)
        except IncomparableError as error:
            if self.committed:
                raise self.refusal(error) from None
            # If the rest agree, then it was the local judge that changed.
            others = [judge for judge in self.report.judges if not _is_local(judge)]
            if len(others) == len(self.report.judges) or not any(map(_is_local, judges)):
                raise
            check_comparable([judge for judge in judges if not _is_local(judge)], Report(passed=True, judges=others))
            self.is_judged_again = True

    def take_new_judgments(self, cases: Sequence[CaseResult], judges: Sequence[JudgeResult]) -> None:
        """Put the cases that the runner has judged again in the place of the old ones."""
        fresh = {(case.suite, case.id): case for case in cases}
        kept = [judge for judge in self.report.judges if not _is_local(judge)]
        changed = {"cases": list((self._cases | fresh).values()), "judges": [*kept, *filter(_is_local, judges)]}
        self._hold(self.report.model_copy(update=changed))
        self.warnings.append("the local judge has changed, so the baseline's answers were judged again")

    def refusal(self, error: IncomparableError) -> ReportError:
        way_out = f"Change the judge by itself, then run {ACCEPT} and review the diff."
        return IncomparableError(error.difference, way_out) if self.committed else error

    def _hold(self, report: Report) -> None:
        self.report = report
        self._cases = {(case.suite, case.id): case for case in report.cases}


def note_losses(report: Report, baseline: Baseline) -> None:
    """For a stored run, whose target cannot be asked again: what the runner does for a live one."""
    baseline.follow_moves(_identities(report))
    max_drops = {suite.path: suite.max_drop for suite in report.suites}
    for case in report.cases:
        note_changes(case, baseline.case((case.suite, case.id)), max_drops.get(case.suite, 0))
        if case.lost:
            decide(case, {} if case.xfail is None else {VERDICT_ID: Xfail(case.xfail)})


def compare(report: Report, baseline: Baseline) -> Comparison:
    """Raises `ReportError` if the two were judged differently."""
    if baseline.committed:
        covered = {suite.path for suite in baseline.report.suites}
        suites, cases = [s for s in report.suites if s.path in covered], [c for c in report.cases if c.suite in covered]
        report = report.model_copy(update={"suites": suites, "cases": cases})
    else:
        baseline.follow_moves(_identities(report))
    earlier = baseline.report
    try:
        if not baseline.committed:  # Each suite's own file was checked before any of its cases ran.
            check_comparable(report.judges, earlier)
        warnings = [*check_modes(report, earlier), *baseline.warnings]
        pairing = pair_cases(report, earlier)
    except IncomparableError as error:
        raise baseline.refusal(error) from None

    max_drops = {suite.path: suite.max_drop for suite in report.suites}
    tested = [pair for pair in pairing.pairs if not pair.is_known]
    directions = [(pair, _direction(pair, max_drops[pair.new.suite])) for pair in pairing.pairs]
    regressed = [_case_change(pair) for pair, direction in directions if direction < 0]
    improved = [_case_change(pair) for pair, direction in directions if direction > 0]
    for pair in pairing.pairs:
        if pair.new.previous:
            pair.new.previous.score = pair.before.score
    comparison = Comparison(
        passed=None,
        message="",
        versions=earlier.versions,
        pairs=len(tested),
        changes=measure_changes(tested, max_drops),
        figures=figure_changes(report, earlier),
        regressed=sorted(regressed, key=lambda case: (case.known, case.after - case.before)),
        improved=sorted(improved, key=lambda case: case.before - case.after),
        lost=_refs(case for case in report.cases if case.lost and case.xfail is None),
        flaky=_refs(case for case in report.cases if case.flaky),
        asked_again=sum(case.asked_again for case in report.cases),
        added=_refs(pairing.added),
        missing=_refs(pairing.missing),
        skipped=_refs(pairing.skipped),
        removed=_refs(pairing.removed),
        edited=_refs(pairing.edited),
        unscored=_refs(pairing.unscored),
        known=_refs(pair.new for pair in pairing.pairs if pair.is_known),
        partial=_refs(pair.new for pair in tested if pair.is_partial),
        absent_suites=[suite.path for suite in earlier.suites if suite.path not in max_drops],
        warnings=warnings,
    )
    name_suites = len(report.suites) > 1
    if failures := [*_regressions(comparison, name_suites), *_gaps(report, baseline, pairing)]:
        comparison.passed, comparison.message = False, "; ".join(failures)
    else:
        comparison.passed, comparison.message = _conclude(comparison, pairing, name_suites)
    if baseline.committed:
        comparison.advice = _advice(comparison)
    return comparison


def _regressions(comparison: Comparison, name_suites: bool) -> Iterator[str]:
    if drops := [change for change in comparison.changes if change.status == "regressed"]:
        yield _name(sorted(drops, key=lambda change: change.delta), name_suites)
    if lost := len(comparison.lost):
        yield f"{_cases(lost)} lost a unit test that the baseline met"


def _gaps(report: Report, baseline: Baseline, pairing: Pairing) -> Iterator[str]:
    """The ways in which a run could pass only because too little was compared."""
    remedy = f"run {ACCEPT}" if baseline.committed else "make it again from a whole run"
    gating = {suite.path: suite for suite in report.suites if suite.max_drop < 1}
    if missing := sum(case.suite in gating for case in pairing.missing):
        yield f"the baseline is from a partial run, which left out {_cases(missing)} of this one: {remedy}"
        return
    is_whole_run = bool(report.cases) and all(suite.complete for suite in report.suites)
    if is_whole_run and len(pairing.added) == len(report.cases) and not baseline.committed:
        yield "the baseline has none of this run's cases: is it the right report?"
        return
    if baseline.report.cases and not report.suites:
        yield "no case ran, so none of the baseline's was compared"
    compared = {pair.new.suite for pair in pairing.pairs} | {x.suite for x in report.cases if x.score is None}
    for path in sorted((gating.keys() & {case.suite for case in baseline.report.cases}) - compared):
        if unscored := sum(case.suite == path for case in pairing.unscored):
            yield f"the baseline has no score for {_cases(unscored)} of {path}, as when its judge failed: {remedy}"
        elif not any(case.suite == path for case in report.cases):
            yield f"no case of {path} was compared, since all were skipped"
        elif gating[path].complete:
            yield f"no case of {path} was compared, since each is new, edited or skipped: {remedy}"


def _conclude(comparison: Comparison, pairing: Pairing, name_suites: bool) -> tuple[bool | None, str]:
    if not comparison.pairs:
        if pairing.pairs:
            return None, "not applied: each case that both runs scored is a known regression"
        return None, "not applied: no case is unedited and scored in both runs"
    compared = f"{comparison.pairs:,} paired case{'s' * (comparison.pairs > 1)}"
    message = f"no regression in {compared}"
    if unclear := [change for change in comparison.changes if change.status == "unclear"]:
        widest = min(unclear, key=lambda change: (change.kind != "score", change.delta))
        message = f"{_name([widest], name_suites)}, but {compared} cannot tell that from noise"
    if unscored := sum(case.score is None for case in pairing.unscored):
        return None, f"not decided, as this run has no score for {unscored:,} of the baseline's cases: {message}"
    return True, message


def _advice(comparison: Comparison) -> str | None:
    if comparison.lost:
        return f"If these changes are intended, run {ACCEPT} and commit the baseline."
    gains = sum(len(case.gained) for case in [*comparison.improved, *comparison.regressed])
    edits = {"added": comparison.added, "edited": comparison.edited + comparison.partial, "removed": comparison.removed}
    news = [f"{_cases(len(cases))} {word}" for word, cases in edits.items() if cases]
    news += [f"{gains:,} unit test{'s' * (gains > 1)} newly met"] * bool(gains)
    return f"The baseline is out of date ({', '.join(news)}): run {ACCEPT} and commit it." if news else None


def _cases(count: int) -> str:
    return f"{count:,} case{'s' * (count != 1)}"


def _identities(report: Report) -> Iterator[tuple[str, str, str]]:
    return ((case.suite, case.id, case.fingerprint) for case in report.cases)


def _is_local(judge: JudgeResult) -> bool:
    return judge.backend == "local"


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
    if pair.new.lost:
        return -1
    # A verdict that changed while no score did is the work of a new threshold or a new unit test.
    has_new_verdict = pair.old.verdict is not None and pair.new.passed != pair.old.passed
    if has_new_verdict and any(old.score != new.score for old, new in pair.units):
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
        verdict_before=pair.old.verdict,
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
