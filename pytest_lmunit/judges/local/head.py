"""From a reading to a score, by a logistic model whose coefficients `benchmarks/fit_local.py` fits."""

import json
import math
from collections.abc import Mapping
from importlib.resources import files

from pytest_lmunit.judges.local.reading import Reading

Coefficients = Mapping[str, Mapping[str, float]]

COEFFICIENTS_FILE = files("pytest_lmunit.judges.local") / "coefficients.json"
# The most that a claim can get when a rule has found a conflict.
CONFLICT_CEILING = 0.05


def load_coefficients() -> Coefficients:
    coefficients: Coefficients = json.loads(COEFFICIENTS_FILE.read_text(encoding="utf-8"))
    return coefficients


def probability(reading: Reading, coefficients: Coefficients) -> float:
    """How likely people are to say that the text states the claim."""
    if not reading.features:
        return 0
    features = reading.features | {"intercept": 1}
    log_odds = sum(weight * features[name] for name, weight in coefficients[reading.form].items())
    if reading.floor is not None:
        log_odds = max(log_odds, reading.floor)
    chance = 1 / (1 + math.exp(-log_odds))
    return chance * CONFLICT_CEILING if reading.conflict else chance


def to_score(chance: float) -> float:
    """An even chance is 3.5, where a unit test is met by default."""
    return 1 + 5 * chance if chance < 0.5 else 2 + 3 * chance
