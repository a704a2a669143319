"""Sparing the garbage collector the suites, items and reports, which last as long as the process."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from pytest_lmunit.suites.garbage import garbage_collector_paused


@contextmanager
def making_lasting_objects(config: pytest.Config) -> Iterator[None]:
    with garbage_collector_paused():
        yield
        if _owns_process(config):
            gc.freeze()


def collect_for_the_last_time(config: pytest.Config) -> None:
    """One pass, so that pytest still hears of what a test left unclosed, in place of three."""
    if _owns_process(config):
        gc.collect()
        gc.freeze()


def _owns_process(config: pytest.Config) -> bool:
    # A host that passes plugins may outlive the run.
    return config.invocation_params.plugins is None
