"""The selected items as jobs for the engine, in the order in which they will be wanted."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from pytest_lmunit.model.report import CaseResult
from pytest_lmunit.model.suite import VERDICT_ID
from pytest_lmunit.plugin.items import EvalItem
from pytest_lmunit.plugin.workers import owned_together
from pytest_lmunit.run.runner import Job


@dataclass(eq=False, slots=True)
class Planned:
    """One case under one set of fixture parameters, which all its items share."""

    job: Job
    position: int
    block: object
    """Cases in the same block are sure to be run by the same process."""
    lane: tuple[Path, str]
    """Cases in the same lane have the same conftest.py files and fixture parameters."""
    selected: set[str] = field(default_factory=set)
    """The ids of its items that are to run."""
    items_left: int = 0
    may_run: bool = False
    skipped: str | None = None
    """Why none of its items can run."""
    result: CaseResult | None = None
    output: dict[str, str] = field(default_factory=dict)


class Plan:
    def __init__(self, items: Sequence[pytest.Item], config: pytest.Config) -> None:
        self._planned: dict[tuple[int, str], Planned] = {}
        self.verdicts_selected: Counter[Path] = Counter()
        positions: dict[int, int] = {}
        blocks = owned_together([item.nodeid for item in items], config)
        for item, block in zip(items, blocks, strict=True):
            if not isinstance(item, EvalItem):
                continue
            if id(item.case) not in positions:
                positions |= {id(case): position for position, case in enumerate(item.file.suite.cases)}
            key = id(item.case), item.variant
            if key not in self._planned:
                job = Job(item.case, only=frozenset())
                self._planned[key] = Planned(job, positions[id(item.case)], block, (item.path.parent, item.variant))
            self._add(item, self._planned[key])

    def of(self, item: EvalItem) -> Planned:
        return self._planned[id(item.case), item.variant]

    def all(self) -> list[Planned]:
        return list(self._planned.values())

    def lanes(self) -> dict[tuple[Path, str], list[Job]]:
        lanes = defaultdict(list)
        for planned in self._planned.values():
            if planned.may_run:
                lanes[planned.lane].append(planned.job)
        return lanes

    def _add(self, item: EvalItem, planned: Planned) -> None:
        planned.items_left += 1
        self.verdicts_selected[item.path] += item.test is None
        names = {mark.name for mark in item.iter_markers()}
        if "skip" in names:
            return
        # A condition is not evaluated until its item runs, so nothing is spent on that item before then.
        planned.may_run |= "skipif" not in names
        planned.selected.add(item.unit_id)
        planned.job.only = None if VERDICT_ID in planned.selected else planned.selected
