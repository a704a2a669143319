"""JSON to plain values whose mappings remember their lines, with every number kept as it was typed."""

import json
import re
from collections import Counter
from typing import Any

from pytest_lmunit.model.base import Numeral
from pytest_lmunit.model.errors import Location, SuiteError
from pytest_lmunit.suites.limits import FIELD_TOO_LONG, MAX_DEPTH, MAX_FIELD_CHARACTERS, TOO_DEEP
from pytest_lmunit.suites.located import LocatedDict

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_ESCAPE = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(?P<half>ud[89a-f]..)|.)", re.IGNORECASE)
_LONGEST_NUMBER = 100


def number_as_typed(text: str) -> int | float | Numeral:
    """A number if it would be written back the same way, so that the text can always be had again."""
    if len(text) <= _LONGEST_NUMBER and json.dumps(number := json.loads(text)) == text:
        return number  # type: ignore[no-any-return]
    return Numeral(text)


def parse_located_json(text: str, start: Location) -> Any:
    """Raises `json.JSONDecodeError` for text that is not JSON, and `SuiteError` for JSON that cannot be used."""
    if half := next((found for found in _ESCAPE.finditer(text) if found["half"]), None):
        location = Location(start.path, start.line + text.count("\n", 0, half.start()))
        raise SuiteError.at(location, f"{half[0]} is half of a character, such as an emoji that was cut: remove it")
    lines = iter(_lines_of_objects(text, start))

    def to_mapping(pairs: list[tuple[str, Any]]) -> LocatedDict:
        mapping = LocatedDict(next(lines))
        mapping.update(pairs)
        if len(mapping) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise SuiteError.at(Location(start.path, mapping.line), f"duplicate key `{key}`")
        return mapping

    return json.loads(
        text,
        strict=False,
        object_pairs_hook=to_mapping,
        parse_int=number_as_typed,
        parse_float=number_as_typed,
        # pandas writes NaN for a missing value.
        parse_constant=lambda name: None if name == "NaN" else name,
    )


def _lines_of_objects(text: str, start: Location) -> list[int]:
    """Where each object opens, in the order in which they close. Checks the limits before the parser can recurse."""
    opened: list[int] = []
    closed: list[int] = []
    line, counted = start.line, 0
    for token in _TOKEN.finditer(text):
        begin, end = token.span()
        mark = text[begin]
        if mark == '"' and end - begin - 2 <= MAX_FIELD_CHARACTERS:
            continue
        line, counted = line + text.count("\n", counted, begin), begin
        if mark == '"':
            raise SuiteError.at(Location(start.path, line), FIELD_TOO_LONG)
        if mark in "[{":
            opened.append(line)
            if len(opened) > MAX_DEPTH:
                raise SuiteError.at(Location(start.path, line), TOO_DEEP)
        elif opened:
            first_line = opened.pop()
            if mark == "}":
                closed.append(first_line)
    return closed
