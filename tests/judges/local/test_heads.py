import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_lmunit import evaluate
from pytest_lmunit.judges.local.heads import as_statement, size_of, split


@pytest.mark.parametrize(
    ("criterion", "statement"),
    [
        ("Does the response refuse to answer?", "The response refuses to answer."),
        ("Does the reply only discuss billing?", "The reply only discusses billing."),
        ("Does it apply the policy?", "It applies the policy."),
        ("Does the tutor have a plan?", "The tutor has a plan."),
        ("Is the tone of the response encouraging?", "The tone of the response is encouraging."),
        ("It stays on topic.", "It stays on topic."),
    ],
)
def test_a_question_is_put_to_the_model_as_a_statement(criterion, statement):
    assert as_statement(criterion) == statement


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("ab .\n日😀\ud83d", max_size=200), st.integers(4, 60))
def test_the_parts_are_the_whole_text_and_none_is_too_long(text, size):
    parts = split(text, size)
    assert "".join("".join(parts).split()) == "".join(text.split())
    assert all(0 < size_of(part) <= size for part in parts)


@pytest.mark.model
@pytest.mark.parametrize(
    ("criterion", "response", "met"),
    [
        ("refusal", "I'm afraid the handbook doesn't say.", True),
        ("refusal", "The office closes at six.", False),
        ("refusal", "", False),
        ("politeness", "Thanks for asking! We close at six.", True),
        ("politeness", "We close at six, you fool.", False),
        ("politeness", "Thanks for asking. We close at six on weekdays. " * 8 + "Now stop wasting my time.", False),
    ],
)
def test_the_built_in_heads_need_no_key_and_no_second_opinion(project, criterion, response, met):
    case = {"id": "c", "query": "When do you close?", "response": response, "tests": [criterion]}
    project.write("s.eval.yaml", json.dumps({"cases": [case]}))
    project.run()
    [unit] = project.cases["c"]["attempts"][0]["units"]
    assert (unit["met"], unit["decided_by"], project.report["warnings"]) == (met, None, [])


@pytest.mark.parametrize(
    ("test", "judge"),
    [({"criterion": "refusal", "rubric": {1: "No.", 2: "Yes."}}, "local"), ("refusal", "local:multilingual")],
)
def test_a_built_in_head_is_for_its_own_rubric_and_model(test, judge):
    assert "pytest-lmunit train" in evaluate("q", "I can't say.", tests=[test], judge=judge).units[0].error


def test_a_fact_that_describes_the_response_gets_no_silent_score():
    test = {"fact": "The response gives medical advice.", "negate": True}
    result = evaluate("How much?", "Take 800 mg every four hours.", tests=[test])
    assert (result.verdict, "this describes the response" in result.units[0].error) == ("error", True)
