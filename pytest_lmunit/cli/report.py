"""`pytest-lmunit report`: any output of a saved run, or the trend over several."""

import argparse
from collections.abc import Callable
from pathlib import Path

from pytest_lmunit.analysis.analyse import analyse
from pytest_lmunit.analysis.comparable import check_comparable
from pytest_lmunit.cli.output import STANDARD_OUTPUT, check_destinations, write
from pytest_lmunit.cli.saved_runs import read_runs
from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.report import Report
from pytest_lmunit.model.report_file import read_report
from pytest_lmunit.render.console import make_console
from pytest_lmunit.render.github import annotations
from pytest_lmunit.render.markdown import render_trend
from pytest_lmunit.render.outputs import OUTPUTS
from pytest_lmunit.render.regression_suite import render_regression_suite
from pytest_lmunit.render.terminal.summary import summary
from pytest_lmunit.render.terminal.trend import trend

_RENDERERS: dict[str, Callable[[Report], str]] = OUTPUTS | {"regressions": render_regression_suite}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("reports", type=Path, metavar="REPORT", nargs="+", help="a JSON report, or several for a trend")
    for name in OUTPUTS:
        parser.add_argument(f"--{name}", type=Path, metavar="FILE", help=f"write it as {name} (- to print it)")
    parser.add_argument("--regressions", type=Path, metavar="FILE", help="write its failed cases as a new suite")
    parser.add_argument("--baseline", type=Path, metavar="FILE", help="compare with this report; exit 1 if it is worse")
    parser.add_argument(
        "--annotations", nargs="?", const=".", metavar="ROOTDIR", help="print GitHub Actions annotations"
    )
    parser.add_argument("-v", "--verbose", action="store_true", help="list every row and every case")


def run(arguments: argparse.Namespace) -> int:
    destinations = {name: path for name in _RENDERERS if (path := getattr(arguments, name))}
    check_destinations(destinations.values(), filter(None, [*arguments.reports, arguments.baseline]))
    if len(arguments.reports) > 1:
        return _show_trend(arguments, destinations)
    if arguments.regressions and arguments.regressions.exists():
        raise ReportError(f"{arguments.regressions} exists, and may hold your edits: name a new file")
    report = read_report(arguments.reports[0])
    has_regressed = bool(arguments.baseline) and _regresses(report, read_report(arguments.baseline))
    texts = {path: _RENDERERS[name](report) for name, path in destinations.items()}
    for path, text in texts.items():
        write(path, text)
    if STANDARD_OUTPUT not in texts:
        make_console().print(summary(report, arguments.verbose))
    if arguments.annotations:
        write(STANDARD_OUTPUT, "".join(f"{line}\n" for line in annotations(report, arguments.annotations)))
    return int(has_regressed)


def _regresses(report: Report, baseline: Report) -> bool:
    check_comparable(report.judges, baseline)
    comparison = analyse(report, baseline).baseline
    has_regressed = comparison is not None and comparison.passed is False
    report.passed &= not has_regressed
    return has_regressed


def _show_trend(arguments: argparse.Namespace, destinations: dict[str, Path]) -> int:
    for name in [*_RENDERERS, "baseline", "annotations"]:
        if name != "markdown" and getattr(arguments, name):
            raise ReportError(f"--{name} takes one report: a trend is printed, or written with --markdown")
    runs = read_runs(arguments.reports)
    if all(report.created for _, report in runs):
        runs.sort(key=lambda run: run.report.created.timestamp() if run.report.created else 0)
    if arguments.markdown:
        write(arguments.markdown, render_trend(runs))
    if STANDARD_OUTPUT not in destinations.values():
        make_console().print(trend(runs))
    return 0
