"""Answer -> Judgment, by code."""

import importlib

from pytest_lmunit.model.expectations import Expectation

# Each YAML key has a module of the same name, with this class in it. A run imports only those that it uses.
CHECKS = {
    "contains": "Contains",
    "equals": "Equals",
    "regex": "Regex",
    "number": "Number",
    "max_words": "MaxWords",
    "json_schema": "JsonSchema",
    "citations": "Citations",
    "python": "Python",
    "labels": "Labels",
    "tools": "Tools",
    "max_steps": "MaxSteps",
    "max_identical_calls": "MaxIdenticalCalls",
    "min_distinct_tools": "MinDistinctTools",
    "max_seconds": "MaxSeconds",
}


def check_for(key: str) -> type[Expectation]:
    check: type[Expectation] = getattr(importlib.import_module(f"{__name__}.{key}"), CHECKS[key])
    return check
