"""The tables of several runs: side by side, or over time."""

from collections.abc import Sequence
from typing import NamedTuple

from pytest_lmunit.analysis.comparable import check_comparable
from pytest_lmunit.analysis.named_figures import named_figures
from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.report import Report
from pytest_lmunit.model.summary import Change, SuiteSummary
from pytest_lmunit.render.tables.run import DECISIONS
from pytest_lmunit.render.tables.table import Cell, Table, change_cell, number, percent, signed, versions_text

LEGEND = "In brackets: the paired change from the first. ! is a regression, and ? a drop that may be noise."


class Run(NamedTuple):
    name: str
    report: Report


def side_by_side_tables(runs: Sequence[Run]) -> list[Table]:
    """The versions, each suite, then all suites. Each later run holds its comparison with the first."""
    paths = list(dict.fromkeys(suite.path for run in runs for suite in run.report.suites))
    tables = [_suite_side_by_side(path, runs) for path in paths]
    versions = [
        [Cell(name), *(Cell(run.report.versions.get(name, "-")) for run in runs)]
        for name in dict.fromkeys(name for run in runs for name in run.report.versions)
    ]
    if versions:
        tables.insert(0, Table(["version", *(run.name for run in runs)], versions))
    if len(paths) > 1:
        scores = [{suite.path: suite.summary.score for suite in run.report.suites if suite.summary} for run in runs]
        rows = [[Cell(path), *(Cell(number(by_path.get(path))) for by_path in scores)] for path in paths]
        rows.append([Cell("weighted mean"), *(Cell(number(run.report.score)) for run in runs)])
        tables.append(Table(["all suites", *(run.name for run in runs)], rows))
    return tables


def _suite_side_by_side(path: str, runs: Sequence[Run]) -> Table:
    columns = []
    for run in runs:
        summary = next((suite.summary for suite in run.report.suites if suite.path == path), None)
        changes = run.report.baseline.changes if run.report.baseline else []
        columns.append(_column(summary, [change for change in changes if change.suite == path]) if summary else {})
    keys = dict.fromkeys(key for column in columns for key in column)
    rows = [[Cell(key[1]), *(column.get(key, Cell("-", "quiet")) for column in columns)] for key in keys]
    return Table([path, *(run.name for run in runs)], rows)


def _column(summary: SuiteSummary, changes: Sequence[Change]) -> dict[tuple[str, str], Cell]:
    column = {("", "cases"): Cell(f"{summary.cases:,}"), ("", "pass rate"): Cell(percent(summary.pass_rate))}
    means: dict[tuple[str, str], float | None] = {("score", "score"): summary.score}
    means |= {("dimension", name): mean for name, mean in summary.dimensions.items()}
    means |= {("segment", segment.name): segment.score for segment in summary.segments}
    column |= {key: Cell(number(mean)) for key, mean in means.items()}
    for change in changes:
        moved = change_cell(change)
        key = (change.kind, change.name)
        column[key] = Cell(f"{number(means.get(key))} ({moved.text})", moved.tone)
    return column | {("figure", name): Cell(number(value)) for name, value in named_figures(summary).items()}


def trend_tables(runs: Sequence[Run]) -> list[Table]:
    """The runs in order, then each suite's figures in each."""
    rows = []
    for previous, (name, report) in zip([None, *(run.report for run in runs)], runs, strict=False):
        created = f"{report.created:%Y-%m-%d %H:%M}" if report.created else "-"
        figures = [DECISIONS[report.passed], Cell(number(report.score)), _step(report, previous)]
        rows.append([Cell(name), Cell(created), *figures, Cell(versions_text(report.versions))])
    overview = Table(["run", "created", "result", "score", "change", "versions"], rows, text_columns=(0, 5))
    paths = dict.fromkeys(suite.path for run in runs for suite in run.report.suites)
    return [overview, *(_suite_trend(path, runs) for path in paths)]


def _step(report: Report, previous: Report | None) -> Cell:
    if previous is None or report.score is None or previous.score is None:
        return Cell("")
    try:
        check_comparable(report.judges, previous)
    except ReportError:
        return Cell("new judge", "warn")
    return Cell(signed(report.score - previous.score))


def _suite_trend(path: str, runs: Sequence[Run]) -> Table:
    found = [(run.name, s.summary) for run in runs for s in run.report.suites if s.path == path and s.summary]
    dimensions = list(dict.fromkeys(name for _, summary in found for name in summary.dimensions))
    rows = [
        [
            *map(Cell, [name, f"{summary.cases:,}", percent(summary.pass_rate), number(summary.score)]),
            *(Cell(number(summary.dimensions.get(dimension))) for dimension in dimensions),
        ]
        for name, summary in found
    ]
    return Table([path, "cases", "pass rate", "score", *dimensions], rows)
