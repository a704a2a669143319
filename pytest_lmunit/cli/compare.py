"""`pytest-lmunit compare`: the runs of several models or prompts, each against the first."""

import argparse
import json
from pathlib import Path
from typing import Any

from pytest_lmunit.analysis.baseline import compare
from pytest_lmunit.cli.output import STANDARD_OUTPUT, add_json_argument, check_destinations, write
from pytest_lmunit.cli.saved_runs import read_runs
from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.report import SCHEMA_VERSION
from pytest_lmunit.render.console import make_console
from pytest_lmunit.render.markdown import render_side_by_side
from pytest_lmunit.render.tables.runs import Run
from pytest_lmunit.render.terminal.compare import side_by_side


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", type=Path, metavar="BASELINE", help="the report that the others are measured against")
    parser.add_argument("others", type=Path, metavar="REPORT", nargs="+")
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="write the tables as Markdown (- to print them)")
    add_json_argument(parser)
    parser.add_argument("-v", "--verbose", action="store_true", help="list every row and every case that changed")
    parser.epilog = "Exits with 1 if any report regresses from the first."


def run(arguments: argparse.Namespace) -> int:
    paths = [arguments.first, *arguments.others]
    outputs = [(arguments.markdown, render_side_by_side), (arguments.json, _as_json)]
    destinations = [path for path, _ in outputs if path]
    check_destinations(destinations, paths)
    first, *others = runs = read_runs(paths)
    first.report.baseline = None
    for name, report in others:
        try:
            report.baseline = compare(report, first.report)
        except ReportError as error:
            raise ReportError(f"{name} cannot be compared with {first.name}: {error}") from None
    for path, render in outputs:
        if path:
            write(path, render(runs))
    if STANDARD_OUTPUT not in destinations:
        make_console().print(side_by_side(runs, arguments.verbose))
    return int(any(report.baseline and report.baseline.passed is False for _, report in others))


def _as_json(runs: list[Run]) -> str:
    fields: dict[str, Any] = {
        "versions": True,
        "score": True,
        "baseline": True,
        "suites": {"__all__": {"path", "summary"}},
    }
    records = [{"name": name, **report.model_dump(mode="json", include=fields)} for name, report in runs]
    return json.dumps({"schema_version": SCHEMA_VERSION, "runs": records}, indent=2) + "\n"
