"""Reading the several reports that a command sets side by side."""

from collections.abc import Sequence
from pathlib import Path

from pytest_lmunit.model.report_file import read_report
from pytest_lmunit.render.tables.runs import Run


def read_runs(paths: Sequence[Path]) -> list[Run]:
    """Each is named after its file, with as many of its folders as it takes to tell them apart."""
    parts = [(*path.parent.parts, path.stem) for path in paths]
    for depth in range(1, max(map(len, parts)) + 1):
        names = ["/".join(path[-depth:]) for path in parts]
        if len(set(names)) == len(set(parts)):
            break
    return [Run(name, read_report(path)) for name, path in zip(names, paths, strict=True)]
