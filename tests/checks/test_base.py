import pytest

from tests.support.checks import is_met, refusal, run_check

ON_A_FIELD = [
    {"contains": "x"},
    {"equals": 1},
    {"regex": "x"},
    {"number": 1},
    {"max_words": 1},
    {"json_schema": {"type": "string"}},
    {"citations": True},
    {"citations": True, "supported": True},
    {"python": "builtins:bool"},
]


@pytest.mark.parametrize("test", ON_A_FIELD, ids=str)
@pytest.mark.parametrize("negate", [False, True])
@pytest.mark.parametrize(("response", "cause"), [("Sorry, no.", "not JSON"), ({"b": 1}, "no field `a`")])
def test_unreadable_output_fails_even_a_negated_test(test, negate, response, cause):
    unit = run_check({**test, "field": "a", "negate": negate}, response, context="A passage.")
    assert (unit.score, unit.error) == (1, None)
    assert cause in unit.found


@pytest.mark.parametrize(
    ("test", "dimension", "blocking"),
    [
        ({"contains": "a"}, "checks", True),
        ({"contains": "a", "field": "a"}, "fields", False),
        ({"labels": ["a"]}, "fields", False),
        ({"max_steps": 1}, "trajectory", True),
    ],
)
def test_defaults(test, dimension, blocking):
    unit = run_check(test, {"a": "a"}, steps=[])
    assert (unit.dimension, unit.blocking) == (dimension, blocking)


def test_of_picks_the_part_of_the_answer():
    case = {"context": "alpha", "steps": [{"tool": "beta", "output": "gamma"}]}
    for of, word in [("response", "Done"), ("context", "alpha"), ("plan", "beta"), ("tool_output", "gamma")]:
        met = [text for text in ("Done", "alpha", "beta", "gamma") if is_met({"contains": text, "of": of}, **case)]
        assert met == [word]


@pytest.mark.parametrize("key", ["max_steps", "max_identical_calls", "min_distinct_tools", "tools"])
@pytest.mark.parametrize("negate", [False, True])
def test_a_trajectory_check_without_a_trajectory_is_an_error(key, negate):
    unit = run_check({key: "search" if key == "tools" else 1, "negate": negate})
    assert unit.score is None
    assert "carries no trajectory" in unit.error


def test_a_trajectory_check_takes_no_subject():
    assert "`of` does not go with `max_steps`" in refusal({"max_steps": 1, "of": "plan"})


def test_a_stored_yaml_number_is_a_number_however_it_is_spelt(project):
    project.write(
        "a.eval.yaml",
        """
        cases:
          - query: Price?
            response: {price: 0.50}
            tests:
              - {field: price, equals: 0.5}
              - {field: price, equals: 0.500}
              - json_schema: {properties: {price: {type: number, maximum: 0.60}}}
        """,
    )
    project.run().assert_outcomes(passed=4)


def test_a_bad_value_from_a_row_is_a_collection_error_that_names_the_row(project):
    project.write("rows.csv", "id,query,response,pattern\ngood,Q,A,A\nbad,Q,A,(A\n")
    project.write("a.eval.yaml", "dataset: {path: rows.csv, columns: {vars.p: pattern}}\ntests: [{regex: {var: p}}]")
    project.run().stdout.fnmatch_lines(["*case bad: `regex` is not a valid regular expression*"])
