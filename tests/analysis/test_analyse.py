import pytest

from pytest_lmunit.analysis.analyse import analyse
from pytest_lmunit.model.settings import Rules
from tests.support.reports import case, cases, report, unit


def summary_of(*cases, **fields):
    return report(*cases, **fields).suites[0].summary


def test_errors_count_against_the_pass_rate_and_have_no_part_in_the_means():
    summary = summary_of(case("a", 5), case("b", 2), case("c", None), case("d", unit(None, unavailable=True)))
    assert summary.verdicts == {"pass": 1, "fail": 1, "error": 1, "incomplete": 1}
    assert summary.score == summary.dimensions["core"] == pytest.approx(0.7)
    assert summary.pass_rate == pytest.approx(1 / 3)


def test_a_case_that_was_not_gated_is_in_no_figure():
    summary = summary_of(case("a", 1, verdict=None, outcome=None))
    assert (summary.cases, summary.score, summary.pass_rate) == (0, None, None)


def test_known_regressions_stay_in_the_figures():
    assert summary_of(case("a", 5), case("b", 1, xfail="")).pass_rate == 0.5


def test_review_passes_unless_the_run_fails_it():
    assert summary_of(case("a", 3.55)).pass_rate == 1
    assert summary_of(case("a", 3.55, outcome="failed")).pass_rate == 0


def test_each_value_of_each_segment_has_figures():
    blocked = case("blocked", 5, unit(1, blocking=True), segments={"plan": "pro", "language": "de"})
    summary = summary_of(*cases("pro", 9, 5, segments={"plan": "pro"}), blocked, case("plain", 1))
    german, pro = summary.segments
    assert (german.name, german.cases, german.small, german.blocking_rate) == ("language=de", 1, True, 1)
    assert (pro.name, pro.cases, pro.small, pro.pass_rate, pro.blocking_rate) == ("plan=pro", 10, False, 0.9, 0.1)
    assert pro.dimensions == {"core": pytest.approx(0.96)}
    assert (pro.pass_interval.low, pro.pass_interval.high) == pytest.approx((0.596, 0.982), abs=0.001)


def test_the_score_is_the_weighted_mean_of_the_suites_and_not_of_the_cases():
    run = report(*cases("a", 9, 5, suite="a"), case("b", 2.5, suite="b"), case("c", None, suite="c"))
    assert run.score == pytest.approx(0.75)
    run.suites[1].weight = 3
    assert analyse(run).score == pytest.approx(0.625)
    run.suites[0].weight = run.suites[1].weight = 0
    assert analyse(run).score is None


def test_limits_are_those_of_the_dimensions_that_have_one():
    rules = Rules(threshold=0.6, dimensions={"core": {"min": 0.8}})
    units = unit(5), unit(5, dimension="relevant"), unit(5, dimension="tone")
    assert summary_of(case("a", *units), suite={"rules": rules}).limits == {"core": 0.8, "tone": 0.6}


def test_unmet_tests_are_ranked_by_the_score_that_they_cost():
    def answer(name, fee, link):
        tone = unit(1, "tone", dimension="tone")
        return case(name, unit(fee, "fee"), unit(5, "met"), unit(link, "link", dimension="relevant"), tone)

    summary = summary_of(answer("a", 1, 1), answer("b", 5, 1))
    assert [(test.text, test.cases) for test in summary.costliest] == [
        ("link", ["a", "b"]),
        ("fee", ["a"]),
        ("tone", ["a", "b"]),
    ]
    assert [test.cost for test in summary.costliest] == pytest.approx([0.2, 0.15, 0])
    assert summary.score + sum(test.cost for test in summary.costliest) == pytest.approx(1)
