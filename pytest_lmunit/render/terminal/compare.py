"""Several runs side by side."""

from collections.abc import Sequence

from rich.console import Group, RenderableType

from pytest_lmunit.render.console import plain
from pytest_lmunit.render.tables.runs import LEGEND, Run, side_by_side_tables
from pytest_lmunit.render.terminal.baseline import changed_cases, conclusion
from pytest_lmunit.render.terminal.table import TerminalTable


def side_by_side(runs: Sequence[Run], verbose: bool = False) -> RenderableType:
    parts: list[RenderableType] = []
    for table in side_by_side_tables(runs):
        parts += [TerminalTable(table.first(None if verbose else 40)), ""]
    parts.append(plain(LEGEND, "dim"))
    for name, report in runs:
        if report.baseline:
            subject = f"{name} against {runs[0].name}"
            parts += ["", conclusion(report.baseline, subject), changed_cases(report.baseline, verbose)]
    return Group(*parts)
