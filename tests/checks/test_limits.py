"""The four checks that limit a trajectory's size."""

import pytest

from tests.support.checks import refusal, run_check

STEPS = [
    {"tool": "search", "args": {"query": "mars", "page": 1}},
    "read",
    {"tool": "search", "args": {"query": "mars", "page": 2}},
    {"tool": "search", "args": '{"page": 1, "query": "mars"}'},
]


@pytest.mark.parametrize(
    ("key", "met_by", "missed_by", "found"),
    [
        ("max_steps", 4, 3, "4 (search x3, read)"),
        ("min_distinct_tools", 2, 3, "2 (search x3, read)"),
        ("max_identical_calls", 2, 1, 'a loop: 2 calls of search({"query": "mars", "page": 1})'),
        ("max_seconds", "1.50", "1.49", "1.5"),
    ],
)
def test_each_limit_at_its_edge(key, met_by, missed_by, found):
    met, missed = (run_check({key: limit}, steps=STEPS, seconds=1.5) for limit in (met_by, missed_by))
    assert (met.met, missed.met, missed.found) == (True, False, found)


def test_a_trajectory_with_no_calls():
    tests = [{"max_steps": 0}, {"max_identical_calls": 1}, {"min_distinct_tools": 1}]
    assert [run_check(test, steps=[]).met for test in tests] == [True, True, False]


def test_a_stored_answer_with_no_time_is_an_error():
    assert "give the case `seconds`" in run_check({"max_seconds": 1}).error


def test_no_identical_calls_is_written_as_one():
    assert "at least 1" in refusal({"max_identical_calls": 0})
