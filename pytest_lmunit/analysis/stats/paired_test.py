"""For telling a change from noise, when the same cases were scored twice."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import fmean

from pytest_lmunit.analysis.stats.student import t_below

FEWEST_CHANGES = 4
"""With fewer differences that are not 0, the p-value cannot be under 0.05."""


def paired_p_value(differences: Sequence[float]) -> float:
    """A two-sided paired t-test, with one more pair that did not change.

    Scores come in steps, so two flaky cases often fall by the very same amount, which the plain test takes for
    certainty. The added pair prevents that, and still lets a handful of broken cases count, as a sign test would not.
    """
    values = [*differences, 0.0]
    mean = fmean(values)
    variance = fsum((value - mean) ** 2 for value in values) / len(differences)
    return 2 * t_below(-abs(mean) / sqrt(variance / len(values)), len(differences)) if variance else 1.0
