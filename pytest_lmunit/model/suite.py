"""A suite once it has been read: every default filled in, every id given."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pytest_lmunit.model.answer import Passage, Step, as_text
from pytest_lmunit.model.base import digest
from pytest_lmunit.model.errors import Location, Problem
from pytest_lmunit.model.expectations import Expectation
from pytest_lmunit.model.judgment import Vote
from pytest_lmunit.model.marks import Mark
from pytest_lmunit.model.services import Tokens
from pytest_lmunit.model.settings import Gate, Settings

if TYPE_CHECKING:
    from pytest_lmunit.model.labels import Label

VERDICT_ID = "verdict"

Query = str | list[dict[str, Any]]

_SLUG_LENGTH = 32
# `::` and brackets are pytest's own punctuation, and xdist takes `@` for a group.
_UNSELECTABLE = re.compile(r"::|[\[\]@\x00-\x1f\x7f]|:$")


@dataclass(frozen=True, slots=True)
class UnitTest:
    """An expectation in its place in a case."""

    id: str
    dimension: str
    blocking: bool
    expectation: Expectation
    location: Location
    is_global: bool = False
    turn: int | None = None
    """In a conversation, the turn that it is about, from 1. None for the whole."""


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
    usage: Tokens | None = None
    vars: dict[str, Any] = field(default_factory=dict)
    segments: dict[str, str] = field(default_factory=dict)
    marks: tuple[Mark, ...] = ()
    """The case's own marks, then its suite's."""
    human: Vote | list[Vote] | None = None
    corrections: tuple["Label", ...] = ()
    """People's labels on its unit tests, which beat the judge for as long as they hold."""
    error: str | None = None
    """Why this case alone cannot be run, such as a stale entry in the facts file."""
    turns: tuple["Case", ...] = ()
    """For a conversation, each turn as a case with no tests of its own. `query` then holds the user's messages, and
    `response` the stored responses, if every turn has one."""
    asked: tuple[str, ...] = ()
    """For a turn, the user's messages so far, ending with its own."""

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


def as_messages(queries: Iterable[Query], responses: Iterable[Any] = ()) -> list[dict[str, Any]]:
    """A conversation's turns as chat messages. The first query is empty where the assistant speaks first."""
    messages = []
    for query, response in zip_longest(queries, responses):
        messages += [{"role": "user", "content": query}] if query else []
        messages += [] if response is None else [{"role": "assistant", "content": as_text(response)}]
    return messages


def with_history(queries: Iterable[Query], responses: Iterable[Any], turn: int) -> Query:
    """A turn's query, after all that was said before it."""
    return as_messages(islice(queries, turn), islice(responses, turn - 1)) or ""


def _content_as_text(content: Any) -> str:
    if isinstance(content, list):
        return "\n".join(as_text(part.get("text", part) if isinstance(part, dict) else part) for part in content)
    return "" if content is None else as_text(content)


def check_id(written: str) -> str | None:
    """What is wrong with an id, if anything."""
    if found := _UNSELECTABLE.search(written):
        return f"the id {written!r} holds {found[0]!r}, with which pytest could not select it"
    return None


def make_selectable(written: str) -> str:
    """For datasets, whose ids were written for some other tool."""
    return _UNSELECTABLE.sub("_", written)


def derive_id(query: Query, *distinguishing: Any) -> str:
    last = query if isinstance(query, str) else query_as_text([{**query[-1], "role": "user"}])
    words = "-".join(re.findall(r"[^\W_]+", last[: 4 * _SLUG_LENGTH].casefold()))
    slug = words if len(words) <= _SLUG_LENGTH else words[: _SLUG_LENGTH + 1].rsplit("-", 1)[0]
    return f"{slug or 'case'}-{digest(query, *distinguishing)[:8]}"
