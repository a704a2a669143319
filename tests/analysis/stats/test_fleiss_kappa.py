from random import Random

import pytest
from statsmodels.stats import inter_rater

from pytest_lmunit.analysis.stats.fleiss_kappa import fleiss_kappa


@pytest.mark.parametrize("voters", [2, 3, 7])
def test_equals_statsmodels(voters):
    random = Random(voters)
    items = [[int(random.random() < lean) for _ in range(voters)] for lean in random.choices([0.2, 0.9], k=80)]
    assert fleiss_kappa(items) == pytest.approx(inter_rater.fleiss_kappa(inter_rater.aggregate_raters(items)[0]))


def test_items_may_differ_in_their_votes():
    # Pairs agree in 1, 1/3 and 1 of each item's; "p" has a mean share of 5/9.
    chance = (5 / 9) ** 2 + (4 / 9) ** 2
    assert fleiss_kappa(["pp", "ppf", "ffff", "p"]) == pytest.approx((7 / 9 - chance) / (1 - chance))


def test_is_undefined_without_two_votes_or_two_answers():
    assert fleiss_kappa(["p", "f"]) is None
    assert fleiss_kappa(["pp", "ppp"]) is None
