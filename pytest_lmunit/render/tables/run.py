"""The tables of one run."""

from collections.abc import Sequence

from pytest_lmunit.analysis.figures import SMALL_SEGMENT
from pytest_lmunit.analysis.named_figures import named_figures
from pytest_lmunit.model.report import Report
from pytest_lmunit.model.summary import GateResult, SegmentSummary, SuiteSummary
from pytest_lmunit.render.tables.table import Cell, Table, Tone, change_cell, number, pass_rate, percent
from pytest_lmunit.render.text import shorten
from pytest_lmunit.scoring import figure, reaches

DECISIONS = {False: Cell("failed", "bad"), None: Cell("skipped", "warn"), True: Cell("passed", "good")}


def suites_table(report: Report) -> Table:
    weighted = any(suite.weight != 1 for suite in report.suites)
    rows = [
        [
            *map(Cell, [suite.path, f"{summary.cases:,}", number(summary.score), pass_rate(summary)]),
            *[Cell(f"{suite.weight:g}")] * weighted,
        ]
        for suite in report.suites
        if (summary := suite.summary)
    ]
    note = f"Weighted mean: {number(report.score)}" if len(rows) > 1 else ""
    return Table(["suite", "cases", "score", "pass rate", *["weight"] * weighted], rows, note=note)


def gate_text(gate: GateResult) -> str:
    # Only the message of a gate that was applied says what the gate is.
    return f"{gate.name} {gate.message}" if gate.passed is None else gate.message


def gates_table(gates: Sequence[GateResult]) -> Table:
    rows = [
        [DECISIONS[gate.passed], Cell(gate_text(gate)), Cell(gate.suite, "quiet")]
        for gate in sorted(gates, key=lambda gate: list(DECISIONS).index(gate.passed))
    ]
    return Table(["result", "gate", "suite"], rows, text_columns=(0, 1, 2))


def dimensions_table(summary: SuiteSummary) -> Table:
    rows = []
    for name, mean in summary.dimensions.items():
        limit = summary.limits.get(name)
        tone: Tone = "" if reaches(mean, limit or 0) else "bad"
        rows.append([Cell(name), Cell(figure(mean, limit), tone), Cell(number(limit))])
    return Table(["dimension", "mean", "min per case"], rows)


def worst_first(segments: list[SegmentSummary]) -> list[SegmentSummary]:
    def rank(segment: SegmentSummary) -> tuple[bool, float, float]:
        regressed = segment.change is not None and segment.change.status == "regressed"
        return not regressed, 1 if segment.pass_rate is None else segment.pass_rate, segment.score or 0

    return sorted(segments, key=rank)


def segment_dimensions(summary: SuiteSummary) -> list[str]:
    # A lone dimension is the score over again.
    return list(summary.dimensions) if len(summary.dimensions) > 1 else []


def segments_table(summary: SuiteSummary) -> Table:
    dimensions = segment_dimensions(summary)
    compared = any(segment.change for segment in summary.segments)
    rows = [
        [
            Cell(segment.name),
            Cell(f"{'*' * segment.small}{segment.cases:,}"),
            Cell(number(segment.score)),
            *[change_cell(segment.change)] * compared,
            Cell(pass_rate(segment)),
            Cell(percent(segment.blocking_rate), "bad" if segment.blocking_rate else ""),
            *(Cell(number(segment.dimensions.get(name))) for name in dimensions),
        ]
        for segment in worst_first(summary.segments)
    ]
    headers = ["segment", "cases", "score", *["change"] * compared, "pass rate", "blocking", *dimensions]
    any_small = any(segment.small for segment in summary.segments)
    return Table(headers, rows, note=f"* small segment: under {SMALL_SEGMENT} cases" * any_small)


def costliest_table(summary: SuiteSummary) -> Table:
    rows = [
        [
            Cell(shorten(test.text, 160)),
            Cell(test.dimension + ", blocking" * test.blocking, "bad" if test.blocking else ""),
            Cell(f"{len(test.cases):,}"),
            Cell(f"{test.cost:.3f}" if test.cost else "-"),
        ]
        for test in summary.costliest
    ]
    return Table(["unmet unit test", "dimension", "cases", "score lost"], rows, text_columns=(0, 1))


def labels_table(summary: SuiteSummary) -> Table:
    labels = summary.labels.labels if summary.labels else {}
    rows = [
        [Cell(name), Cell(f"{s.support:,}"), *(Cell(number(x)) for x in (s.accuracy, s.precision, s.recall, s.f1))]
        for name, s in sorted(labels.items(), key=lambda item: 1 if item[1].f1 is None else item[1].f1)
    ]
    return Table(["label", "support", "accuracy", "precision", "recall", "F1"], rows)


def figures_table(summary: SuiteSummary) -> Table:
    """All on labels, trajectories and repeats that is not in `labels_table`."""
    rows = [
        (name, number(value))
        for name, value in named_figures(summary).items()
        if not name.startswith(("F1 of ", "recall of "))
    ]
    if (trajectory := summary.trajectory) and trajectory.trajectories:
        rows.append(("answers with no tool call", f"{trajectory.without_calls:,} of {trajectory.trajectories:,}"))
        rows.append(("failed calls", f"{trajectory.failed_calls:,}"))
        rows += [(f"calls to {tool}", f"{calls:,}") for tool, calls in trajectory.calls.items()]
    if reliability := summary.reliability:
        rows.append(("attempts passed", f"{reliability.passes:,} of {reliability.attempts:,}"))
        rows.append(("cases whose tests flip", f"{len(reliability.flipping):,} of {reliability.cases:,}"))
        rows += [(f"agreement on {field}", number(share)) for field, share in reliability.field_agreement.items()]
    return Table(["figure", "value"], [[Cell(name), Cell(value)] for name, value in rows])
