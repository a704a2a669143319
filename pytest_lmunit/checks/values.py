"""Expected values, which a spreadsheet can only give as text."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from pytest_lmunit.model.answer import as_text
from pytest_lmunit.model.base import FilledText, OneOrMany
from pytest_lmunit.model.fields import read_collection, read_flag
from pytest_lmunit.model.quantities import Quantity, quantities


def same_value(expected: Any, found: Any, ignore_case: bool = False) -> bool:
    """Compare by type. Expected text is read as the type that was found, so `TRUE` equals true."""
    if isinstance(expected, str):
        return _spells(expected.strip(), found, ignore_case)
    if isinstance(expected, dict):
        same_keys = isinstance(found, dict) and expected.keys() == found.keys()
        return same_keys and all(same_value(item, found[key], ignore_case) for key, item in expected.items())
    if isinstance(expected, list):
        same_length = isinstance(found, list) and len(expected) == len(found)
        return same_length and all(same_value(a, b, ignore_case) for a, b in zip(expected, found, strict=True))
    return isinstance(expected, bool) == isinstance(found, bool) and bool(expected == found)


def _spells(text: str, found: Any, ignore_case: bool) -> bool:
    if isinstance(found, str):
        return comparable(text, ignore_case) == comparable(found.strip(), ignore_case)
    if found is None:
        return text.casefold() in ("", "null")
    if isinstance(found, bool):
        return read_flag(text) is found
    if isinstance(found, int | float):
        number = read_number(text)
        return number is not None and number.value / (100 if number.unit == "%" else 1) == Decimal(str(found))
    expected = read_names(text) if isinstance(found, list) else read_collection(text)
    return not isinstance(expected, str) and same_value(expected, found, ignore_case)


def comparable(text: str, ignore_case: bool) -> str:
    """Without the differences that nobody sees: line endings, and how accents are composed."""
    return unicodedata.normalize("NFC", text.casefold() if ignore_case else text).replace("\r\n", "\n")


def searchable(value: Any) -> Iterator[str]:
    """The value as text, then each string in it, whose quotes and line breaks that text escapes."""
    yield "" if value is None else as_text(value)
    pending = [value] if isinstance(value, dict | list) else []
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            yield item
        elif isinstance(item, dict | list):
            pending.extend(item.values() if isinstance(item, dict) else item)


def read_number(text: str) -> Quantity | None:
    """The number that the whole text spells, such as `1,200`, `12%` or `$1.5 million`."""
    text = text.strip()
    return next((number for number in quantities(text) if number.span == (0, len(text))), None)


def read_names(value: Any) -> Any:
    """A cell's names: a JSON array, a Python list, or names between commas, semicolons, pipes or line breaks."""
    value = read_collection(value)
    if not isinstance(value, str):
        return value
    is_bracketed = value.strip().startswith("[") and value.strip().endswith("]")
    names = re.split(r"[,;|\n]", value.strip()[1:-1] if is_bracketed else value)
    return [name for part in names if (name := part.strip().strip("'\""))]


def _read_amount(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("must be a number")
    number = read_number(value) if isinstance(value, str) else None
    return number.value if number and not number.unit else value


Names = Annotated[tuple[FilledText, ...], OneOrMany, BeforeValidator(read_names)]
Count = Annotated[int, Field(ge=0), BeforeValidator(_read_amount)]
PositiveCount = Annotated[int, Field(ge=1), BeforeValidator(_read_amount)]
Amount = Annotated[float, Field(ge=0), BeforeValidator(_read_amount)]
