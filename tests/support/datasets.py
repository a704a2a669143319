"""Writing dataset files, and reading them back."""

import csv
import io
import json
from pathlib import Path
from typing import NamedTuple

import openpyxl
import yaml

from pytest_lmunit.model.errors import Location, Problems
from pytest_lmunit.suites.datasets import read_dataset
from pytest_lmunit.suites.loader import load_suite
from pytest_lmunit.suites.specs import DatasetSpec

SAMPLES = Path(__file__).parents[1] / "suites" / "datasets" / "samples"
SUFFIXES = ("csv", "tsv", "json", "jsonl", "yaml", "xlsx")


class Reading(NamedTuple):
    rows: list[dict]
    lines: list[int]
    errors: list[str]
    warnings: list[str]


def read(path, content=None, options=None, **spec):
    """Messages are given as `LINE: TEXT`."""
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    problems = Problems()
    rows = list(
        read_dataset(DatasetSpec(path=path.name, **spec), Location(path.with_name("s")), problems, **options or {})
    )
    errors, warnings = ([f"{p.location.line}: {p.message}" for p in ps] for ps in (problems.errors, problems.warnings))
    return Reading([row.data for row in rows], [row.location.line for row in rows], errors, warnings)


def rows_of(path, content=None, **spec):
    reading = read(path, content, **spec)
    assert reading.errors == []
    return reading.rows


def error_of(path, content=None, **spec):
    [error] = read(path, content, **spec).errors
    return error


def suite_of(folder, dataset, **keys):
    """The loaded suite of one dataset, with a target for the rows that have no response."""
    path = folder / "suite.eval.yaml"
    dataset = str(dataset) if isinstance(dataset, Path) else dataset
    path.write_text(json.dumps({"target": "bot:answer", "dataset": dataset, **keys}), encoding="utf-8")
    return load_suite(path)


def written_tests(case):
    """A case's unit tests as they could have been written, less their defaults."""
    return [test.expectation.model_dump(mode="json", exclude_defaults=True) for test in case.tests]


def dump(rows, suffix):
    """The bytes of a file that holds `rows`, as that format's usual library writes it."""
    grid = [list(rows[0]), *(list(row.values()) for row in rows)]
    if suffix == "xlsx":
        return workbook(grid, as_text=True)
    if suffix in ("csv", "tsv"):
        buffer = io.StringIO()
        csv.writer(buffer, delimiter="," if suffix == "csv" else "\t").writerows(grid)
        return buffer.getvalue().encode()
    if suffix == "jsonl":
        return "".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows).encode()
    if suffix == "json":
        return json.dumps(rows, ensure_ascii=False, indent=2).encode()
    return yaml.dump(rows, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False).encode()


def workbook(grid, edit=None, as_text=False):
    book = openpyxl.Workbook()
    for row in grid:
        book.active.append(row)
    for row in book.active if as_text else ():
        for cell in row:
            cell.data_type = "s"
    if edit:
        edit(book)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()
