import pytest
from scipy import stats

from pytest_lmunit.analysis.stats.mean_interval import mean_interval


def test_agrees_with_scipy():
    values = [0.5, 0.62, 0.7, 0.41, 0.66]
    interval = mean_interval(values, 0, 1)
    assert (interval.low, interval.high) == pytest.approx(stats.ttest_1samp(values, 0).confidence_interval())


def test_stays_within_the_scale():
    assert mean_interval([0.2, 1], 0.2, 1).model_dump() == {"low": 0.2, "high": 1}


def test_one_value_has_no_interval():
    assert mean_interval([0.5], 0, 1) is None
