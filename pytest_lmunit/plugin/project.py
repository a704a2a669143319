"""A project's pytest configuration, for the commands, which must judge as its test runs do."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from pytest_lmunit.engine.options import RunOptions
from pytest_lmunit.engine.panel import FindJudge
from pytest_lmunit.model.errors import LmunitError
from pytest_lmunit.model.settings import Settings
from pytest_lmunit.plugin.configuration import CACHE_NAME, configuration_of, judge_finder


@dataclass(frozen=True)
class Project:
    defaults: Settings
    overrides: Settings
    run: RunOptions
    find_judge: FindJudge
    pytest_cache: Path | None
    """pytest's cache folder, if judgments are kept in it."""


def in_project(paths: Sequence[Path], work: Callable[[Project], int]) -> int:
    """Call `work` once pytest has read the ini and the conftest.py files that apply to these paths."""
    statuses = []

    class InPlaceOfTests:
        @pytest.hookimpl(tryfirst=True)
        def pytest_cmdline_main(self, config: pytest.Config) -> int:
            statuses.append(work(_project_of(config)))
            return 0

    arguments = ["--capture=no", "--assert=plain", *(str(path.absolute()) for path in paths)]
    pytest.main(arguments, plugins=[InPlaceOfTests()])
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
    return Project(configuration.defaults, configuration.overrides, run, judge_finder(config), pytest_cache)
