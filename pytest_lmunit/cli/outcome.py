"""What `calibrate`, `fit`, `pairwise` and `audit` share: printing what they found, or writing it as JSON."""

import argparse
import json
from pathlib import Path

from rich.console import RenderableType

from pytest_lmunit.cli.saved_runs import STANDARD_OUTPUT, write
from pytest_lmunit.model.base import Record
from pytest_lmunit.model.report import SCHEMA_VERSION
from pytest_lmunit.render.console import make_console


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


def fraction(text: str) -> float:
    """For argparse."""
    number = text.strip().removesuffix("%")
    if number.replace(".", "", 1).isdecimal() and (value := float(number) / (100 if "%" in text else 1)) <= 1:
        return value
    raise argparse.ArgumentTypeError(f"must be from 0 to 1, or a percentage such as 85%, not {text!r}")


def whole_number(text: str) -> int:
    """For argparse."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)
