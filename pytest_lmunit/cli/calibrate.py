"""`pytest-lmunit calibrate`: a run's verdicts against people's labels."""

import argparse
from pathlib import Path

from pytest_lmunit.analysis.calibration import calibrate
from pytest_lmunit.cli.arguments import fraction
from pytest_lmunit.cli.human_labels import add_label_arguments, find_labels
from pytest_lmunit.cli.output import add_json_argument, check_destinations, show
from pytest_lmunit.model.report_file import read_report
from pytest_lmunit.render.terminal.calibration import draw_calibration


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("report", type=Path, metavar="REPORT", help="a JSON report, from --lmunit-json")
    add_label_arguments(parser)
    parser.add_argument("--min-agreement", type=fraction, metavar="SHARE", help="exit with 1 under this, such as 0.85")
    add_json_argument(parser)
    parser.add_argument("-v", "--verbose", action="store_true", help="list every segment and every disagreement")


def run(arguments: argparse.Namespace) -> int:
    check_destinations(filter(None, [arguments.json]), [arguments.report, *arguments.labels])
    labels, warnings = find_labels(read_report(arguments.report), arguments)
    calibration = calibrate(labels, arguments.min_agreement, warnings)
    show(calibration, draw_calibration(calibration, arguments.verbose), arguments.json)
    return int(not calibration.passed)
