import pytest
from scipy import stats

from pytest_lmunit.analysis.stats.student import t_below, t_critical

FREEDOMS = [1, 2, 5, 19, 99, 10_000]


@pytest.mark.parametrize("freedom", FREEDOMS)
def test_distribution_agrees_with_scipy_far_into_the_tails(freedom):
    for t in (-30, -5.6, -1.7, -0.01, 0, 0.3, 2, 12):
        assert t_below(t, freedom) == pytest.approx(stats.t.cdf(t, freedom), rel=1e-7, abs=0)


@pytest.mark.parametrize("freedom", FREEDOMS)
def test_critical_value_agrees_with_scipy(freedom):
    assert t_critical(freedom) == pytest.approx(stats.t.ppf(0.975, freedom))
