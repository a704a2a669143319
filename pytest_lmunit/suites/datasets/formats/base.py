"""What a dataset format has to say about itself."""

from collections.abc import Set
from typing import Any, ClassVar

from pytest_lmunit.model.errors import Location
from pytest_lmunit.suites.datasets.table import Table

QUERY_NAMES = ("query", "user_input", "question", "input", "inputs", "prompt")

Source = tuple[str, ...]
"""A header, then the keys that lead into its value."""


class Format:
    """Our own rows, and those that differ from them only in their headers, such as Ragas's and OpenAI evals'."""

    aliases: ClassVar[dict[str, str]] = {
        **dict.fromkeys(QUERY_NAMES[1:], "query"),
        **dict.fromkeys(("expected_output", "reference", "ground_truth", "ground_truths", "ideal"), "gold"),
        "actual_output": "response",
        **dict.fromkeys(("retrieved_contexts", "contexts"), "context"),
    }
    """The case key that each header stands for, if the file has no column of that key's own name."""
    shared_keys: ClassVar[Set[str]] = frozenset()
    """What it reads of all that a file holds beside its rows."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @staticmethod
    def fits(names: Set[str]) -> bool:
        return True

    def reads(self, name: str) -> bool:
        """Whether `complete` reads this column, which then has no other meaning."""
        return False

    def query_choices(self) -> list[Source]:
        """Where the query may be, if it is one of several variables rather than a column."""
        return []

    def complete(self, case: dict[str, Any], values: dict[str, Any], location: Location) -> None:
        """Add to `case` what the columns that it `reads` mean. `values` holds the filled ones, by name."""
