import asyncio

import numpy
import pytest

from tests.support.checks import refusal, run_check


@pytest.fixture
def run_function(monkeypatch):
    def run(function, response="Done.", options=None, **case_keys):
        monkeypatch.setattr("tests.support.checks.own_check", function, raising=False)
        return run_check({"python": "tests.support.checks:own_check", **(options or {})}, response, **case_keys)

    return run


@pytest.mark.parametrize(
    ("result", "score", "reason"),
    [
        (True, 5, None),
        (False, 1, None),
        (3.5, 3.5, None),
        ((2, "too curt"), 2, "too curt"),
        (numpy.bool_(True), 5, None),
        (numpy.int64(4), 4, None),
    ],
)
def test_results(run_function, result, score, reason):
    unit = run_function(lambda: result)
    assert (unit.score, unit.rationale) == (score, reason)


@pytest.mark.parametrize("result", [None, 0, 0.9, 6, float("nan"), "yes", [True], (None, "why")], ids=repr)
def test_any_other_result_is_an_error_even_when_negated(run_function, result):
    unit = run_function(lambda: result, options={"negate": True})
    assert unit.score is None
    assert "return True, False or a score from 1 to 5" in unit.error


def test_it_gets_what_it_declares(run_function):
    def check(response, query, vars, answer, limit=3):
        return True, [response, query, vars, answer.steps[0].tool, limit]

    unit = run_function(check, {"a": [1]}, {"field": "a"}, vars={"n": 2}, steps=["search"])
    assert unit.rationale == "[[1], 'What?', {'n': 2}, 'search', 3]"


def test_an_unknown_parameter_is_named(run_function):
    assert "`output`" in run_function(lambda output: True).error


def test_a_failed_assert_is_a_failure(run_function):
    def check(response):
        raise AssertionError("too short")

    unit = run_function(check)
    assert (unit.score, unit.rationale) == (1, "too short")


def test_an_async_function_is_awaited_even_inside_a_running_loop(run_function):
    async def check(response):
        await asyncio.sleep(0)
        return 4

    async def main():
        return run_function(check)

    assert run_function(check).score == asyncio.run(main()).score == 4


def test_a_name_that_is_no_function():
    assert "module:function" in refusal({"python": "len(response) > 3"})
    assert "No module named 'absent'" in run_check({"python": "absent:check"}).error


def test_a_function_beside_the_suite_shows_its_own_traceback_and_changes_nothing(project):
    project.write("evals/own_checks.py", "def broken(response, answer):\n    answer.response.clear()\n    1 / 0\n")
    project.write(
        "evals/a.eval.yaml",
        "cases: [{query: Q, response: {a: 1}, tests: [{python: 'own_checks:broken'}, {field: a, equals: 1}]}]",
    )
    project.run().stdout.fnmatch_lines(["*own_checks:broken raised ZeroDivisionError*"])
    [case] = project.report["cases"]
    broken, other = case["attempts"][0]["units"]
    assert (case["verdict"], other["met"]) == ("error", True)
    assert 'own_checks.py", line 3' in broken["error"]
    assert "pytest_lmunit" not in broken["error"]
