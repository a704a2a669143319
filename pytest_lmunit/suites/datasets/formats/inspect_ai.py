"""Inspect's samples, in which `target` is the right answer."""

from collections.abc import Set

from pytest_lmunit.suites.datasets.formats.base import Format
from pytest_lmunit.suites.datasets.table import Table


class Inspect(Format):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.aliases |= {"target": "gold", "choices": "vars.choices"}

    @staticmethod
    def fits(names: Set[str]) -> bool:
        return names >= {"input", "target"}
