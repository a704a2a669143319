"""Where the bars and marks of the page's charts go, in percent."""

from collections.abc import Sequence
from typing import NamedTuple

from pytest_lmunit.analysis.figures import LOWEST_SCORE, counts_as_passed
from pytest_lmunit.model.report import CaseResult
from pytest_lmunit.model.summary import Change, SuiteSummary

_BINS = 16
_BIN_WIDTH = (1 - LOWEST_SCORE) / _BINS


class Bin(NamedTuple):
    low: float
    high: float
    passed: int
    failed: int

    @property
    def total(self) -> int:
        return self.passed + self.failed


def dimension_bars(summary: SuiteSummary) -> list[tuple[str, float, float | None]]:
    return [(name, mean, summary.limits.get(name)) for name, mean in summary.dimensions.items()]


def histogram(cases: Sequence[CaseResult]) -> list[Bin]:
    counts = [[0, 0] for _ in range(_BINS)]
    for case in cases:
        if case.score is not None:
            index = int(round((case.score - LOWEST_SCORE) / _BIN_WIDTH, 6))
            counts[min(max(index, 0), _BINS - 1)][not counts_as_passed(case)] += 1
    edges = [LOWEST_SCORE + index * _BIN_WIDTH for index in range(_BINS + 1)]
    return [Bin(low, high, *count) for low, high, count in zip(edges, edges[1:], counts, strict=False)]


def change_reach(changes: Sequence[Change]) -> float:
    """How far the axis of changes runs, on either side of 0."""
    ends = [change.delta for change in changes]
    ends += [end for change in changes if change.interval for end in (change.interval.low, change.interval.high)]
    return 1.05 * max([0.05, *map(abs, ends)])


def position(value: float, low: float = 0, high: float = 1) -> str:
    return f"{min(max((value - low) / (high - low), 0), 1):.2%}"
