"""What can be fitted, and what stored scores come to under other settings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pytest_lmunit.model.report import CaseResult, UnitResult
from pytest_lmunit.model.settings import Dimension, Rules
from pytest_lmunit.scoring import Assessment, assess_attempt, assess_case, is_report_only, reaches, weight_of


class Example(NamedTuple):
    """One case and whether people passed it, or two and whether they preferred the first."""

    cases: tuple[CaseResult, ...]
    human: bool


@dataclass(frozen=True)
class Tuning:
    """Settings to try. What it does not name stays as it is."""

    threshold: float
    dimensions: dict[str, float] = field(default_factory=dict)
    tests: dict[int, float] = field(default_factory=dict)
    """By position among the global tests, whose ids and texts may differ from case to case."""

    def applied_to(self, rules: Rules) -> Rules:
        weighed = {
            name: rules.dimensions.get(name, Dimension()).model_copy(update={"weight": weight})
            for name, weight in self.dimensions.items()
        }
        return rules.model_copy(update={"threshold": self.threshold, "dimensions": rules.dimensions | weighed})

    def assess(self, case: CaseResult) -> Assessment:
        """What a run would make of the case."""
        rules = self.applied_to(case.rules)
        return assess_case([assess_attempt(self._weighed(attempt.units), rules) for attempt in case.attempts], rules)

    def decides(self, example: Example) -> bool | None:
        """Whether the case passes, or the first of two scores higher. None for a tie."""
        first, *others = map(self.assess, example.cases)
        if not others:
            return first.verdict != "fail"
        lead = (first.score or 0) - (others[0].score or 0)
        return None if reaches(0, abs(lead)) else lead > 0

    def _weighed(self, units: Sequence[UnitResult]) -> list[UnitResult]:
        shared = [
            unit.model_copy(update={"weight": self.tests[position]}) if position in self.tests else unit
            for position, unit in enumerate(global_tests(units))
        ]
        return [*(unit for unit in units if not unit.is_global), *shared]


def global_tests(units: Sequence[UnitResult]) -> list[UnitResult]:
    return [unit for unit in units if unit.is_global]


def open_weights(cases: Sequence[CaseResult], rules: Rules) -> Tuning:
    """The weights that can make a difference, as they now are.

    A weight of 0 was chosen, and a blocking test decides alone, so neither is touched.
    """
    counted = [[unit for unit in case.attempts[0].units if unit.weight] for case in cases]
    names = dict.fromkeys(
        unit.dimension
        for units in counted
        for unit in units
        if weight_of(unit.dimension, rules) or not (unit.blocking or _has_no_say(unit.dimension, rules))
    )
    tests = {
        position: test.weight
        for position, test in enumerate(global_tests(cases[0].attempts[0].units))
        if test.weight and not test.blocking and not is_report_only(test.dimension, rules)
        if any(sum(unit.dimension == test.dimension for unit in units) > 1 for units in counted)
    }
    return Tuning(rules.threshold, {name: weight_of(name, rules) for name in names} if len(names) > 1 else {}, tests)


def _has_no_say(dimension: str, rules: Rules) -> bool:
    return dimension in rules.dimensions and rules.dimensions[dimension].weight == 0
