"""A line for each suite gate."""

from collections.abc import Sequence

from rich.console import RenderableType

from pytest_lmunit.model.summary import GateResult
from pytest_lmunit.render.console import plain
from pytest_lmunit.render.tables.run import DECISIONS, gate_text
from pytest_lmunit.render.terminal.parts import labelled_grid
from pytest_lmunit.render.terminal.table import STYLES


def gates(results: Sequence[GateResult]) -> RenderableType | None:
    grid = labelled_grid()
    name_suites = len({result.suite for result in results}) > 1
    for result in results:
        decision = DECISIONS[result.passed]
        message = plain(gate_text(result)) + plain(f" ({result.suite})" * name_suites, "dim")
        grid.add_row(plain(f"gate {decision.text}", STYLES[decision.tone]), message)
    return grid if results else None
