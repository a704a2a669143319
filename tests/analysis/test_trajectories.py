import pytest

from pytest_lmunit.analysis.trajectories import trajectory_stats
from pytest_lmunit.model.agent_stats import Spread
from pytest_lmunit.model.report import Attempt, CaseResult
from pytest_lmunit.model.services import Tokens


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
