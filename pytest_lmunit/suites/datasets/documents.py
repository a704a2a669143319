"""JSON, JSON Lines and YAML files."""

import json
import re
from pathlib import Path
from typing import Any

from pytest_lmunit.model.errors import Location, SuiteError
from pytest_lmunit.suites.datasets.table import Row, Table, header_name
from pytest_lmunit.suites.json_reader import parse_located_json
from pytest_lmunit.suites.located import LocatedDict, locate
from pytest_lmunit.suites.problems import Problems

_ROW_LISTS = ("cases", "tests", "goldens", "test_cases", "samples", "examples", "rows", "records", "items", "data")
_OBJECT_PER_LINE = re.compile(r"\s*+\{[^\r\n]*\}[ \t]*+[\r\n]\s*+\{")
_NOT_ROWS = "a dataset must be a list of rows, by itself or under `cases`"


def read_json(text: str, path: Path, problems: Problems) -> Table:
    """An array of rows, or one row a line, whatever the file is called: tools disagree on that."""
    starts_array = text.lstrip().startswith("[")
    is_lines = _OBJECT_PER_LINE.match(text) if path.suffix.casefold() == ".json" else not starts_array
    if not is_lines and text.strip():
        return document_to_table(_parse(text, Location(path)), path, problems)
    rows = []
    # Not `splitlines`, which also splits at U+2028 and the like.
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if line.strip():
            location = Location(path, number)
            with problems.collecting():
                rows.append(Row(_parse(line.removeprefix("\ufeff"), location), location))
    return _table(rows, path, {}, problems)


def document_to_table(document: Any, path: Path, problems: Problems) -> Table:
    start, shared = Location(path), {}
    if isinstance(document, dict):
        key = next((key for key in _ROW_LISTS if isinstance(document.get(key), list)), None)
        if key and "query" not in map(header_name, document):
            shared = {name: value for name, value in document.items() if name != key}
            start, document = locate(document, start, key), document[key]
        elif all(isinstance(value, list | dict) for value in document.values()):
            raise SuiteError.at(start, _NOT_ROWS)
        else:
            document = [document]
    if not isinstance(document, list | None):
        raise SuiteError.at(start, _NOT_ROWS)
    rows = [
        Row(data, Location(path, data.line) if isinstance(data, LocatedDict) else locate(document, start, index))
        for index, data in enumerate(document or [])
    ]
    return _table(rows, path, shared, problems)


def _parse(text: str, start: Location) -> Any:
    try:
        return parse_located_json(text, start)
    except json.JSONDecodeError as error:
        location = Location(start.path, start.line + error.lineno - 1)
        raise SuiteError.at(location, f"not valid JSON, at column {error.colno}: {error.msg}") from None


def _table(rows: list[Row], path: Path, shared: dict[str, Any], problems: Problems) -> Table:
    for row in rows:
        if not isinstance(row.data, dict):
            problems.error(row.location, "a row must be a mapping of column names to values")
    rows = [row for row in rows if isinstance(row.data, dict)]
    headers = list({header: None for row in rows for header in row.data})
    return Table(rows[0].location if rows else Location(path), headers, rows, shared=shared)
