"""Finding a dataset's files, and reading each by its type."""

import glob
import os
from collections.abc import Collection
from pathlib import Path

from pytest_lmunit.model.errors import Location, SuiteError
from pytest_lmunit.suites.dataset_spec import DatasetSpec
from pytest_lmunit.suites.datasets.delimited import read_delimited
from pytest_lmunit.suites.datasets.documents import document_to_table, read_json
from pytest_lmunit.suites.datasets.table import Table
from pytest_lmunit.suites.problems import Problems
from pytest_lmunit.suites.text_file import read_text
from pytest_lmunit.suites.validation import did_you_mean
from pytest_lmunit.suites.yaml_reader import read_yaml

# What a wide glob would catch beside the data: suites, their facts files, and Excel's lock on an open workbook.
_NOT_DATASETS = ("*.eval.yaml", "*.eval.yml", "*.facts.yaml", "~$*")


def find_files(pattern: str, named_at: Location) -> list[Path]:
    folder = named_at.path.parent
    # A suite written on Windows has to work in CI too.
    pattern = pattern.replace("\\", "/")
    literal = folder / pattern
    if os.path.isfile(literal):  # noqa: PTH113 - `Path.is_file` raises for a name that is too long
        return [Path(os.path.normpath(literal))]
    names = glob.glob(pattern, root_dir=folder, recursive=True) if "\0" not in pattern else []  # noqa: PTH207
    matches = (Path(os.path.normpath(folder / name)) for name in names)
    if found := [path for path in matches if path.is_file() and not any(map(path.match, _NOT_DATASETS))]:
        return sorted(found, key=Path.as_posix)
    if names == [pattern]:
        raise SuiteError.at(named_at, f"the dataset {pattern} is not a file: for a folder, write {pattern}/*.csv")
    hint = did_you_mean(literal.name, glob.glob("*", root_dir=literal.parent)) if "\0" not in pattern else ""  # noqa: PTH207
    raise SuiteError.at(named_at, f"no file matches the dataset {pattern}{hint}")


def read_table(path: Path, spec: DatasetSpec, known: Collection[str], problems: Problems) -> Table:
    """`known` holds names by which to tell a sheet's row of headers from the titles above it."""
    suffix = path.suffix.casefold()
    if suffix in (".xlsx", ".xlsm"):
        from pytest_lmunit.suites.datasets.workbook import read_workbook

        return read_workbook(path, spec.sheet, known, problems)
    if suffix in (".csv", ".tsv", ".txt"):
        return read_delimited(read_text(path, spec.encoding), path, known, problems)
    if suffix in (".json", ".jsonl", ".ndjson"):
        return read_json(read_text(path, spec.encoding), path, problems)
    if suffix in (".yaml", ".yml"):
        return document_to_table(read_yaml(path, problems, spec.encoding), path, problems)
    message = "is not a type of file that can be read: save it as .csv, .tsv, .xlsx, .json, .jsonl or .yaml"
    raise SuiteError.at(Location(path), message)
