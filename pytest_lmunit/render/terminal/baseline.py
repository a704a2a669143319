"""A run against its baseline."""

from rich.console import Group, RenderableType

from pytest_lmunit.model.summary import Comparison
from pytest_lmunit.render.console import plain
from pytest_lmunit.render.tables.baseline import case_changes_tables, changes_table, figure_changes_table, left_out
from pytest_lmunit.render.tables.run import DECISIONS
from pytest_lmunit.render.terminal.table import STYLES, TerminalTable


def baseline(comparison: Comparison, verbose: bool = False) -> RenderableType:
    tables = [
        changes_table(comparison, with_steady=verbose).first(None if verbose else 10),
        figure_changes_table(comparison).first(None if verbose else 10),
    ]
    return Group(
        conclusion(comparison, "baseline"),
        *(Group("", TerminalTable(table)) for table in tables if table),
        changed_cases(comparison, verbose),
    )


def conclusion(comparison: Comparison, subject: str) -> RenderableType:
    decision = DECISIONS[comparison.passed]
    return plain(f"{subject} {decision.text}", f"bold {STYLES[decision.tone]}") + plain(f"  {comparison.message}")


def changed_cases(comparison: Comparison, verbose: bool) -> RenderableType:
    worse, better = case_changes_tables(comparison)
    tables = [worse, better] if verbose else [worse.first(5), better.first(3)]
    parts: list[RenderableType] = [TerminalTable(table) for table in tables if table]
    if lines := left_out(comparison, most=1000 if verbose else 3):
        parts.append(plain("\n".join(lines), "dim"))
    return Group(*(Group("", part) for part in parts))
