from random import Random

import pytest
from scipy.stats import spearmanr

from pytest_lmunit.analysis.stats.spearman import spearman


@pytest.mark.parametrize("size", [6, 40, 300])
def test_equals_scipy_with_ties(size):
    random = Random(size)
    pairs = [(x, x + random.randint(-6, 6)) for x in random.choices(range(1, 6), k=size)]
    found, expected = spearman(pairs), spearmanr(*zip(*pairs, strict=True))
    assert (found.rho, found.p_value) == pytest.approx((expected.statistic, expected.pvalue))


def test_edges():
    assert spearman([]) is None
    assert spearman([(1, 1), (2, 2)]) is None
    assert spearman([(1, 3), (2, 3), (3, 3)]) is None
    assert spearman([(1, 9), (2, 5), (3, 1)]).rho == pytest.approx(-1)
