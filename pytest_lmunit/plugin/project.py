"""A project's pytest configuration, for the commands, which must judge as its test runs do."""

import os
import sys
import warnings
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from unittest.mock import patch

import pytest

from pytest_lmunit.engine.options import RunOptions
from pytest_lmunit.engine.panel import FindJudge
from pytest_lmunit.model.errors import LmunitError
from pytest_lmunit.model.settings import Settings
from pytest_lmunit.plugin.configuration import CACHE_NAME, configuration_of, judge_finder

# `addopts` is about test runs: it may erase coverage data, or name a baseline that is not there yet.
_NOT_A_RUN = ("--override-ini=addopts=", "--override-ini=log_file=", "--capture=no", "--assert=plain", "-pno:warnings")


@dataclass(frozen=True)
class Project:
    defaults: Settings
    run: RunOptions
    find_judge: FindJudge
    pytest_cache: Path | None
    """pytest's cache folder, if judgments are kept in it."""
    overrides: Settings = field(default_factory=Settings)


def in_project(paths: Sequence[Path], work: Callable[[Project], int]) -> int:
    """Call `work` once pytest has read the ini and the conftest.py files that apply to these paths."""
    statuses, stdout = [], sys.stdout

    class InPlaceOfTests:
        @pytest.hookimpl(tryfirst=True)
        def pytest_cmdline_main(self, config: pytest.Config) -> int:
            # As for `--markers`. A session would go on to overwrite the last run's reports.
            with warnings.catch_warnings(action="ignore"):
                config._do_configure()
            with redirect_stdout(stdout):
                statuses.append(work(_project_of(config)))
            return 0

    # What a conftest.py prints must not end up in `--json -`.
    with redirect_stdout(sys.stderr), patch.dict(os.environ, PYTEST_ADDOPTS=""):
        pytest.main([*_NOT_A_RUN, *(str(path.absolute()) for path in paths)], plugins=[InPlaceOfTests()])
    if not statuses:
        raise LmunitError("pytest could not read the project's configuration, for the reason above")
    return statuses[0]


def _project_of(config: pytest.Config) -> Project:
    configuration = configuration_of(config)
    run, pytest_cache = replace(configuration.run, root=Path.cwd()), None
    if configuration.uses_pytest_cache:
        with suppress(ValueError):  # The cache plugin is turned off.
            pytest_cache = config.rootpath / Path(os.path.expandvars(config.getini("cache_dir"))).expanduser()
            run = replace(run, cache_dir=pytest_cache / "d" / CACHE_NAME)
    return Project(configuration.defaults, run, judge_finder(config), pytest_cache)
