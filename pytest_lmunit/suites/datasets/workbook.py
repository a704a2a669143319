"""xlsx files."""

import io
import re
import warnings
import zipfile
from collections.abc import Collection, Iterator
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from pytest_lmunit.model.errors import Location, SuiteError
from pytest_lmunit.suites.datasets.grid import Line, grid_to_table
from pytest_lmunit.suites.datasets.table import DoubtfulCell, Table, header_name, is_blank, listed
from pytest_lmunit.suites.limits import FIELD_TOO_LONG, FILE_TOO_LARGE, MAX_FIELD_CHARACTERS, MAX_FILE_BYTES
from pytest_lmunit.suites.problems import Problems
from pytest_lmunit.suites.text_file import read_bytes

_LAST_ROW = 1_048_576
_ESCAPED_CONTROL = re.compile(r"_x00[01][0-9A-F]_")
_LITERAL = r'(?:"[^"]*"|\\.|\[[^\]]*\]|[_*].|[^0#?"\\\[_*/@A-Za-z])*+'
_NUMBER_FORMAT = re.compile(
    rf"(?P<before>{_LITERAL})(?P<whole>[#0][#0,]*)(?<!,)(?:\.(?P<part>[#0]+))?(?P<after>{_LITERAL})"
)
_DECORATION = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].')
_FORMULA = DoubtfulCell(
    None, "holds a formula with no saved result: open the file in a spreadsheet program and save it"
)


def read_workbook(path: Path, sheet: str | None, known: Collection[str], problems: Problems) -> Table:
    content = io.BytesIO(read_bytes(path))
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            if sum(part.file_size for part in zipfile.ZipFile(content).infolist()) > MAX_FILE_BYTES:
                raise SuiteError.at(Location(path), f"{FILE_TOO_LARGE} once unpacked")
            lines = list(_lines(content, path, sheet, problems, results=False))
            # A formula with no result looks like an empty cell, unless the formulas were read first.
            if any(_FORMULA in line.cells for line in lines):
                results = dict(_lines(content, path, sheet, Problems(), results=True))
                lines = [Line(number, _with_results(cells, results[number])) for number, cells in lines]
    except SuiteError:
        raise
    except Exception as error:  # openpyxl raises whatever a damaged part happens to cause.
        message = f"is not a readable xlsx workbook ({error}): save it again as xlsx, without a password"
        raise SuiteError.at(Location(path), message) from None
    lines = [line for line in lines if line.filled]
    width = max((len(line.cells) for line in lines), default=0)
    padded = [Line(number, [*cells, *[""] * (width - len(cells))]) for number, cells in lines]
    return grid_to_table(path, padded, known, problems)


def _lines(content: io.BytesIO, path: Path, name: str | None, problems: Problems, results: bool) -> Iterator[Line]:
    book = openpyxl.load_workbook(content, read_only=True, data_only=results, keep_links=False)
    sheet = _choose_sheet(book.worksheets, name, Location(path), problems)
    sheet.reset_dimensions()  # Some programs record a wrong size, at which the reading would stop.
    for number, row in enumerate(islice(sheet.iter_rows(), _LAST_ROW), 1):
        cells = [_read_cell(cell, results) for cell in row]
        while cells and is_blank(cells[-1]) and not results:
            cells.pop()
        if cells:
            yield Line(number, cells)


def _choose_sheet(sheets: list[Any], name: str | None, location: Location, problems: Problems) -> Any:
    titles = listed(sheet.title for sheet in sheets)
    if name is not None:
        named = next((sheet for sheet in sheets if header_name(sheet.title) == header_name(name)), None)
        if named is None:
            raise SuiteError.at(location, f"has no sheet `{name}`; its sheets are {titles}")
        return named
    visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"] or sheets
    if len(visible) > 1:
        problems.warn(location, f"only `{visible[0].title}` is read, of the sheets {titles}: choose one with `sheet`")
    return visible[0]


def _with_results(cells: Any, results: Any) -> list[str | DoubtfulCell]:
    return [result if cell is _FORMULA else cell for cell, result in zip(cells, results, strict=False)]


def _read_cell(cell: Any, results: bool) -> str | DoubtfulCell:
    value = cell.value
    if cell.data_type == "f":
        return _FORMULA
    if value is None:
        return _FORMULA if results and cell.data_type == "n" else ""
    if cell.data_type == "e":
        return DoubtfulCell(None, f"holds the spreadsheet error {value}")
    if isinstance(value, str):
        if len(value) > MAX_FIELD_CHARACTERS:
            return DoubtfulCell(None, f"cannot be read: {FIELD_TOO_LONG}")
        return _ESCAPED_CONTROL.sub(lambda found: unescape(found[0]), value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date | time | timedelta):
        text = _moment_as_text(value, cell.number_format)
        return DoubtfulCell(
            text, f"holds a date or time, which is read as {text}: to keep other words, type it as text"
        )
    return _number_as_shown(value, cell.number_format)


def _moment_as_text(value: date | time | timedelta, pattern: str) -> str:
    """ISO 8601, since how a date is shown depends on who opens the file."""
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value) if "s" in pattern else str(value).removesuffix(":00")


def _number_as_shown(value: float, pattern: str) -> str:
    """`12%`, `3.10`, `007` and `$1,200` are stored as bare numbers, with a pattern that shows them so."""
    number = Decimal(f"{value:.15g}") if isinstance(value, float) else Decimal(value)
    parts = _NUMBER_FORMAT.fullmatch(pattern.partition(";")[0])
    if not parts:
        return f"{number:f}"
    before, after = (_DECORATION.sub(lambda m: m[1] or m[2] or m[3] or "", parts[end]) for end in ("before", "after"))
    if "%" in _DECORATION.sub("", parts[0]):
        number *= 100
    whole, part = parts["whole"], parts["part"] or ""
    with localcontext(rounding=ROUND_HALF_UP):
        digits, _, decimals = f"{abs(number):{',' if ',' in whole else ''}.{len(part)}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(part.count("0"), "0")
    shown = digits.zfill(whole.count("0")) + (f".{decimals}" if decimals else "")
    return f"{'-' if number < 0 else ''}{before.lstrip()}{shown}{after}".strip()
