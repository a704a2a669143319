"""A suite once it has been read: every default filled in, every id given."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pytest_lmunit.model.answer import Passage, Step, as_text
from pytest_lmunit.model.errors import Location, Problem
from pytest_lmunit.model.expectations import Expectation
from pytest_lmunit.model.gate import Gate
from pytest_lmunit.model.marks import Mark
from pytest_lmunit.model.settings import Settings
from pytest_lmunit.model.votes import Vote

VERDICT_ID = "verdict"

Query = str | list[dict[str, Any]]


@dataclass(frozen=True, slots=True)
class UnitTest:
    """An expectation in its place in a case."""

    id: str
    dimension: str
    blocking: bool
    expectation: Expectation
    location: Location
    is_global: bool = False


@dataclass(frozen=True, slots=True)
class Case:
    suite: Path
    id: str
    location: Location
    query: Query
    tests: tuple[UnitTest, ...]
    settings: Settings
    gold: str | list[str] | None = None
    response: Any = None
    """The stored response. None when the target is to answer."""
    context: tuple[Passage, ...] | None = None
    steps: tuple[Step, ...] | None = None
    seconds: float | None = None
    vars: dict[str, Any] = field(default_factory=dict)
    segments: dict[str, str] = field(default_factory=dict)
    marks: tuple[Mark, ...] = ()
    """The case's own marks, then its suite's."""
    human: Vote | list[Vote] | None = None
    error: str | None = None
    """Why this case alone cannot be run, such as a stale entry in the facts file."""

    def report_id(self, variant: str) -> str:
        """Its id in a report. `variant` is what parametrized fixtures add, if anything."""
        return f"{self.id}[{variant}]" if variant else self.id

    @property
    def query_text(self) -> str:
        return query_as_text(self.query)

    @property
    def runs_user_code(self) -> bool:
        return self.response is None or any(test.expectation.runs_user_code for test in self.tests)


@dataclass(frozen=True, slots=True)
class Suite:
    path: Path
    cases: tuple[Case, ...]
    settings: Settings
    versions: dict[str, str]
    gates: tuple[tuple[Gate, Location], ...]
    weight: float
    max_drop: float
    warnings: tuple[Problem, ...]


def query_as_text(query: Query) -> str:
    """A conversation as a judge reads it. A lone user message is the same as its text."""
    if isinstance(query, str):
        return query
    if len(query) == 1 and query[0]["role"] == "user":
        return _content_as_text(query[0].get("content"))
    return "\n\n".join(f"{message['role']}: {_content_as_text(message.get('content'))}" for message in query)


def _content_as_text(content: Any) -> str:
    if isinstance(content, list):
        return "\n".join(as_text(part.get("text", part) if isinstance(part, dict) else part) for part in content)
    return "" if content is None else as_text(content)
