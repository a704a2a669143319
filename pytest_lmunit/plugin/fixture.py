"""The `lmunit` fixture."""

from typing import Any

import pytest

from pytest_lmunit.api import Evaluation, caller
from pytest_lmunit.model.errors import SuiteError
from pytest_lmunit.model.report import CaseResult
from pytest_lmunit.model.suite import Query
from pytest_lmunit.plugin.configuration import configuration_of
from pytest_lmunit.plugin.outcomes import NotScoredError, UnmetError, rule_on_case
from pytest_lmunit.plugin.session import session_of
from pytest_lmunit.report.diagnosis import diagnosis_text
from pytest_lmunit.report.text import printable
from pytest_lmunit.run.runner import Job
from pytest_lmunit.suites.cases import inline_case


class Evaluator:
    """Scores responses with the run's judge, cache and limits, and adds each to the run's report."""

    def __init__(self, item: pytest.Item) -> None:
        self._item = item
        self._session = session_of(item.config)
        self._calls = 0

    def evaluate(self, query: Query, response: Any = None, **case: Any) -> CaseResult:
        """Return the result, for the test to assert on. The other arguments are a case's keys.

        If the judge fails, so does the test, whatever it is marked: there is no result to assert on.
        """
        __tracebackhide__ = True
        configuration = configuration_of(self._item.config)
        location = caller()
        overrides = configuration.overrides
        if response is not None:
            # The test has made its own answer, whatever `--lmunit-target` says.
            overrides = overrides.model_copy(update={"target": None})
        try:
            keys = {"query": query, "response": response, **case}
            built = inline_case(keys, location, configuration.defaults, overrides)
        except SuiteError as error:
            raise NotScoredError(printable(str(error))) from None
        engine = self._session.engine()
        with self._session.status.showing():
            [started] = engine.start([Job(built)])
            result = engine.finish(started)
        self._calls += 1
        result.suite, _, name = self._item.nodeid.partition("::")
        suffix = case.get("id") or (self._calls if self._calls > 1 else None)
        result.id = name if suffix is None else f"{name}-{suffix}"
        self._session.send_case(result, self._item.location[1] or 0)
        ruling = rule_on_case(result, tolerated=False, review_fails=False)
        if ruling.kind == "error":
            raise NotScoredError(printable(ruling.message))
        if ruling.kind == "skipped":
            pytest.skip(printable(ruling.message))
        return Evaluation(**vars(result))

    def check(self, query: Query, response: Any = None, **case: Any) -> CaseResult:
        """As `evaluate`, but fail the test, with the diagnosis, unless the response passes."""
        __tracebackhide__ = True
        result = self.evaluate(query, response, **case)
        ruling = rule_on_case(result, tolerated=False, review_fails=self._session.review_fails)
        if ruling.kind == "failed":
            raise UnmetError(f"{printable(ruling.message)}\n\n{diagnosis_text(result)}")
        return result
