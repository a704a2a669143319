"""A suite file as pytest items."""

import inspect
import types
from typing import Any, cast

import pytest

from pytest_lmunit.model.errors import SuiteError
from pytest_lmunit.model.suite import VERDICT_ID, Case, Suite
from pytest_lmunit.plugin.configuration import configuration_of
from pytest_lmunit.plugin.items import PARAMETER, EvalItem
from pytest_lmunit.plugin.marks import MarkMaker
from pytest_lmunit.plugin.session import session_of
from pytest_lmunit.report.text import printable
from pytest_lmunit.suites.loader import load_suite

# Given, so that pytest need not work it out three times for each case.
_SIGNATURE = inspect.Signature([inspect.Parameter(PARAMETER, inspect.Parameter.POSITIONAL_OR_KEYWORD)])


class SuiteFile(pytest.Module):
    """A module made in memory, with a parametrized function for each case.

    Items made by hand would break `--lf` and `--sw`, and under a plain `File` so would module-scoped fixtures.
    """

    suite: Suite
    verdicts: int
    """How many verdict items it has, selected or not."""

    def _getobj(self) -> types.ModuleType:
        module = types.ModuleType(self.path.name.partition(".")[0])
        module.__file__ = str(self.path)
        return module

    def collect(self) -> list[EvalItem]:
        try:
            configuration = configuration_of(self.config)
            self.suite = load_suite(
                self.path,
                configuration.defaults,
                configuration.overrides,
                must_be_runnable=configuration.replay is None,
            )
            marks = MarkMaker()
            items = [item for case in self.suite.cases for item in self._items_of(case, marks)]
            marks.problems.raise_errors()
        except (SuiteError, pytest.UsageError) as error:
            raise self.CollectError(printable("\n".join(map(str, error.args)))) from None
        verdicts = [item for item in items if item.test is None]
        self.verdicts = len(verdicts)
        self.eval_session = session_of(self.config)
        return items

    def _items_of(self, case: Case, marks: MarkMaker) -> list[EvalItem]:
        def function(**_: object) -> None:
            """Only its signature and marks are used: `EvalItem` runs the test."""

        parameters = [pytest.param(test, id=test.id, marks=marks.for_unit(test, case)) for test in case.tests]
        parameters.append(pytest.param(None, id=VERDICT_ID, marks=marks.for_verdict(case)))
        for mark in [pytest.mark.parametrize(PARAMETER, parameters), *marks.for_case(case)]:
            mark(function)
        function.__name__ = function.__qualname__ = case.id
        vars(function).update(__test__=True, __signature__=_SIGNATURE)

        # Taken off again, or pytest would treat a case named `setup_module` as one.
        vars(self.obj)[case.id] = function
        made: Any = self.ihook.pytest_pycollect_makeitem(collector=self, name=case.id, obj=function)
        del vars(self.obj)[case.id]

        for item in made:
            # Parametrization can only make plain `Function`s.
            item.__class__ = EvalItem
            item.case, item.test = case, item.callspec.params[PARAMETER]
        items = cast(list[EvalItem], made)
        if len(items) > len(parameters) or len(items[0].callspec.params) > 1:
            _name_variants(items)
        return items


def _name_variants(items: list[EvalItem]) -> None:
    """A parametrized autouse fixture runs the case once for each of its values."""

    def values(item: EvalItem) -> tuple[int, ...]:
        return tuple(id(value) for name, value in item.callspec.params.items() if name != PARAMETER)

    names = {
        values(item): "-".join(part for part in item.callspec.id.split("-") if part != VERDICT_ID)
        for item in items
        if item.test is None
    }
    for item in items:
        item.variant = names[values(item)]
