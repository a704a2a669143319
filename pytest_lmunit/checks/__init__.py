"""Answer -> Judgment, by code."""

from pytest_lmunit.checks.contains import Contains
from pytest_lmunit.checks.equals import Equals
from pytest_lmunit.checks.regex import Regex
from pytest_lmunit.model.expectations import Expectation

CHECKS: tuple[type[Expectation], ...] = (Contains, Equals, Regex)
