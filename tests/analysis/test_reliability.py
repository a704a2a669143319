from pytest_lmunit.analysis.reliability import reliability_stats
from pytest_lmunit.model.agent_stats import ReliabilityStats
from pytest_lmunit.model.report import Attempt, CaseResult, Reliability


def case(name, attempts, reliability=None):
    return CaseResult(suite="s", id=name, query="Q", attempts=[Attempt()] * attempts, reliability=reliability)


def test_means_are_over_the_repeated_cases():
    steady = Reliability(passes=2, stdev=0, agreement=1, field_agreement={"tone": 1, "team": 1})
    flaky = Reliability(passes=2, stdev=0.4, agreement=0.5, field_agreement={"tone": 0.5}, flipping=["fields-1"])
    assert reliability_stats([case("once", 1), case("steady", 2, steady), case("flaky", 4, flaky)]) == ReliabilityStats(
        cases=2,
        attempts=6,
        passes=4,
        stdev=0.2,
        agreement=0.75,
        field_agreement={"tone": 0.75, "team": 1},
        flipping={"flaky": ["fields-1"]},
    )


def test_no_repeats_no_figures():
    assert reliability_stats([case("once", 1)]) is None
