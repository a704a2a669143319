"""A case that Python code gives as keyword arguments."""

from dataclasses import replace
from typing import Any

from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.errors import Location
from pytest_lmunit.model.settings import Settings
from pytest_lmunit.model.suite import Case
from pytest_lmunit.suites.cases import CaseBuilder, WrittenCase
from pytest_lmunit.suites.problems import Problems


def inline_case(keys: dict[str, Any], location: Location, defaults: Settings, overrides: Settings) -> Case:
    """The keys are a case's, and `response` may also be an `Answer`. May raise `SuiteError`."""
    response = keys.get("response")
    is_answer = isinstance(response, Answer)
    problems = Problems()
    builder = CaseBuilder(location.path, problems, defaults, overrides)
    cases = builder.build_all([WrittenCase(keys | {"response": ""} if is_answer else keys, location)])
    problems.raise_errors()
    return replace(cases[0], response=response) if is_answer else cases[0]
