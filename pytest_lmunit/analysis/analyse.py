"""Adding every derived figure to a report."""

from collections.abc import Sequence
from statistics import fmean

from pytest_lmunit.analysis.baseline import compare
from pytest_lmunit.analysis.classifier import label_stats
from pytest_lmunit.analysis.costliest import costliest_unmet
from pytest_lmunit.analysis.figures import figures_of, gated_cases, segments_of
from pytest_lmunit.analysis.gates import apply_gates
from pytest_lmunit.analysis.reliability import reliability_stats
from pytest_lmunit.analysis.trajectories import trajectory_stats
from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.report import CaseResult, Report, SuiteResult
from pytest_lmunit.model.summary import Comparison, SuiteSummary
from pytest_lmunit.scoring import limit_of


def analyse(report: Report, baseline: Report | None = None) -> Report:
    """Fill in the suites' summaries, the score, the gates and the comparison, and return the same report."""
    cases = gated_cases(report.cases)
    for suite in report.suites:
        suite.summary = _summarise(suite, cases[suite.path])
    report.score = _mean_across(report.suites)
    report.gates = [result for suite in report.suites for result in apply_gates(suite, cases[suite.path])]
    report.baseline = None
    if baseline:
        try:
            _attach(report, compare(report, baseline))
        except ReportError as error:
            # Some differences between judges show only in their answers, and the run that paid for them is kept.
            report.baseline = Comparison(passed=False, message=str(error), versions=baseline.versions)
    return report


def _attach(report: Report, comparison: Comparison) -> None:
    report.baseline = comparison
    changes = {(change.suite, change.name): change for change in comparison.changes if change.kind == "segment"}
    for suite in report.suites:
        for segment in suite.summary.segments if suite.summary else ():
            segment.change = changes.get((suite.path, segment.name))


def _summarise(suite: SuiteResult, cases: Sequence[CaseResult]) -> SuiteSummary:
    figures = figures_of(cases)
    return SuiteSummary(
        **dict(figures),
        limits={name: limit for name in figures.dimensions if (limit := limit_of(name, suite.rules)) is not None},
        segments=segments_of(cases),
        costliest=costliest_unmet(cases),
        labels=label_stats(cases),
        trajectory=trajectory_stats(cases),
        reliability=reliability_stats(cases),
    )


def _mean_across(suites: Sequence[SuiteResult]) -> float | None:
    scored = [(s.summary.score, s.weight) for s in suites if s.weight and s.summary and s.summary.score is not None]
    return fmean([score for score, _ in scored], [weight for _, weight in scored]) if scored else None
