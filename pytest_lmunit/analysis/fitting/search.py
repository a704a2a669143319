"""Looking for the settings that agree best with some of the labels.

Optuna proposes the weights. For each proposal every threshold is tried, which is exact and costs next to nothing.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from types import ModuleType

import numpy as np

from pytest_lmunit.analysis.fitting.score_table import Floats, ScoreTable
from pytest_lmunit.analysis.fitting.tuning import Example, Tuning
from pytest_lmunit.model.errors import LmunitError
from pytest_lmunit.model.settings import Rules
from pytest_lmunit.scoring import FLOAT_ERROR

_THRESHOLDS = np.arange(20, 101) / 100
# Never 0, which would also switch off a dimension's gate, or a test.
_DIMENSION_RANGE = (0.01, 1)
_TEST_RANGE = (0.05, 10)
_SOFTNESS = 0.02


class Search:
    def __init__(self, examples: Sequence[Example], rules: Rules, current: Tuning) -> None:
        self._current = current
        self._are_pairs = len(examples[0].cases) == 2
        self._table = ScoreTable([case for example in examples for case in example.cases], rules, list(current.tests))
        self._signs = np.array([1 if example.human else -1 for example in examples])

    def best_threshold(self, chosen: Sequence[int]) -> Tuning:
        """With the weights as they are. `chosen` has the positions of the examples to learn from."""
        return Tuning(self._rate(replace(self._current, dimensions={}), chosen)[1])

    def best_settings(self, chosen: Sequence[int], trials: int, seed: int, on_trial: Callable[[], None]) -> Tuning:
        optuna = _import_optuna()
        study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
        tried = []
        for _ in range(trials):
            trial = study.ask()
            shares = {name: trial.suggest_float(f"d{name}", *_DIMENSION_RANGE) for name in self._current.dimensions}
            # Rounded before they are rated, so that the figures hold for the settings as they are printed.
            tuning = Tuning(
                self._current.threshold,
                {name: max(round(x / sum(shares.values()), 2), _DIMENSION_RANGE[0]) for name, x in shares.items()},
                {n: round(trial.suggest_float(f"t{n}", *_TEST_RANGE, log=True), 2) for n in self._current.tests},
            )
            merit, threshold = self._rate(tuning, chosen)
            study.tell(trial, merit)
            tried.append((merit, replace(tuning, threshold=threshold)))
            on_trial()
        return max(tried, key=lambda rated: rated[0])[1]

    def _rate(self, tuning: Tuning, chosen: Sequence[int]) -> tuple[float, float]:
        """The weights' merit at their best threshold, and that threshold."""
        signs = self._signs[chosen]
        if self._are_pairs:
            scores = self._table.scores(tuning)
            leads = (scores[::2] - scores[1::2])[chosen] * signs - FLOAT_ERROR
            return float(_merit(leads)), tuning.threshold
        room = self._table.highest_thresholds(tuning)[chosen] - _THRESHOLDS[:, None] + FLOAT_ERROR
        merits = _merit(room * signs)
        best = _THRESHOLDS[merits >= merits.max() - FLOAT_ERROR]
        return float(merits.max()), float(best[np.abs(best - tuning.threshold).argmin()])


def _merit(leads: Floats) -> Floats:
    """How many are on the right side. Among equals, the settings that leave them more room win, by less than one."""
    return np.asarray((leads > 0).sum(axis=-1) + np.tanh(leads / _SOFTNESS).mean(axis=-1) / 3, dtype=np.float64)


def _import_optuna() -> ModuleType:
    try:
        import optuna
    except ImportError:
        raise LmunitError(
            'fitting weights needs Optuna: run `pip install optuna`, or `pip install ".[fit]"` in the folder that '
            "holds pytest-lmunit's source"
        ) from None
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    return optuna
