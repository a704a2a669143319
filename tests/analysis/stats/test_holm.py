import pytest
from statsmodels.stats.multitest import multipletests

from pytest_lmunit.analysis.stats.holm import holm


def test_agrees_with_statsmodels():
    p_values = [0.04, 0.001, 0.6, 0.011, 0.012, 0.012, 0.9]
    assert holm(p_values) == pytest.approx(multipletests(p_values, method="holm")[1])
