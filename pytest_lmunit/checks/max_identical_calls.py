from collections import defaultdict

from pytest_lmunit.checks.base import TrajectoryCheck, clip
from pytest_lmunit.checks.values import PositiveCount
from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.digest import digest
from pytest_lmunit.model.fields import as_data, read_collection
from pytest_lmunit.model.judgment import Judgment


class MaxIdenticalCalls(TrajectoryCheck):
    """The agent did not loop: no tool was called with the same arguments more often than this."""

    key = "max_identical_calls"
    max_identical_calls: PositiveCount
    """The calls need not be in a row. 1 allows no repeat."""

    @property
    def expected(self) -> str:
        return f"identical calls: at most {self.max_identical_calls}"

    def check(self, answer: Answer) -> Judgment:
        alike = defaultdict(list)
        for step in answer.trajectory():
            alike[step.tool, digest(read_collection(as_data(step.args)) or {})].append(step)
        most = max(alike.values(), key=len, default=[])
        if len(most) <= self.max_identical_calls:
            return self.outcome(True, str(len(most)))
        return self.outcome(False, f"a loop: {len(most)} calls of {clip(str(most[0]))}")
