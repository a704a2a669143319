"""pytest finds its rootdir before it knows our flags, so it takes `--lmunit-json ../run.json` for a test's path."""

import os
from itertools import pairwise
from pathlib import Path

import pytest

from pytest_lmunit.plugin.options import OUTPUT_NAMES

_PATH_FLAGS = {f"--lmunit-{name}" for name in (*OUTPUT_NAMES, "baseline", "replay", "cache-dir")}
_CONFIGURATION_FILES = (
    "pytest.toml",
    ".pytest.toml",
    "pytest.ini",
    ".pytest.ini",
    "pyproject.toml",
    "tox.ini",
    "setup.cfg",
)


def check_rootdir(config: pytest.Config) -> None:
    """Stop if that has cost the run its configuration, whose thresholds would silently not apply."""
    here = config.invocation_params.dir
    separate = [pair for pair in pairwise(config.invocation_params.args) if pair[0] in _PATH_FLAGS]
    if not separate or config.getoption("inifilename"):
        return
    tests = [(here / argument.partition("::")[0]).resolve() for argument in config.getoption("file_or_dir")] or [here]
    if len({test.anchor for test in tests}) > 1:
        return
    common = Path(os.path.commonpath(tests))
    folders = (
        folder for folder in (common, *common.parents) if any((folder / n).is_file() for n in _CONFIGURATION_FILES)
    )
    project = next(folders, None)
    if project is None or (config.inipath and project.samefile(config.inipath.parent)):
        return
    for flag, text in separate:
        if (path := (here / text).resolve()).exists() and not path.is_relative_to(project):
            raise pytest.UsageError(
                f"write {flag}={text}, with the `=`: pytest took that path for a test's, and so did not look for its "
                f"configuration in {project}"
            )
