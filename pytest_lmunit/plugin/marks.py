"""A suite's marks as pytest's."""

import warnings

import pytest

from pytest_lmunit.model.errors import Location, Problems
from pytest_lmunit.model.marks import Mark, find_mark
from pytest_lmunit.model.suite import Case, UnitTest
from pytest_lmunit.plugin.outcomes import UnmetError
from pytest_lmunit.targets import FIXTURE


class MarkMaker:
    def __init__(self) -> None:
        self.problems = Problems()
        self._known: dict[str, pytest.MarkDecorator | None] = {}

    def for_case(self, case: Case) -> list[pytest.MarkDecorator]:
        """The marks of all its items."""
        marks = self._convert([mark for mark in case.marks if mark.name != "xfail"], case.location)
        if fixture := target_fixture(case):
            marks.append(pytest.mark.usefixtures(fixture))
        return marks

    def for_verdict(self, case: Case) -> list[pytest.MarkDecorator]:
        xfail = find_mark(case.marks, "xfail")
        return self._convert([xfail], case.location) if xfail else []

    def for_unit(self, test: UnitTest, case: Case) -> list[pytest.MarkDecorator]:
        marks = list(test.expectation.marks)
        if find_mark(marks, "usefixtures"):
            self.problems.error(test.location, "`usefixtures` goes on a case or a suite, not on a unit test")
            return []
        if xfail := inherited_xfail(test, case):
            # Explicitly not strict, or `xfail_strict` would fail the blocking tests that are met.
            marks.append(xfail.model_copy(update={"strict": False}))
        return self._convert(marks, test.location)

    def _convert(self, marks: list[Mark], location: Location) -> list[pytest.MarkDecorator]:
        converted = []
        for mark in marks:
            if mark.name not in self._known:
                self._known[mark.name] = self._look_up(mark.name, location)
            if decorator := self._known[mark.name]:
                kwargs = mark.kwargs | mark.model_dump(include={"reason", "strict"}, exclude_none=True)
                # Without `raises`, xfail would swallow a judge's or a target's failure.
                kwargs |= {"raises": UnmetError} if mark.name == "xfail" else {}
                converted.append(decorator.with_args(*mark.args, **kwargs))
        return converted

    def _look_up(self, name: str, location: Location) -> pytest.MarkDecorator | None:
        """Have pytest vet the name, and move its complaint from this file to the suite's line."""
        advice = f"the marker `{name}` is not registered: add it to `markers` in pytest's configuration"
        try:
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always")
                decorator: pytest.MarkDecorator = getattr(pytest.mark, name)
            if caught:
                warnings.warn_explicit(advice, pytest.PytestUnknownMarkWarning, str(location.path), location.line)
        except (pytest.fail.Exception, pytest.PytestUnknownMarkWarning):
            self.problems.error(location, advice)
            return None
        return decorator


def inherited_xfail(test: UnitTest, case: Case) -> Mark | None:
    """A case's `xfail` covers its own blocking tests, but not the suite's: a known regression may not leak a secret."""
    covered = test.blocking and not test.is_global and not find_mark(test.expectation.marks, "xfail")
    return find_mark(case.marks, "xfail") if covered else None


def target_fixture(case: Case) -> str | None:
    target = case.settings.target
    return target.model if target and target.backend == FIXTURE and case.response is None else None
