from collections import defaultdict
from typing import Annotated

from pydantic import Field

from pytest_lmunit.checks.base import TrajectoryCheck, as_data, clip
from pytest_lmunit.checks.values import Count, read_collection
from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.digest import digest
from pytest_lmunit.model.judgment import Judgment


class MaxIdenticalCalls(TrajectoryCheck):
    """The agent did not loop: no tool was called with the same arguments more often than this."""

    key = "max_identical_calls"
    max_identical_calls: Annotated[Count, Field(ge=1)]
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
