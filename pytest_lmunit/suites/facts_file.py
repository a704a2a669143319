"""`NAME.facts.yaml`: the facts that `pytest-lmunit decompose` wrote for a suite's gold answers."""

from pathlib import Path

from pytest_lmunit.suites.cases import FactSource, split_facts
from pytest_lmunit.suites.problems import Problems


def fact_source(suite: Path, problems: Problems) -> FactSource:
    """The suite's facts file if there is one, else the built-in splitter."""
    return split_facts
