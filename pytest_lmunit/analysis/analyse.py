"""Adding every derived figure to a report."""

from collections import Counter
from statistics import fmean

from pytest_lmunit.model.report import Report
from pytest_lmunit.model.summary import SuiteSummary


def analyse(report: Report, baseline: Report | None = None) -> Report:
    for suite in report.suites:
        cases = [case for case in report.cases if case.suite == suite.path and case.verdict]
        scores = [case.score for case in cases if case.score is not None]
        names = dict.fromkeys(name for case in cases for name in case.dimensions)
        suite.summary = SuiteSummary(
            cases=len(cases),
            verdicts=Counter(str(case.verdict) for case in cases),
            score=fmean(scores) if scores else None,
            dimensions={name: fmean(c.dimensions[name] for c in cases if name in c.dimensions) for name in names},
        )
    return report
