"""What the unit tests that code scores have in common."""

from abc import abstractmethod
from collections.abc import Sequence

from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.expectations import Expectation
from pytest_lmunit.model.judgment import Judgment
from pytest_lmunit.model.suite import Case


class Check(Expectation):
    @property
    def default_dimension(self) -> str:
        return "checks"

    @property
    def blocks_by_default(self) -> bool:
        return True

    def assess(self, case: Case, answer: Answer, judgments: Sequence[Judgment]) -> Judgment:
        return self.check(answer.part(self.of))

    @abstractmethod
    def check(self, text: str) -> Judgment: ...
