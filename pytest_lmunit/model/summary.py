"""The figures that analysis adds to a report."""

from pytest_lmunit.model.base import Record


class SuiteSummary(Record):
    cases: int
    verdicts: dict[str, int]
    score: float | None
    dimensions: dict[str, float]


class GateResult(Record):
    suite: str
    name: str
    line: int
    passed: bool | None
    """None when it was not applied."""
    message: str


class Comparison(Record):
    passed: bool
