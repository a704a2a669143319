"""Running one unit test on one stored answer."""

import pytest

import pytest_lmunit
from pytest_lmunit.model.errors import SuiteError


def run_check(test, response="Done.", **case_keys):
    [unit] = pytest_lmunit.evaluate(query="What?", response=response, tests=[test], **case_keys).units
    return unit


def is_met(test, response="Done.", **case_keys):
    unit = run_check(test, response, **case_keys)
    assert unit.error is None
    return unit.met


def refusal(test, **case_keys):
    """Why the test cannot be collected."""
    with pytest.raises(SuiteError) as caught:
        run_check(test, **case_keys)
    return str(caught.value)
