"""Where a command's result goes: the terminal, a file, or standard output."""

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path

from rich.console import RenderableType

from pytest_lmunit.model.base import Record
from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.files import write_atomically
from pytest_lmunit.model.report import SCHEMA_VERSION
from pytest_lmunit.render.console import make_console

STANDARD_OUTPUT = Path("-")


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
