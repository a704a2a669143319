"""A suite's figures on labels, trajectories and repeats. Each attempt at a case counts as one answer."""

from pytest_lmunit.model.base import Record
from pytest_lmunit.model.services import Tokens


class LabelScores(Record):
    """The figures of one label. One that would divide by zero is None."""

    support: int
    """The answers in which it was due."""
    accuracy: float
    precision: float | None
    recall: float | None
    f1: float | None


class LabelStats(Record):
    decisions: int
    """One for each label in each answer."""
    accuracy: float
    weighted_accuracy: float | None
    """None when every weight is 0."""
    groups: dict[str, float] = {}
    """The accuracy of each named group of labels."""
    labels: dict[str, LabelScores] = {}
    """A label that takes one of several values has its macro average, then a row `NAME=VALUE` for each value."""


class Spread(Record):
    mean: float
    median: float
    p95: float
    max: float


class TrajectoryStats(Record):
    """What the target did, and what that took."""

    trajectories: int = 0
    """The answers that carry one."""
    without_calls: int = 0
    steps: Spread | None = None
    distinct_tools: float | None = None
    """The mean number of different tools in a trajectory."""
    calls: dict[str, int] = {}
    """By tool, the most called first."""
    failed_calls: int = 0
    evenness: float | None = None
    """The entropy of `calls` over its greatest possible value: 1 when all are called alike. None under two tools."""
    seconds: Spread | None = None
    tokens: Tokens | None = None
    """The target's, in all."""
    tokens_per_answer: float | None = None
    """Input and output, over the answers that tell theirs."""


class ReliabilityStats(Record):
    """Over the cases that were answered more than once."""

    cases: int
    attempts: int
    passes: int
    """The attempts that passed."""
    stdev: float
    """The mean over the cases, as are both agreements."""
    agreement: float
    field_agreement: dict[str, float] = {}
    flipping: dict[str, list[str]] = {}
    """By case id, the unit tests that were met in some attempts and not in others."""
