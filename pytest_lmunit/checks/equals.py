from typing import Any

from pytest_lmunit.checks.base import OutputCheck, show
from pytest_lmunit.checks.values import same_value
from pytest_lmunit.model.answer import Answer, as_text
from pytest_lmunit.model.fields import parse_json
from pytest_lmunit.model.judgment import Judgment
from pytest_lmunit.model.suite import Case


class Equals(OutputCheck):
    """The whole text, or a field, is this value. White space at either end is ignored."""

    key = "equals"
    equals: Any
    """Text, a number, true or false, null, a list or a mapping."""
    ignore_case: bool = False
    """Count capital and small letters as the same."""

    def check(self, value: Any, case: Case, answer: Answer) -> Judgment:
        expected = self.equals
        if isinstance(value, str) and not self.field:
            if isinstance(expected, dict | list):
                value = parse_json(value)
            else:
                expected = as_text(expected)
        return self.outcome(same_value(expected, value, self.ignore_case), show(value))
