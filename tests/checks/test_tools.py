import pytest

from tests.support.checks import is_met, refusal, run_check

STEPS = [
    {"tool": "search", "args": {"query": "mars", "filter": {"year": 2020}}},
    {"tool": "read", "args": '{"id": 7, "whole": true}'},
    {"tool": "search", "args": {"query": "venus"}},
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
