"""What `report` and `compare` share: reading several reports, and writing to a file or to standard output."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.files import write_atomically
from pytest_lmunit.model.report_file import read_report
from pytest_lmunit.render.tables.runs import Run

STANDARD_OUTPUT = Path("-")


def read_runs(paths: Sequence[Path]) -> list[Run]:
    """Each is named after its file, with as many of its folders as it takes to tell them apart."""
    parts = [(*path.parent.parts, path.stem) for path in paths]
    for depth in range(1, max(map(len, parts)) + 1):
        names = ["/".join(path[-depth:]) for path in parts]
        if len(set(names)) == len(set(parts)):
            break
    return [Run(name, read_report(path)) for name, path in zip(names, paths, strict=True)]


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
