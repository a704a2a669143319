"""A suite's segments, and the unmet tests that cost it most."""

from rich.console import RenderableType

from pytest_lmunit.model.summary import SuiteSummary
from pytest_lmunit.render.tables.run import costliest_table, segments_table
from pytest_lmunit.render.terminal.table import TerminalTable


def segments(summary: SuiteSummary, verbose: bool = False) -> RenderableType | None:
    table = segments_table(summary).first(None if verbose else 10)
    return TerminalTable(table) if table else None


def costliest(summary: SuiteSummary, verbose: bool = False) -> RenderableType | None:
    table = costliest_table(summary).first(None if verbose else 3)
    return TerminalTable(table) if table else None
