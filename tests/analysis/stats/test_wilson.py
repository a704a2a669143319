import pytest
from statsmodels.stats.proportion import proportion_confint

from pytest_lmunit.analysis.stats.wilson import wilson_interval


@pytest.mark.parametrize(("successes", "total"), [(0, 1), (0, 10), (3, 3), (17, 20), (348, 400)])
def test_agrees_with_statsmodels(successes, total):
    interval = wilson_interval(successes, total)
    assert (interval.low, interval.high) == pytest.approx(proportion_confint(successes, total, method="wilson"))


def test_no_trials_rule_nothing_out():
    assert wilson_interval(0, 0).model_dump() == {"low": 0, "high": 1}
