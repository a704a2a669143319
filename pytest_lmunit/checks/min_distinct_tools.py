from pytest_lmunit.checks.base import TrajectoryCheck, counted_calls
from pytest_lmunit.checks.values import Count
from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.judgment import Judgment


class MinDistinctTools(TrajectoryCheck):
    """The agent used at least this many different tools."""

    key = "min_distinct_tools"
    min_distinct_tools: Count
    """1 catches an agent that answers from memory."""

    @property
    def expected(self) -> str:
        return f"different tools: at least {self.min_distinct_tools}"

    def check(self, answer: Answer) -> Judgment:
        steps = answer.trajectory()
        distinct = len({step.tool for step in steps})
        return self.outcome(distinct >= self.min_distinct_tools, f"{distinct} ({counted_calls(steps)})")
