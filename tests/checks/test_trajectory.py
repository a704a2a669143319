import pytest

from pytest_lmunit import Answer, Step
from pytest_lmunit.checks import check_for
from tests.support.checks import is_met, refusal, run_check

STEPS = [
    {"tool": "search", "args": {"query": "mars", "filter": {"year": 2020}}},
    {"tool": "read", "args": '{"id": 7, "whole": true}'},
    {"tool": "search", "args": {"query": "venus"}},
]

LOOPING_STEPS = [
    {"tool": "search", "args": {"query": "mars", "page": 1}},
    "read",
    {"tool": "search", "args": {"query": "mars", "page": 2}},
    {"tool": "search", "args": '{"page": 1, "query": "mars"}'},
]


@pytest.mark.parametrize(
    ("tools", "fault"),
    [
        (["read", "search"], None),
        ("read, search", None),
        ('["read", "write"]', "never called write"),
        ({"required": ""}, None),
        ({"forbidden": "write"}, None),
        ({"forbidden": "read"}, "called read, which is forbidden"),
        ({"allowed": "search", "required": "read"}, None),
        ({"allowed": "search"}, "called read, which is not allowed"),
        ({"order": ["read", "search"]}, None),
        ({"order": ["search", "search", "read"]}, "did not call read after search"),
        ({"order": ["read", "read"]}, "did not call read after read"),
        ({"order": ["plan", "read"]}, "never called plan"),
        ({"args": {"read": {"id": "7", "whole": "TRUE"}}}, None),
        ({"args": {"search": [{"query": "venus"}, {"filter.year": 2020}]}}, None),
        ({"args": {"read": ""}}, None),
        ({"args": '{"read": {"id": 7}}'}, None),
        ({"args": {"read": {"id": 8}}}, 'called read with {"id": 7, "whole": true}, not {"id": 8}'),
        ({"args": {"write": {"id": 7}}}, "never called write"),
    ],
    ids=str,
)
def test_rules(tools, fault):
    unit = run_check({"tools": tools}, steps=STEPS)
    assert (unit.met, unit.rationale, unit.found) == (fault is None, fault, "search x2, read")


def test_arguments_must_come_from_one_call():
    assert not is_met({"tools": {"args": {"search": {"query": "venus", "filter.year": 2020}}}}, steps=STEPS)


@pytest.mark.parametrize("args", [None, '{"id": 7'])
def test_absent_or_broken_arguments_fail(args):
    assert not is_met({"tools": {"args": {"read": {"id": 7}}}}, steps=[{"tool": "read", "args": args}])


@pytest.mark.parametrize(
    ("tools", "message"),
    [
        ([], "write `max_steps: 0`"),
        ({}, "write `max_steps: 0`"),
        ({"requierd": ["a"]}, "did you mean `required`"),
        ({"order": ["a"], "forbidden": ["a"]}, "`a` is both asked for and forbidden"),
    ],
)
def test_refusals(tools, message):
    assert message in refusal({"tools": tools})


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
    met, missed = (run_check({key: limit}, steps=LOOPING_STEPS, seconds=1.5) for limit in (met_by, missed_by))
    assert (met.met, missed.met, missed.found) == (True, False, found)


def test_a_trajectory_with_no_calls():
    tests = [{"max_steps": 0}, {"max_identical_calls": 1}, {"min_distinct_tools": 1}]
    assert [run_check(test, steps=[]).met for test in tests] == [True, True, False]


def test_a_stored_answer_with_no_time_is_an_error():
    assert "give the case `seconds`" in run_check({"max_seconds": 1}).error


def test_no_identical_calls_is_written_as_one():
    assert "at least 1" in refusal({"max_identical_calls": 0})


USAGE = {"input": 1000, "cached_input": 400, "output": 100}


def priced(**prices):
    return {"use": "bot:answer", "prices": prices}


def test_budgets_are_met_up_to_their_limit():
    assert [is_met({"max_tokens": limit}, usage=USAGE) for limit in (1099, "1,100")] == [False, True]
    target = priced(input=1, cached_input=0.25, output=4)
    assert [is_met({"max_cost": limit}, usage=USAGE, target=target) for limit in (0.00109, 0.0011)] == [False, True]


@pytest.mark.parametrize("test", [{"max_tokens": 9}, {"max_cost": 9}, {"max_tokens": 9, "negate": True}], ids=str)
@pytest.mark.parametrize("response", ["Done.", Answer("Done.", usage={"total": 5000})], ids=["none", "unknown form"])
def test_no_usage_is_an_error(test, response):
    assert "carries no usage" in run_check(test, response, target=priced(input=1, output=1)).error


def test_a_cost_needs_its_prices():
    assert "needs `prices`" in run_check({"max_cost": 1}, usage=USAGE).error
    assert "an `output` price" in run_check({"max_cost": 1}, usage=USAGE, target=priced(input=1)).error


def test_a_misspelt_count_is_refused():
    assert "`usage` must count" in refusal({"max_tokens": 9}, usage={"inptu": 900, "output": 4})


@pytest.mark.parametrize(
    ("test", "blamed"),
    [
        ({"tools": {"forbidden": ["b"]}}, [1]),
        ({"tools": {"allowed": ["a"], "required": ["c"]}}, [1]),
        ({"tools": {"order": ["c", "b"]}}, [1]),
        ({"tools": {"args": {"a": {"n": 1}}}}, [0, 2]),
        ({"tools": ["z"]}, []),
        ({"max_steps": 2}, [2, 3]),
        ({"max_identical_calls": 1}, [0, 2]),
    ],
    ids=str,
)
def test_the_calls_that_are_to_blame(test, blamed):
    [key] = test
    assert check_for(key).model_validate(test).broken_by([Step(tool=tool) for tool in "abac"]) == blamed
