"""A suite's figures on labels, trajectories and repeats as one flat list, so that runs can be set side by side."""

from pytest_lmunit.model.report import Report
from pytest_lmunit.model.summary import FigureChange, SuiteSummary


def named_figures(summary: SuiteSummary | None) -> dict[str, float]:
    figures: dict[str, float | None] = {}
    if summary and (labels := summary.labels):
        figures |= {"accuracy": labels.accuracy, "weighted accuracy": labels.weighted_accuracy}
        figures |= {f"accuracy of {group}": accuracy for group, accuracy in labels.groups.items()}
        for label, scores in labels.labels.items():
            figures |= {f"F1 of {label}": scores.f1, f"recall of {label}": scores.recall}
    if summary and (trajectory := summary.trajectory):
        figures |= {
            "mean steps": trajectory.steps.mean if trajectory.steps else None,
            "distinct tools": trajectory.distinct_tools,
            "evenness of calls": trajectory.evenness,
            "median seconds": trajectory.seconds.median if trajectory.seconds else None,
            "tokens per answer": trajectory.tokens_per_answer,
        }
    if summary and (reliability := summary.reliability):
        figures |= {"agreement of repeats": reliability.agreement, "stdev of repeats": reliability.stdev}
    return {name: value for name, value in figures.items() if value is not None}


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
