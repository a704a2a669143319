"""A table's rows to rows that use the keys of a case."""

from collections.abc import Iterator
from typing import Any

from pytest_lmunit.model.errors import Location, SuiteError
from pytest_lmunit.suites.datasets.cells import read_cell
from pytest_lmunit.suites.datasets.columns import Columns, value_at
from pytest_lmunit.suites.datasets.table import DoubtfulCell, Row, Source, is_blank
from pytest_lmunit.suites.located import LocatedDict
from pytest_lmunit.suites.problems import Problems


class RowReader:
    def __init__(self, columns: Columns, problems: Problems) -> None:
        self.columns = columns
        self.problems = problems
        self.is_sheet = columns.table.is_sheet
        self.doubted: set[str] = set()
        # `vars` goes before `vars.X`, which adds to it.
        self.sources = sorted(columns.sources.items(), key=lambda item: "." in item[0])
        self.unread = [key for key, sources in self.sources if not sources]

    def __iter__(self) -> Iterator[Row]:
        for row in self.columns.table.rows:
            found = None
            with self.problems.collecting():
                found = Row(self._case(row), row.location)
            if found:
                yield found

    def _case(self, row: Row) -> dict[str, Any]:
        lines = getattr(row.data, "lines", None)
        case: dict[str, Any] = LocatedDict(row.location.line) if lines else {}
        for key, sources in self.sources:
            values = [value for source in sources if (value := self._value(key, source, row)) is not None]
            if not values:
                continue
            if len(sources) > 1 and (key != "gold" or len(values) > 1):
                values = [[item for value in values for item in (value if isinstance(value, list) else [value])]]
            _put(case, key, values[0], row.location)
            if lines and isinstance(case, LocatedDict) and sources[0][0] in lines:
                case.lines[key] = lines[sources[0][0]]
        own = {name: self._cell((header,), row) for header, name in self.columns.converted.items()}
        self.columns.form.complete(case, {n: value for n, value in own.items() if not is_blank(value)}, row.location)
        for key in self.unread:
            case.pop(key, None)
        return case

    def _value(self, key: str, source: Source, row: Row) -> Any:
        """None when the row does not give this key."""
        value = self._cell(source, row)
        if self.is_sheet:
            if is_blank(value):
                return "" if key.startswith("vars.") else None
            return read_cell(key, value, row.location)
        # Unlike a sheet, these files can tell an empty answer from a missing one.
        if is_blank(value) and not key.startswith(("vars.", "response")):
            return None
        return None if key == "gold" and value == [] else value

    def _cell(self, source: Source, row: Row) -> Any:
        value = value_at(row.data, source)
        if not isinstance(value, DoubtfulCell):
            return value
        message = f"the cell under `{source[0]}` {value.message}"
        if value.text is None:
            raise SuiteError.at(row.location, message)
        if source[0] not in self.doubted:
            self.doubted.add(source[0])
            self.problems.warn(row.location, message)
        return value.text


def _put(case: dict[str, Any], key: str, value: Any, location: Location) -> None:
    group, _, name = key.partition(".")
    if not name:
        case[key] = value
    elif isinstance(so_far := case.get(group, {}), dict):
        case[group] = {**so_far, name: value}
    else:
        raise SuiteError.at(location, f"`{group}` must be a mapping")
