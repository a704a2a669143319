"""Datasets to rows that use the same keys as cases."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pytest_lmunit.model.errors import Location
from pytest_lmunit.suites.datasets.spec import DatasetSpec
from pytest_lmunit.suites.problems import Problems
from pytest_lmunit.suites.text_file import read_text


class Row(NamedTuple):
    data: dict[str, Any]
    location: Location


def read_dataset(spec: DatasetSpec, named_at: Location, problems: Problems) -> Iterator[Row]:
    path = Path(named_at.path.parent, spec.path)
    with problems.collecting():
        for number, line in enumerate(read_text(path).split("\n"), 1):
            if line.strip():
                yield Row(json.loads(line), Location(path, number))
