"""The pytest item of one unit test, or of one case's verdict."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import pytest

from pytest_lmunit.model.report import CaseResult
from pytest_lmunit.model.suite import VERDICT_ID, Case, UnitTest
from pytest_lmunit.plugin.outcomes import NotScoredError, Ruling, UnexcusedError, UnmetError, rule_on_case, rule_on_unit
from pytest_lmunit.report.text import printable

if TYPE_CHECKING:
    from pytest_lmunit.plugin.collection import SuiteFile

PARAMETER = "lmunit_unit"


class EvalItem(pytest.Function):
    case: Case
    test: UnitTest | None
    """None for the verdict."""
    variant = ""
    """The part of its id that parametrized fixtures add."""
    ruling: Ruling | None = None
    result: CaseResult | None = None

    @property
    def case_id(self) -> str:
        return self.case.id

    @property
    def unit_id(self) -> str:
        return self.test.id if self.test else VERDICT_ID

    @property
    def report_id(self) -> str:
        return self.case.report_id(self.variant)

    @property
    def file(self) -> SuiteFile:
        return cast("SuiteFile", self.parent)

    def reportinfo(self) -> tuple[Path, int, str]:
        location = (self.test or self.case).location
        # pytest takes the dots of a name that ends the item's id for class separators.
        name = self.name.replace("[", " [", 1) if "." in self.case.id else self.name
        return location.path, location.line - 1, name

    def setup(self) -> None:
        """The answer and its judgments are waited for here, so that a failure to get them is an error."""
        # Or pytest would set the parameter up as a fixture, which is a tenth of what an item costs.
        self.funcargs[PARAMETER] = self.test
        super().setup()
        if self.config.getoption("setuponly", False):
            return
        session = self.file.eval_session
        self.result, output = session.result_for(self)
        if self.test:
            self.ruling, unit = rule_on_unit(self.result, self.test.id)
            properties = {"dimension": unit.dimension, "score": unit.score, "finding": unit.finding}
        else:
            self.ruling = rule_on_case(
                self.result, tolerated=session.tolerates(self, self.result), review_fails=session.review_fails
            )
            if self.result.blocking_failures and session.unselected_global_failures(self, self.result):
                self.ruling = self.ruling._replace(kind="error" if self.ruling.kind == "error" else "unexcused")
            properties = {"verdict": self.result.verdict, "score": self.result.score}
            properties |= {f"dimension.{name}": score for name, score in self.result.dimensions.items()}
        self.user_properties += [(f"lmunit.{name}", value) for name, value in properties.items() if value is not None]
        if self.test is None or self.ruling.kind in ("failed", "error"):
            for stream, text in output.items():
                self.add_report_section("setup", stream, text)
        if self.ruling.kind == "error":
            raise NotScoredError(printable(self.ruling.message))

    def runtest(self) -> None:
        assert self.ruling is not None
        kind, message = self.ruling.kind, printable(self.ruling.message)
        if kind == "failed":
            raise UnmetError(message)
        if kind == "unexcused":
            raise UnexcusedError(message)
        if kind == "xfailed":
            pytest.xfail(message)
        if kind in ("missed", "tolerated", "skipped"):
            pytest.skip(f"missed: {message}" if kind == "missed" else message)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException]) -> Any:  # type: ignore[override]
        if not isinstance(excinfo.value, UnmetError | UnexcusedError) or self.result is None:
            return super().repr_failure(excinfo)
        from pytest_lmunit.report.diagnosis import diagnosis_text

        return str(excinfo.value) if self.test else f"{excinfo.value}\n\n{diagnosis_text(self.result)}"
