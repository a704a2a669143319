import pytest

from pytest_lmunit.model.report import Attempt, CaseResult, Reliability
from pytest_lmunit.model.services import Tokens
from pytest_lmunit.model.settings import Rules
from pytest_lmunit.model.summary import ReliabilityStats, Spread
from pytest_lmunit.report.figures import analyse, reliability_stats, trajectory_stats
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


def stats_of(*attempts):
    return trajectory_stats([CaseResult(suite="s", id="c", query="Q", attempts=list(attempts))])


def test_each_figure_counts_only_the_answers_that_have_it():
    stats = stats_of(
        Attempt(steps=["search", "search", {"tool": "read", "failed": True}], usage=Tokens(input=90, output=10)),
        Attempt(steps=["search"], usage=Tokens(input=40, output=10)),
        Attempt(steps=[]),
        Attempt(response="No trajectory."),
        Attempt(error="No answer."),
    )
    assert (stats.trajectories, stats.without_calls, stats.failed_calls) == (3, 1, 1)
    assert stats.steps == Spread(mean=4 / 3, median=1, p95=3, max=3)
    assert (stats.distinct_tools, stats.calls) == (1, {"search": 3, "read": 1})
    assert stats.evenness == pytest.approx(0.811278)
    assert (stats.tokens, stats.tokens_per_answer, stats.seconds) == (Tokens(input=130, output=20), 75, None)


def test_latency():
    stats = stats_of(*(Attempt(seconds=seconds) for seconds in range(40, 0, -1)))
    assert stats.seconds == Spread(mean=20.5, median=20.5, p95=38, max=40)


def test_evenness_needs_two_tools():
    assert stats_of(Attempt(steps=["a", "a"])).evenness is None
    assert stats_of(Attempt(steps=["a", "b", "c"])).evenness == pytest.approx(1)


def test_stored_text_has_no_figures():
    assert stats_of(Attempt(response="Hello.")) is None


def repeated_case(name, attempts, reliability=None):
    return CaseResult(suite="s", id=name, query="Q", attempts=[Attempt()] * attempts, reliability=reliability)


def test_means_are_over_the_repeated_cases():
    steady = Reliability(passes=2, stdev=0, agreement=1, field_agreement={"tone": 1, "team": 1})
    flaky = Reliability(passes=2, stdev=0.4, agreement=0.5, field_agreement={"tone": 0.5}, flipping=["fields-1"])
    assert reliability_stats(
        [repeated_case("once", 1), repeated_case("steady", 2, steady), repeated_case("flaky", 4, flaky)]
    ) == ReliabilityStats(
        cases=2,
        attempts=6,
        passes=4,
        stdev=0.2,
        agreement=0.75,
        field_agreement={"tone": 0.75, "team": 1},
        flipping={"flaky": ["fields-1"]},
    )


def test_no_repeats_no_figures():
    assert reliability_stats([repeated_case("once", 1)]) is None
