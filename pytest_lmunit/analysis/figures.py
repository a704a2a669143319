"""How a set of cases did: a whole suite, or each of its segments."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from pytest_lmunit.analysis.stats.mean_interval import mean_interval
from pytest_lmunit.analysis.stats.wilson import wilson_interval
from pytest_lmunit.model.report import CaseResult
from pytest_lmunit.model.summary import Figures, SegmentSummary

LOWEST_SCORE = 0.2
SMALL_SEGMENT = 10
"""A segment with fewer cases is flagged: even if all of them pass, its interval reaches down to 70%."""


def counts_as_passed(case: CaseResult) -> bool:
    """Under `--lmunit-review=fail`, only its outcome tells that a case in review did not pass."""
    return case.verdict == "pass" or (case.passed and case.outcome not in ("failed", "tolerated", "xfailed"))


def figures_of(cases: Sequence[CaseResult]) -> Figures:
    scored = [case for case in cases if case.score is not None]
    scores = [case.score for case in cases if case.score is not None]
    decided = [case for case in cases if case.verdict != "incomplete"]
    passes = sum(map(counts_as_passed, decided))
    by_dimension = defaultdict(list)
    for case in scored:
        for name, score in case.dimensions.items():
            by_dimension[name].append(score)
    return Figures(
        cases=len(cases),
        verdicts=Counter(str(case.verdict) for case in cases),
        score=fmean(scores) if scores else None,
        score_interval=mean_interval(scores, LOWEST_SCORE, 1),
        dimensions={name: fmean(values) for name, values in by_dimension.items()},
        pass_rate=passes / len(decided) if decided else None,
        pass_interval=wilson_interval(passes, len(decided)) if decided else None,
        blocking_rate=fmean(bool(case.blocking_failures) for case in decided) if decided else None,
    )


def segments_of(cases: Iterable[CaseResult]) -> list[SegmentSummary]:
    members = defaultdict(list)
    for case in cases:
        for segment in case.segments.items():
            members[segment].append(case)
    return [
        SegmentSummary(key=key, value=value, small=len(group) < SMALL_SEGMENT, **dict(figures_of(group)))
        for (key, value), group in sorted(members.items())
    ]


def gated_cases(cases: Iterable[CaseResult]) -> dict[str, list[CaseResult]]:
    """The cases that have a verdict, by suite."""
    by_suite = defaultdict(list)
    for case in cases:
        if case.verdict:
            by_suite[case.suite].append(case)
    return by_suite
