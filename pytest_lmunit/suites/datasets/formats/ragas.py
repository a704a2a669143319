"""Ragas's single-turn samples. Only their rubrics need more than another header."""

import re
from collections.abc import Mapping, Set
from typing import Any

from pytest_lmunit.model.errors import Location
from pytest_lmunit.suites.datasets.formats.base import Format, add_tests
from pytest_lmunit.suites.datasets.table import Table

_ANCHOR = re.compile(r"score(\d)_description")


class Ragas(Format):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.converts = {"rubrics"}

    @staticmethod
    def fits(names: Set[str]) -> bool:
        return "user_input" in names

    def complete(self, case: dict[str, Any], values: Mapping[str, Any], location: Location) -> None:
        anchors = {}
        for name, text in self.mapping_in(values, "rubrics", location).items():
            if text is None:  # A table gives every row the keys of all.
                continue
            if found := _ANCHOR.fullmatch(name):
                anchors[found[1]] = text
            else:
                add_tests(case, [{"criterion": text}])
        if anchors:
            add_tests(case, [{"criterion": "How well does the response meet the rubric?", "rubric": anchors}])
