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


def collect_and_keep_the_rest(config: pytest.Config) -> None:
    """What survives this pass is never gone over again. pytest still hears of whatever a test has left unclosed."""
    if _owns_process(config):
        gc.collect()
        gc.freeze()


def _owns_process(config: pytest.Config) -> bool:
    # A host that passes plugins may outlive the run.
    return config.invocation_params.plugins is None
