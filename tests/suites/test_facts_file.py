import pytest

from pytest_lmunit.model.errors import SuiteError
from pytest_lmunit.suites.loader import load_suite

SUITE = """
cases:
  - {id: refund, query: "How long?", gold: Thirty days. By card., response: x}
  - {id: own, query: "Who?", gold: Nobody., core: [Written here.], response: x}
"""
FACTS = """
version: 1
entries:
  - query: How long?
    gold: |
      Thirty days.
      By card.
    core:
      - The window is 30 days.
      - {fact: It goes to the card., id: card, blocking: true}
    tests:
      - contains: "30"
"""


def load(project, facts, suite=SUITE):
    project.write("shop.facts.yaml", facts)
    return {case.id: case for case in load_suite(project.write("shop.eval.yaml", suite)).cases}


def test_unit_tests_of_any_form_come_from_the_file_and_point_at_its_lines(project):
    cases = load(project, FACTS)
    assert [(test.id, test.blocking, str(test.location)) for test in cases["refund"].tests] == [
        ("core-1", False, "shop.facts.yaml:8"),
        ("card", True, "shop.facts.yaml:9"),
        ("checks-1", True, "shop.facts.yaml:11"),
    ]
    assert [test.expectation.describe() for test in cases["own"].tests] == ["Written here."]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Thirty", "Sixty", "the facts at shop.facts.yaml:3 are for another gold answer"),
        ("How long", "Until when", "shop.facts.yaml has no facts for this query"),
    ],
)
def test_a_stale_or_missing_entry_errors_its_case_alone_and_names_the_command(project, old, new, cause):
    cases = load(project, FACTS, SUITE.replace(old, new))
    assert cases["refund"].error.startswith(cause)
    assert cases["refund"].error.endswith("run `pytest-lmunit decompose shop.eval.yaml`")
    assert cases["own"].error is None
    project.run()
    assert {name: case["verdict"] for name, case in project.cases.items()} == {"refund": "error", "own": "fail"}


def test_a_case_with_no_gold_takes_criteria_if_there_are_any(project):
    suite = "cases: [{id: a, query: Greet me, response: x}, {id: b, query: Other, response: x, tests: [contains: x]}]"
    cases = load(project, "version: 1\nentries: [{query: Greet me, tests: [Is it warm]}]", suite)
    assert [[test.id for test in case.tests] for case in cases.values()] == [["criteria-1"], ["checks-1"]]


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        (FACTS.replace("version: 1", "version: 2\nnovel: x"), ":1: is in format version 2"),
        (FACTS.replace("version: 1", "version: one"), ":1: `version` must be a whole number"),
        (FACTS.replace("version: 1", ""), ":1: `version` is missing"),
        (FACTS.replace("core:", "cor:"), ":7: unknown key `cor`; did you mean `core`"),
        (FACTS.replace("blocking", "bloking"), ":9: case refund: unknown key `bloking`"),
        (FACTS + "  - {query: 'How long?', gold: Thirty days. By card.}", ":12: has the same query and gold .* line 3"),
        (FACTS + "  - just text", ":12: this must be a mapping"),
        ("version: 1\nentries: [", ":3: not valid YAML|:2: not valid YAML"),
    ],
)
def test_a_fault_names_its_line(project, facts, message):
    with pytest.raises(SuiteError, match=message) as raised:
        load(project, facts)
    assert str(raised.value).startswith("shop.facts.yaml:")
