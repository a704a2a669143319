"""CSV and TSV files."""

import csv
import io
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pytest_lmunit.model.errors import Location, SuiteError
from pytest_lmunit.suites.datasets.grid import ROWS_SEARCHED_FOR_HEADERS, HeaderRow, Line, find_headers, grid_to_table
from pytest_lmunit.suites.datasets.table import Table
from pytest_lmunit.suites.limits import FIELD_TOO_LONG, MAX_FIELD_CHARACTERS
from pytest_lmunit.suites.problems import Problems

_DELIMITERS = (",", ";", "\t", "|")
_CHARACTERS_SEARCHED_FOR_HEADERS = 100_000


def read_delimited(text: str, path: Path, known: Collection[str], problems: Problems) -> Table:
    if text.count("\n") == text.count("\r\n"):
        # Git and editors on Windows rewrite the line breaks inside cells too, which would change the cases' ids.
        text = text.replace("\r\n", "\n")
    limit_before = csv.field_size_limit(MAX_FIELD_CHARACTERS)
    try:
        lines = list(_lines(text, path, _find_delimiter(text[:_CHARACTERS_SEARCHED_FOR_HEADERS], path, known)))
    finally:
        csv.field_size_limit(limit_before)
    return grid_to_table(path, lines, known, problems)


def _find_delimiter(top: str, path: Path, known: Collection[str]) -> str:
    """The one that gives the best row of headers. A space after it means that the file is typed as `a, b, c`."""

    def headers_with(delimiter: str) -> tuple[HeaderRow, str]:
        lines: list[Line] = []
        with suppress(SuiteError):
            lines.extend(islice(_lines(top, path, delimiter, strict=False), ROWS_SEARCHED_FOR_HEADERS))
        found = find_headers(lines, known)
        later_cells = lines[found.position].cells[1:] if lines else ()
        is_spaced = later_cells and all(str(cell).startswith(" ") for cell in later_cells)
        return found, f"{delimiter} " if is_spaced else delimiter

    candidates = ("\t", *_DELIMITERS) if path.suffix.casefold() == ".tsv" else _DELIMITERS
    # With no known header to go by, a wrong delimiter may split some row of prose, but hardly the first.
    found = map(headers_with, candidates)
    return max(found, key=lambda pair: (pair[0].is_known, pair[0].width > 1, -pair[0].position, pair[0].width))[1]


def _lines(text: str, path: Path, delimiter: str, strict: bool = True) -> Iterator[Line]:
    source = io.StringIO(text, newline="")
    reader = csv.reader(source, delimiter=delimiter[0], skipinitialspace=len(delimiter) > 1, strict=strict)
    number = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield Line(number, cells)
            number = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise SuiteError.at(Location(path, number), FIELD_TOO_LONG) from None
        cause = "is never closed" if "end of data" in str(error) else "goes on after its closing quote"
        message = f'a cell that starts with " {cause}: put the whole cell in quotes, and double the quotes inside it'
        raise SuiteError.at(Location(path, number), message) from None
