import pytest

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
