"""The labels file: what a person said of one response, on one unit test or as a whole."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, Self

from pydantic import model_validator
from pydantic_core import to_jsonable_python

from pytest_lmunit.model.base import Record, digest
from pytest_lmunit.model.files import read_record
from pytest_lmunit.model.report import Attempt, CaseResult, UnitResult

LABELS_VERSION = 2

_DIGEST_LENGTH = 12
# These say how a unit test counts, or are in its record already. They do not change what it asks.
_SETTINGS = {"id", "dimension", "weight", "blocking", "met_at", "judge", "of", "negate"}


class Label(Record):
    """It holds digests rather than text, so it can be committed, and it lapses when what was labelled changes."""

    suite: str
    case: str
    unit: str | None = None
    """A unit test's id. None for the response as a whole."""
    human: Literal["pass", "fail"]
    """For a unit test, whether it is met, after `negate`."""
    response: str | None = None
    """The `response_digest` of what the person saw. Without it, the label is on all of a case's attempts at once."""
    test: str | None = None
    """The `unit_digest`. It finds the unit test in place of `unit`, since ids are renumbered when a test is added."""
    answer: str | None = None
    """In format 1, the `answer_digest` of the case."""

    @model_validator(mode="after")
    def _names_its_test(self) -> Self:
        if self.test and not self.unit:
            raise ValueError("a label with a `test` needs its `unit`")
        return self

    @classmethod
    def on(cls, case: CaseResult, attempt: Attempt, unit: UnitResult | None, human: Literal["pass", "fail"]) -> Self:
        response = response_digest(case, attempt, unit)
        names = {"unit": unit.id, "test": unit_digest(unit)} if unit else {}
        return cls(suite=case.suite, case=case.id, human=human, response=response, **names)

    def names(self, unit: UnitResult) -> bool:
        return self.test == unit_digest(unit) if self.test else self.unit == unit.id

    def matches(self, case: CaseResult) -> Iterator[tuple[int, UnitResult | None]]:
        """Each attempt of its case that it holds for, by index, with the unit test. A lapsed label has none."""
        if self.answer not in (None, answer_digest(case)):
            return
        for index, attempt in enumerate(case.attempts):
            for unit in filter(self.names, attempt.units) if self.unit else [None]:
                if self.response in (None, response_digest(case, attempt, unit)):
                    yield index, unit


class LabelsFile(Record):
    schema_version: int = LABELS_VERSION
    labels: list[Label]


def read_labels(path: Path) -> LabelsFile:
    return read_record(path, LabelsFile, "labels file", LABELS_VERSION, "labels")


def parts_seen(unit: UnitResult | None) -> tuple[str, ...]:
    """What a label depends on, beside the query. A change to any other part leaves it standing."""
    if unit is None or unit.judge is None or unit.of in ("plan", "tool_output"):
        return "response", "context", "steps", "plan"
    if unit.kind == "grounded" and (unit.written or {}).get("grounded") == "gold":
        return "response", "context", "gold"
    return ("response",) if unit.kind == "fact" and unit.of == "response" else ("response", "context")


def response_digest(case: CaseResult, attempt: Attempt, unit: UnitResult | None) -> str:
    given, reply = case.turns[unit.turn - 1] if unit and unit.turn else case, attempt.reply_for(unit)
    parts = [given.gold if part == "gold" else getattr(reply, part) for part in parts_seen(unit)]
    # In the form that a saved report gives back, so that a run and its report agree.
    parts = to_jsonable_python(parts, inf_nan_mode="null", fallback=str)
    return digest(case.query_for(attempt, unit), parts)[:_DIGEST_LENGTH]


def unit_digest(unit: UnitResult) -> str:
    written = {} if unit.kind == "fact" else unit.written or {}
    asked = {key: value for key, value in written.items() if key not in _SETTINGS}
    asked |= {"turn": unit.turn} if unit.turn else {}
    return digest(unit.kind, unit.text, unit.of, asked)[:_DIGEST_LENGTH]


def answer_digest(case: CaseResult) -> str:
    return digest([attempt.response for attempt in case.attempts])[:_DIGEST_LENGTH]
