"""Finding the suites that the command line names."""

import os
from pathlib import Path

from pytest_lmunit.model.errors import LmunitError, shown_path


def find_suites(path: Path) -> list[Path]:
    """The file itself, or the suites in a folder, apart from those in hidden ones."""
    path = Path(os.path.normpath(path.absolute()))
    if not path.is_dir():
        return [path]
    found = [suite for pattern in ("*.eval.yaml", "*.eval.yml") for suite in path.rglob(pattern)]
    suites = sorted(suite for suite in found if not any(part[0] == "." for part in suite.relative_to(path).parts))
    if not suites:
        raise LmunitError(f"{shown_path(path)} holds no *.eval.yaml files")
    return suites
