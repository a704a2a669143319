"""The unmet unit tests whose repair would raise a suite's score the most."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from pytest_lmunit.model.report import CaseResult, UnitResult
from pytest_lmunit.model.summary import UnmetTest
from pytest_lmunit.scoring import effective_weights

MOST_KEPT = 20


def costliest_unmet(cases: Sequence[CaseResult]) -> list[UnmetTest]:
    """Costliest first. Those outside the score cost nothing, and follow by how many cases missed them."""
    scored = [case for case in cases if case.score is not None]
    costs: dict[tuple[str, str], float] = defaultdict(float)
    missed_in: dict[tuple[str, str], dict[str, bool]] = defaultdict(dict)
    for case in scored:
        for unit, cost in _costs(case):
            costs[unit.dimension, unit.text] += cost / len(scored)
            missed_in[unit.dimension, unit.text][case.id] = unit.blocking
    ranked = sorted(costs, key=lambda key: (-round(costs[key], 9), -len(missed_in[key])))
    return [
        UnmetTest(
            dimension=key[0],
            text=key[1],
            cases=list(missed_in[key]),
            cost=costs[key],
            blocking=any(missed_in[key].values()),
        )
        for key in ranked[:MOST_KEPT]
    ]


def _costs(case: CaseResult) -> Iterator[tuple[UnitResult, float]]:
    """Each unmet unit test, with what it took off the case's score."""
    for attempt in case.attempts:
        if all(unit.met for unit in attempt.units):
            continue
        shares = effective_weights(attempt.units, case.rules)
        totals: dict[str, float] = defaultdict(float)
        for unit in attempt.units:
            totals[unit.dimension] += unit.weight
        for unit in attempt.units:
            if unit.score is not None and not unit.met:
                share = shares.get(unit.dimension, 0) * unit.weight / (totals[unit.dimension] or 1)
                yield unit, share * (5 - unit.score) / 5 / len(case.attempts)
