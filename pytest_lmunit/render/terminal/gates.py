"""A line for each suite gate."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.table import Table

from pytest_lmunit.model.summary import GateResult
from pytest_lmunit.render.console import plain
from pytest_lmunit.render.tables.run import DECISIONS
from pytest_lmunit.render.terminal.table import STYLES


def gates(results: Sequence[GateResult]) -> RenderableType | None:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    name_suites = len({result.suite for result in results}) > 1
    for result in results:
        decision = DECISIONS[result.passed]
        # Only the message of a gate that was applied says what the gate is.
        message = f"{result.name} {result.message}" if result.passed is None else result.message
        suite = f" in {result.suite}" * name_suites
        grid.add_row(plain(f"gate {decision.text}", STYLES[decision.tone]), plain(message) + plain(suite, "dim"))
    return grid if results else None
