import pytest
from scipy import stats

from pytest_lmunit.analysis.stats.paired_test import FEWEST_CHANGES, paired_p_value


def test_is_a_t_test_with_one_unchanged_pair_added():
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
