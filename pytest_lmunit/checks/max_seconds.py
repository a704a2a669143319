from pytest_lmunit.checks.base import TrajectoryCheck
from pytest_lmunit.checks.values import Amount
from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.errors import CheckError
from pytest_lmunit.model.judgment import Judgment


class MaxSeconds(TrajectoryCheck):
    """The answer took no longer than this."""

    key = "max_seconds"
    max_seconds: Amount
    """It is checked afterwards: a slow target is not stopped."""

    @property
    def expected(self) -> str:
        return f"seconds: at most {self.max_seconds:g}"

    def check(self, answer: Answer) -> Judgment:
        if answer.seconds is None:
            raise CheckError("a stored response has no time: give the case `seconds`, or let a target answer")
        return self.outcome(answer.seconds <= self.max_seconds, f"{answer.seconds:g}")
