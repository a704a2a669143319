"""Several runs over time."""

from collections.abc import Sequence

from rich.console import Group, RenderableType

from pytest_lmunit.render.tables.runs import Run, trend_tables
from pytest_lmunit.render.terminal.table import TerminalTable


def trend(runs: Sequence[Run]) -> RenderableType:
    overview, *by_suite = map(TerminalTable, trend_tables(runs))
    return Group(overview, *(Group("", table) for table in by_suite))
