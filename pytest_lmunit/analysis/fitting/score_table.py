"""Stored scores as arrays, so that a search can try weights on thousands of cases in a millisecond.

Only the means are worked out here. Shares, limits and outright failures come from `scoring`, and so does every
figure that is reported.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pytest_lmunit.analysis.fitting.tuning import Tuning, global_tests
from pytest_lmunit.model.report import CaseResult, UnitResult
from pytest_lmunit.model.settings import Dimension, Rules
from pytest_lmunit.scoring import FLOAT_ERROR, assess_attempt, effective_weights, is_report_only, limit_of

Floats = NDArray[np.float64]


class ScoreTable:
    """A row for each attempt and a column for each dimension. The cases share `rules` and their global tests."""

    def __init__(self, cases: Sequence[CaseResult], rules: Rules, fitted_tests: Sequence[int]) -> None:
        self._rules, self._tests = rules, list(fitted_tests)
        attempts = [(case, attempt.units) for case in cases for attempt in case.attempts]
        self._names = list(dict.fromkeys(unit.dimension for _, units in attempts for unit in units))
        # The last axis has what no fitted test gives, and then what each one does at a weight of 1.
        shape = len(attempts), len(self._names), 1 + len(self._tests)
        self._weights, self._points, self._forgiven = np.zeros(shape), np.zeros(shape), np.zeros(shape)
        kinds: dict[frozenset[tuple[str, bool]], tuple[int, list[UnitResult]]] = {}
        kind_of_row = []
        for row, (_, units) in enumerate(attempts):
            self._enter(row, units)
            kind = frozenset((unit.dimension, bool(unit.judge)) for unit in units if unit.weight)
            kind_of_row.append(kinds.setdefault(kind, (len(kinds), units))[0])
        self._kind_of_row, self._kinds = np.array(kind_of_row), [units for _, units in kinds.values()]

        at_zero, at_one = (self._limits(threshold) for threshold in (0, 1))
        self._fixed_limits, self._follows_threshold = at_zero, at_zero != at_one
        self._fails_outright = np.array([self._is_hopeless(units, case.rules) for case, units in attempts])
        self._repeats = np.array([len(case.attempts) for case in cases])
        self._case_of_row = np.repeat(np.arange(len(cases)), self._repeats)
        needed = np.minimum([case.rules.min_passes or len(case.attempts) for case in cases], self._repeats)
        self._deciding = np.cumsum(self._repeats) - needed
        self._is_blocked = np.array([bool(case.blocking_failures) for case in cases])

    def scores(self, tuning: Tuning) -> Floats:
        """Each case's score."""
        scores = (np.nan_to_num(self._means(self._points, tuning)) * self._shares(tuning)).sum(axis=1)
        return np.asarray(np.bincount(self._case_of_row, scores) / self._repeats, dtype=np.float64)

    def highest_thresholds(self, tuning: Tuning) -> Floats:
        """For each case, the highest threshold at which it passes; -1 if there is none. `max_stdev` is left out."""
        means, shares = self._means(self._forgiven, tuning), self._shares(tuning)
        gating = [not is_report_only(name, self._rules) for name in self._names]
        scores = np.where(shares[:, gating].any(axis=1), (np.nan_to_num(means) * shares).sum(axis=1), 1)
        present = np.nan_to_num(means, nan=1)
        highest = np.minimum(scores, present[:, self._follows_threshold].min(axis=1, initial=1))
        highest[self._fails_outright | (present < self._fixed_limits - FLOAT_ERROR).any(axis=1)] = -1
        by_case = highest[np.lexsort((highest, self._case_of_row))][self._deciding]
        return np.where(self._is_blocked, -1.0, by_case)

    def _enter(self, row: int, units: Sequence[UnitResult]) -> None:
        shared = global_tests(units)
        layers = {shared[position].id: layer for layer, position in enumerate(self._tests, 1)}
        for unit in units:
            cell = row, self._names.index(unit.dimension), layers.get(unit.id, 0)
            weight = 1 if unit.id in layers else unit.weight
            self._weights[cell] += weight
            self._points[cell] += weight * (unit.score or 0) / 5
            self._forgiven[cell] += weight * (1 if unit.xfail else (unit.score or 0) / 5)

    def _means(self, points: Floats, tuning: Tuning) -> Floats:
        """NaN where an attempt has no such dimension."""
        layers = np.array([1, *(tuning.tests[position] for position in self._tests)])
        with np.errstate(invalid="ignore"):
            return np.asarray((points @ layers) / (self._weights @ layers), dtype=np.float64)

    def _shares(self, tuning: Tuning) -> Floats:
        rules = tuning.applied_to(self._rules)
        shares = [effective_weights(units, rules) for units in self._kinds]
        by_kind: Floats = np.array([[share.get(name, 0) for name in self._names] for share in shares], float)
        return by_kind.take(self._kind_of_row, axis=0)

    def _limits(self, threshold: float) -> Floats:
        rules = Tuning(threshold).applied_to(self._rules)
        return np.array([limit_of(name, rules) or 0 for name in self._names], float)

    def _is_hopeless(self, units: Sequence[UnitResult], rules: Rules) -> bool:
        lifted = {name: Dimension(min=0) for name in self._names if not is_report_only(name, rules)}
        lenient = rules.model_copy(update={"threshold": 0, "dimensions": rules.dimensions | lifted})
        return assess_attempt(units, lenient).verdict == "fail"
