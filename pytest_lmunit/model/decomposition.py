"""What `pytest-lmunit decompose` found and did."""

from pytest_lmunit.model.base import Record
from pytest_lmunit.model.report import Usage


class FactsItem(Record):
    """A query and its gold answer."""

    query: str
    gold: str | None
    location: str
    """The case's place, or for an unused entry its own."""
    error: str | None = None


class FactsFileResult(Record):
    suite: str
    facts_file: str
    current: int
    """How many entries were there already, and in use."""
    added: list[FactsItem]
    missing: list[FactsItem]
    unused: list[FactsItem]
    pruned: int
    dropped: list[str]
    """Request fields that the server refused."""


class Decomposition(Record):
    passed: bool
    usage: Usage
    suites: list[FactsFileResult]
