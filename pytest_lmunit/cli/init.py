"""`pytest-lmunit init`."""

import argparse
import os
import re
import shlex
from pathlib import Path

from pytest_lmunit.cli.starter import EXAMPLE_SUITE, SCHEMA_FILE, TARGET_STUB, Starter
from pytest_lmunit.model.errors import LmunitError, Location, SuiteError
from pytest_lmunit.model.expectations import Criterion
from pytest_lmunit.model.files import write_atomically
from pytest_lmunit.model.suite import Suite
from pytest_lmunit.render.console import make_console, plain
from pytest_lmunit.render.text import counted
from pytest_lmunit.suites.dataset_spec import DatasetSpec
from pytest_lmunit.suites.datasets import read_columns, read_dataset
from pytest_lmunit.suites.datasets.files import find_files
from pytest_lmunit.suites.datasets.guess import guess_columns, usefulness
from pytest_lmunit.suites.datasets.table import header_name
from pytest_lmunit.suites.datasets.workbook import visible_sheets
from pytest_lmunit.suites.loader import load_suite
from pytest_lmunit.suites.problems import Problems
from pytest_lmunit.suites.schema import schema_text
from pytest_lmunit.suites.validation import validate

_EXPECTATIONS = ("gold", "core", "relevant", "tests")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dataset", nargs="?", help="a CSV, TSV, xlsx, JSON, JSON Lines or YAML file, or a glob")
    parser.add_argument("--sheet", metavar="NAME", help="the workbook's sheet (default: the likeliest)")
    parser.add_argument("--encoding", metavar="NAME", help="the dataset's encoding (default: UTF-8)")
    parser.epilog = "The files go in the current folder. Nothing is overwritten."


def run(arguments: argparse.Namespace) -> int:
    stem = Path(arguments.dataset).stem if arguments.dataset else "starter"
    name = "-".join(re.findall(r"[^\W_]\w*", stem)) or "dataset"
    suite, stub = Path(f"{name}.eval.yaml"), Path(f"{name.replace('-', '_')}_target.py")
    if os.path.lexists(suite):
        raise LmunitError(f"{suite} already exists, so nothing was written: move it, or run init in another folder")
    starter = _plan(arguments, suite, stub) if arguments.dataset else None
    _write(suite, starter.text() if starter else EXAMPLE_SUITE)
    if starter and starter.target:
        _write(stub, TARGET_STUB.format(file=stub))
    _write(Path(SCHEMA_FILE), schema_text())
    if starter:
        _describe(starter, load_suite(suite), stub)
    _say(f"\nRun it with: pytest {shlex.quote(str(suite))}")
    return 0


def _plan(arguments: argparse.Namespace, suite: Path, stub: Path) -> Starter:
    path = Path(arguments.dataset).absolute()
    # Relative where it can be, so that the suite works in another checkout.
    relative = Path(os.path.relpath(path)) if path.drive == Path.cwd().drive else path
    given = {"path": relative.as_posix(), "sheet": arguments.sheet, "encoding": arguments.encoding}
    options = {key: value for key, value in given.items() if value}
    here, problems = Location(suite.absolute()), Problems()
    try:
        spec = validate(DatasetSpec, options, here)
        first_file = find_files(spec.path, here)[0]
    except SuiteError as error:
        raise LmunitError(error.problems[0].message) from None
    if not spec.sheet and (sheet := _likeliest_sheet(first_file, spec)):
        options["sheet"], spec = sheet, spec.model_copy(update={"sheet": sheet})
    with problems.collecting():
        found = read_columns(first_file, spec, problems)
    problems.raise_errors()
    guesses = guess_columns(found)
    recognised = {key: ".".join(sources[0]) for key, sources in found.sources.items() if "." not in key}
    columns = {key: header for key, header in recognised.items() if header_name(header) != key} | guesses
    rows = [
        row.data for row in read_dataset(validate(DatasetSpec, options | {"columns": columns}, here), here, problems)
    ]
    problems.raise_errors()
    untested = [row for row in rows if not any(key in row for key in _EXPECTATIONS)]
    return Starter(
        options,
        columns,
        guessed=frozenset(guesses),
        target=None if all("response" in row for row in rows) else f"{stub.stem}:answer",
        lacks_tests=bool(untested),
        can_ground=len(untested) == len(rows) and all(row.get("context") for row in rows),
    )


def _likeliest_sheet(path: Path, spec: DatasetSpec) -> str | None:
    """Of a workbook that has several."""
    sheets = visible_sheets(path) if path.suffix.casefold() == ".xlsx" else []
    ranks = {}
    for sheet in sheets if len(sheets) > 1 else ():
        with Problems().collecting():
            ranks[sheet] = usefulness(read_columns(path, spec.model_copy(update={"sheet": sheet}), Problems()))
    return max(ranks, key=ranks.__getitem__, default=None)


def _describe(starter: Starter, suite: Suite, stub: Path) -> None:
    tests = [test.expectation for case in suite.cases for test in case.tests]
    _say(f"\n{counted(len(suite.cases), 'case')} with {counted(len(tests), 'unit test')}.")
    if sheet := starter.options.get("sheet"):
        _say(f"  sheet: {sheet}")
    for key, header in starter.columns.items():
        _say(f"  {key} <- {header or 'not read'}{' (a guess: check it)' if key in starter.guessed else ''}")
    for warning in suite.warnings:
        _say(str(warning))
    if starter.lacks_tests and not starter.can_ground:
        _say("Some rows have no gold answer, so any response passes them until you add one, or `tests`.")
    if starter.target:
        unanswered = counted(sum(case.response is None for case in suite.cases), "case")
        _say(f"With no stored response, {unanswered} will be skipped until you call your system from {stub}.")
    if any(isinstance(test, Criterion) for test in tests):
        _say("Its criteria need an LLM: set `judge` in the suite, or skip them with --lmunit-unavailable=skip.")


def _write(path: Path, text: str) -> None:
    if os.path.lexists(path):
        _say(f"Kept {path}, which already exists")
        return
    try:
        write_atomically(path, text)
    except OSError as error:
        raise LmunitError(f"{path} cannot be written: {error.strerror}") from None
    _say(f"Wrote {path}")


def _say(text: str) -> None:
    make_console().print(plain(text), soft_wrap=True)
