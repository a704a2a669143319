"""Answer -> Judgment, by code."""

from pytest_lmunit.checks.citations import Citations
from pytest_lmunit.checks.contains import Contains
from pytest_lmunit.checks.equals import Equals
from pytest_lmunit.checks.json_schema import JsonSchema
from pytest_lmunit.checks.labels import Labels
from pytest_lmunit.checks.max_identical_calls import MaxIdenticalCalls
from pytest_lmunit.checks.max_seconds import MaxSeconds
from pytest_lmunit.checks.max_steps import MaxSteps
from pytest_lmunit.checks.max_words import MaxWords
from pytest_lmunit.checks.min_distinct_tools import MinDistinctTools
from pytest_lmunit.checks.number import Number
from pytest_lmunit.checks.python import Python
from pytest_lmunit.checks.regex import Regex
from pytest_lmunit.checks.tools import Tools
from pytest_lmunit.model.expectations import Expectation

CHECKS: tuple[type[Expectation], ...] = (
    Contains,
    Equals,
    Regex,
    Number,
    MaxWords,
    JsonSchema,
    Citations,
    Python,
    Labels,
    Tools,
    MaxSteps,
    MaxIdenticalCalls,
    MinDistinctTools,
    MaxSeconds,
)
