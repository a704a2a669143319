"""Reading a spreadsheet or other dataset that the command line names."""

import argparse
import unicodedata
from collections.abc import Collection, Iterable
from pathlib import Path

from pytest_lmunit.model.errors import LmunitError, Location, SuiteError
from pytest_lmunit.model.report import CaseResult
from pytest_lmunit.suites.dataset_spec import DatasetSpec
from pytest_lmunit.suites.datasets import Row, read_dataset
from pytest_lmunit.suites.ids import make_selectable
from pytest_lmunit.suites.problems import Problems
from pytest_lmunit.suites.validation import validate

NAMING_KEYS = ("suite", "case")
"""With `id`, the columns by which a row names a case of a report."""


def add_row_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading rows")
    group.add_argument(
        "--columns",
        type=_column,
        action="append",
        default=[],
        metavar="KEY=HEADER",
        help="the header that holds a key; give it once for each header",
    )
    group.add_argument("--sheet", metavar="NAME", help="the workbook's sheet (default: the first)")
    group.add_argument("--encoding", metavar="NAME", help="a text file's encoding (default: UTF-8)")


def read_rows(
    path: Path, arguments: argparse.Namespace, problems: Problems, extra_keys: Collection[str], needs_query: bool
) -> list[Row]:
    if not path.is_file():
        raise LmunitError(f"{path} is not a file" if path.exists() else f"{path} does not exist")
    columns: dict[str, list[str]] = {}
    for key, header in arguments.columns:
        columns.setdefault(key, []).extend([header] if header else [])
    here = Location(path.absolute())
    given = {"path": path.name, "columns": columns, "sheet": arguments.sheet, "encoding": arguments.encoding}
    spec = validate(DatasetSpec, given, here)
    return list(read_dataset(spec, here, problems, extra_keys=extra_keys, needs_query=needs_query))


class CaseIndex:
    """Finds the case that a label is about."""

    def __init__(self, cases: Iterable[CaseResult]) -> None:
        self._by_id: dict[str, dict[str, CaseResult]] = {}
        for case in cases:
            self._by_id.setdefault(_composed(case.id), {})[case.suite] = case

    def find(self, suite: str, case_id: str) -> CaseResult | None:
        return self._by_id.get(_composed(case_id), {}).get(suite)

    def named_by(self, row: Row) -> CaseResult | None:
        written = row.data.get("case", row.data.get("id"))
        if written is None:
            raise SuiteError.at(row.location, "the row names no case: give it the case's `id`")
        by_suite = self._by_id.get(_composed(make_selectable(str(written)))) or self._by_id.get(
            _composed(str(written)), {}
        )
        if "suite" in row.data:
            return by_suite.get(str(row.data["suite"]).replace("\\", "/"))
        if len(by_suite) > 1:
            raise SuiteError.at(row.location, f"{' and '.join(by_suite)} each have a case {written}: add its `suite`")
        return next(iter(by_suite.values()), None)


def _composed(text: str) -> str:
    """An accent may be saved as part of its letter, or after it."""
    return unicodedata.normalize("NFC", text)


def _column(text: str) -> tuple[str, str]:
    key, equals, header = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"must be KEY=HEADER, such as human=Reviewer, not {text!r}")
    return key.strip(), header.strip()
