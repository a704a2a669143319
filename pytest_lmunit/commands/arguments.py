"""The arguments that several commands share: the files that they read, and where their result goes."""

import argparse
import json
import os
import sys
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from rich.console import RenderableType

from pytest_lmunit.model.base import Record
from pytest_lmunit.model.errors import LmunitError, Location, Problems, ReportError, SuiteError, shown_path
from pytest_lmunit.model.files import read_report, write_atomically
from pytest_lmunit.model.report import SCHEMA_VERSION, CaseResult, Report
from pytest_lmunit.model.suite import make_selectable
from pytest_lmunit.report.console import make_console
from pytest_lmunit.suites.datasets import Row, read_dataset
from pytest_lmunit.suites.specs import DatasetSpec
from pytest_lmunit.suites.validation import validate

STANDARD_OUTPUT = Path("-")

NAMING_KEYS = ("suite", "case")
"""With `id`, the columns by which a row names a case of a report."""


def fraction(text: str) -> float:
    number = text.strip().removesuffix("%")
    if number.replace(".", "", 1).isdecimal() and (value := float(number) / (100 if "%" in text else 1)) <= 1:
        return value
    raise argparse.ArgumentTypeError(f"must be from 0 to 1, or a percentage such as 85%, not {text!r}")


def whole_number(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json", type=Path, nargs="?", const=STANDARD_OUTPUT, metavar="FILE", help="write it as JSON (- to print it)"
    )


def show(record: Record, drawn: RenderableType, destination: Path | None) -> None:
    if destination != STANDARD_OUTPUT:
        make_console().print(drawn)
    if destination:
        data = {"schema_version": SCHEMA_VERSION, **record.model_dump(mode="json")}
        write(destination, json.dumps(data, indent=2) + "\n")


def check_destinations(destinations: Iterable[Path], sources: Iterable[Path]) -> None:
    taken = {source.resolve(): "is read by this command" for source in sources}
    for path in destinations:
        if cause := taken.get(path.resolve()):
            raise ReportError(f"cannot write to {path}, which {cause}")
        taken[path.resolve()] = "is named for two outputs"


def write(path: Path, text: str) -> None:
    if path == STANDARD_OUTPUT:
        # As bytes, so that a redirected output is the same file under any locale.
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode())
        return
    try:
        write_atomically(path, text)
    except OSError as error:
        raise ReportError(f"cannot write {path}: {error.strerror}") from None


class Run(NamedTuple):
    name: str
    report: Report


def read_runs(paths: Sequence[Path]) -> list[Run]:
    """Each is named after its file, with as many of its folders as it takes to tell them apart."""
    parts = [(*path.parent.parts, path.stem) for path in paths]
    for depth in range(1, max(map(len, parts)) + 1):
        names = ["/".join(path[-depth:]) for path in parts]
        if len(set(names)) == len(set(parts)):
            break
    return [Run(name, read_report(path)) for name, path in zip(names, paths, strict=True)]


def find_suites(path: Path) -> list[Path]:
    """The file itself, or the suites in a folder, apart from those in hidden ones."""
    path = Path(os.path.normpath(path.absolute()))
    if not path.is_dir():
        return [path]
    found = [suite for pattern in ("*.eval.yaml", "*.eval.yml") for suite in path.rglob(pattern)]
    suites = sorted(suite for suite in found if not any(part[0] == "." for part in suite.relative_to(path).parts))
    if not suites:
        raise LmunitError(f"{shown_path(path)} holds no *.eval.yaml files")
    return suites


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
