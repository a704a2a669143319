from pytest_lmunit.checks.base import TrajectoryCheck, counted_calls
from pytest_lmunit.checks.values import Count
from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.judgment import Judgment


class MaxSteps(TrajectoryCheck):
    """The agent made no more tool calls than this."""

    key = "max_steps"
    max_steps: Count
    """Calls made side by side count one each."""

    @property
    def expected(self) -> str:
        return f"tool calls: at most {self.max_steps}"

    def check(self, answer: Answer) -> Judgment:
        steps = answer.trajectory()
        return self.outcome(len(steps) <= self.max_steps, f"{len(steps)} ({counted_calls(steps)})")
