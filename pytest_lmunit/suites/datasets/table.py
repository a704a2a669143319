"""A dataset file of any type, before its columns are given a meaning."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from pytest_lmunit.model.errors import Location

Source = tuple[str, ...]
"""A header, then the keys that lead into its value."""


class Row(NamedTuple):
    data: dict[str, Any]
    location: Location


class DoubtfulCell(NamedTuple):
    """A spreadsheet cell that is worth a message if its column is used: an error when it has no text."""

    text: str | None
    message: str


@dataclass
class Table:
    location: Location
    """Where the headers are."""
    headers: list[str]
    rows: list[Row]
    """Keyed by header."""
    is_sheet: bool = False
    """Whether every value is a cell's text, in which a list or a mapping has to be spelled out."""
    shared: dict[str, Any] = field(default_factory=dict)
    """What the file holds beside its rows."""


@lru_cache(maxsize=1024)
def header_name(header: str) -> str:
    """What `Expected Output `, `expectedOutput` and `expected-output` have in common."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", "_", header.strip().strip("\ufeff\u200b*:").strip())
    return re.sub(r"[\s-]+", "_", words).casefold()


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def quoted_names(names: Iterable[str], most: int = 30) -> str:
    quoted = [f"`{name[:60]}`" for name in names]
    return ", ".join(quoted[:most]) + (f" and {len(quoted) - most} more" if len(quoted) > most else "")
