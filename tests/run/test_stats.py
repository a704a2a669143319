from random import Random

import pytest
from scipy import stats
from scipy.stats import spearmanr
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats import inter_rater
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

from pytest_lmunit.run.stats import (
    FEWEST_CHANGES,
    cohen_kappa,
    fleiss_kappa,
    holm,
    mean_interval,
    paired_p_value,
    spearman,
    t_below,
    t_critical,
    wilson_interval,
)

FREEDOMS = [1, 2, 5, 19, 99, 10_000]


@pytest.mark.parametrize(("successes", "total"), [(0, 1), (0, 10), (3, 3), (17, 20), (348, 400)])
def test_wilson_agrees_with_statsmodels(successes, total):
    interval = wilson_interval(successes, total)
    assert (interval.low, interval.high) == pytest.approx(proportion_confint(successes, total, method="wilson"))


def test_no_trials_rule_nothing_out():
    assert wilson_interval(0, 0).model_dump() == {"low": 0, "high": 1}


def test_a_mean_s_interval_agrees_with_scipy():
    values = [0.5, 0.62, 0.7, 0.41, 0.66]
    interval = mean_interval(values, 0, 1)
    assert (interval.low, interval.high) == pytest.approx(stats.ttest_1samp(values, 0).confidence_interval())


def test_an_interval_stays_within_the_scale():
    assert mean_interval([0.2, 1], 0.2, 1).model_dump() == {"low": 0.2, "high": 1}


def test_one_value_has_no_interval():
    assert mean_interval([0.5], 0, 1) is None


def test_the_paired_test_is_a_t_test_with_one_unchanged_pair_added():
    differences = [-0.1, 0.02, -0.3, 0, -0.12]
    expected = stats.ttest_1samp([*differences, 0], 0).pvalue
    assert paired_p_value(differences) == pytest.approx(expected)


@pytest.mark.parametrize("size", range(1, 9))
def test_equal_drops_are_no_surer_than_the_same_run_of_coin_tosses(size):
    assert paired_p_value([-0.8] * size) >= 2 * 0.25**size - 1e-12


@pytest.mark.parametrize("unchanged", [0, 1, 10, 10_000])
def test_too_few_changes_can_never_be_significant(unchanged):
    assert paired_p_value([-0.8] * (FEWEST_CHANGES - 1) + [0] * unchanged) > 0.05


def test_no_change_is_no_evidence():
    assert paired_p_value([0, 0, 0]) == 1


def test_holm_agrees_with_statsmodels():
    p_values = [0.04, 0.001, 0.6, 0.011, 0.012, 0.012, 0.9]
    assert holm(p_values) == pytest.approx(multipletests(p_values, method="holm")[1])


@pytest.mark.parametrize("size", [6, 40, 300])
def test_spearman_equals_scipy_with_ties(size):
    random = Random(size)
    pairs = [(x, x + random.randint(-6, 6)) for x in random.choices(range(1, 6), k=size)]
    found, expected = spearman(pairs), spearmanr(*zip(*pairs, strict=True))
    assert (found.rho, found.p_value) == pytest.approx((expected.statistic, expected.pvalue))


def test_spearman_s_edges():
    assert spearman([]) is None
    assert spearman([(1, 1), (2, 2)]) is None
    assert spearman([(1, 3), (2, 3), (3, 3)]) is None
    assert spearman([(1, 9), (2, 5), (3, 1)]).rho == pytest.approx(-1)


@pytest.mark.parametrize("answers", ["pf", "abt"])
def test_cohen_s_kappa_equals_scikit_learn(answers):
    random = Random(1)
    for size in (10, 57, 400):
        firsts = random.choices(answers, k=size)
        seconds = [first if random.random() < 0.6 else random.choice(answers[:2]) for first in firsts]
        assert cohen_kappa(list(zip(firsts, seconds, strict=True))) == pytest.approx(cohen_kappa_score(firsts, seconds))


def test_cohen_s_kappa_is_undefined_when_chance_explains_everything():
    assert cohen_kappa([]) is None
    assert cohen_kappa([(True, True)] * 5) is None
    assert cohen_kappa([(True, True), (True, False)]) == 0


@pytest.mark.parametrize("voters", [2, 3, 7])
def test_fleiss_kappa_equals_statsmodels(voters):
    random = Random(voters)
    items = [[int(random.random() < lean) for _ in range(voters)] for lean in random.choices([0.2, 0.9], k=80)]
    assert fleiss_kappa(items) == pytest.approx(inter_rater.fleiss_kappa(inter_rater.aggregate_raters(items)[0]))


def test_items_may_differ_in_their_votes():
    # Pairs agree in 1, 1/3 and 1 of each item's; "p" has a mean share of 5/9.
    chance = (5 / 9) ** 2 + (4 / 9) ** 2
    assert fleiss_kappa(["pp", "ppf", "ffff", "p"]) == pytest.approx((7 / 9 - chance) / (1 - chance))


def test_fleiss_kappa_is_undefined_without_two_votes_or_two_answers():
    assert fleiss_kappa(["p", "f"]) is None
    assert fleiss_kappa(["pp", "ppp"]) is None


@pytest.mark.parametrize("freedom", FREEDOMS)
def test_the_t_distribution_agrees_with_scipy_far_into_the_tails(freedom):
    for t in (-30, -5.6, -1.7, -0.01, 0, 0.3, 2, 12):
        assert t_below(t, freedom) == pytest.approx(stats.t.cdf(t, freedom), rel=1e-7, abs=0)


@pytest.mark.parametrize("freedom", FREEDOMS)
def test_critical_value_agrees_with_scipy(freedom):
    assert t_critical(freedom) == pytest.approx(stats.t.ppf(0.975, freedom))
