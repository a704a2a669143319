"""What the unit tests that code scores have in common."""

import json
from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Any, Self

from pydantic import model_validator

from pytest_lmunit.model.answer import Answer, Step
from pytest_lmunit.model.base import FilledText
from pytest_lmunit.model.expectations import Expectation
from pytest_lmunit.model.fields import FieldError, as_data, pick_field
from pytest_lmunit.model.judgment import Judgment
from pytest_lmunit.model.suite import Case

_MOST_SHOWN = 200


class Check(Expectation):
    """A unit test that code scores."""

    @property
    def blocks_by_default(self) -> bool:
        return True

    @property
    def expected(self) -> str:
        """What would meet it, before `negate`."""
        return show(getattr(self, self.key))

    def outcome(self, holds: bool, found: str) -> Judgment:
        expected = f"not {self.expected}" if self.negate else self.expected
        return Judgment(score=5 if holds else 1, expected=expected, found=found)


class OutputCheck(Check):
    """A check on what the answer says, or on one field of it."""

    field: FilledText | None = None
    """The part of structured output to check, such as `order.items.0.price`."""

    @property
    def default_dimension(self) -> str:
        return "fields" if self.field else "checks"

    @property
    def blocks_by_default(self) -> bool:
        return self.default_dimension != "fields"

    def describe(self) -> str:
        return f"{self.field}: {self.summary()}" if self.field else self.summary()

    def summary(self) -> str:
        return f"{self.key} {self.expected}"

    def assess(self, case: Case, answer: Answer, judgments: Sequence[Judgment]) -> Judgment:
        try:
            return self.check(self.subject(answer), case, answer)
        except FieldError as error:
            return self.unreadable(error)

    @abstractmethod
    def check(self, value: Any, case: Case, answer: Answer) -> Judgment:
        """Score text or JSON data. May raise `FieldError`, which fails the test."""

    def subject(self, answer: Answer) -> Any:
        whole = as_data(answer.response) if self.of == "response" else answer.part(self.of)
        return pick_field(whole, self.field) if self.field else whole

    def unreadable(self, error: FieldError) -> Judgment:
        # `negate` is applied to this score later, and must not turn broken output into a pass.
        return self.outcome(self.negate, str(error))


class TrajectoryCheck(Check):
    """A check on how the answer was reached."""

    @model_validator(mode="after")
    def _has_no_subject(self) -> Self:
        if self.of != "response":
            raise ValueError(f"`of` does not go with `{self.key}`")
        return self

    @property
    def default_dimension(self) -> str:
        return "trajectory"

    def describe(self) -> str:
        return self.expected

    def assess(self, case: Case, answer: Answer, judgments: Sequence[Judgment]) -> Judgment:
        return self.check(answer)

    @abstractmethod
    def check(self, answer: Answer) -> Judgment: ...


def counted_calls(steps: Sequence[Step]) -> str:
    """Such as `search x3, read`."""
    counts = Counter(step.tool for step in steps).items()
    return clip(", ".join(tool if count == 1 else f"{tool} x{count}" for tool, count in counts)) or "no tool called"


def show(value: Any) -> str:
    """As JSON, so that `"1"` and `1` can be told apart."""
    return clip(json.dumps(value, ensure_ascii=False, default=str))


def clip(text: str) -> str:
    return text if len(text) <= _MOST_SHOWN else f"{text[:_MOST_SHOWN]}..."
