import pytest

from pytest_lmunit.model.errors import JudgeError
from pytest_lmunit.model.judgment import JudgeRequest, Judgment
from pytest_lmunit.model.rubric import Rubric
from tests.support.remote import ask, fact, make_judge
from tests.support.server import Http, Say


def test_the_request_has_the_three_documented_fields(server):
    server.always(Say({"score": 4.37}))
    judge = make_judge(server.spec("lmunit"))
    assert ask(judge, fact("It is 30 days.", "A month.")) == Judgment(score=4.37)
    assert server.requests[0].path == "/v1/lmunit"
    assert server.requests[0].body == {
        "query": "How long is the refund window?",
        "response": "A month.",
        "unit_test": "Does the response convey the following, in any words? It is 30 days.",
    }
    assert judge.meter.tokens.input == (30 + 8 + 68 + 3) // 4


def test_a_rubric_moves_to_lmunits_own_scale(server):
    rubric = Rubric.model_validate({0: "Rude.", 5: "Curt.", 10: {"description": "Warm.", "examples": "Gladly!"}})
    server.always(Say({"score": 4}))
    assert ask(server.spec("lmunit"), JudgeRequest("criterion", "q", "r", "Polite?", rubric=rubric)).score == 4
    expected = "Polite?\n\nRubric:\nScore 1: Rude.\nScore 3: Curt.\nScore 5: Warm. Example: Gladly!"
    assert server.requests[0].body["unit_test"] == expected


def test_passages_travel_with_the_query(server):
    ask(server.spec("lmunit"), JudgeRequest("grounded", "Why?", "r", context=("One.", "Two.")))
    assert server.requests[0].body["query"] == "Passage 1: One.\n\nPassage 2: Two.\n\nWhy?"


@pytest.mark.parametrize("score", ["NaN", "true", "null", "0", "5.01", "-1", '"3-4"'])
def test_a_score_off_the_scale_is_an_error(server, score):
    server.always(Http(200, f'{{"score": {score}}}'))
    with pytest.raises(JudgeError, match="not a number from 1 to 5"):
        ask(server.spec("lmunit"))


def test_the_services_limit_applies_unless_the_suite_gives_another(server):
    long = fact(response="word " * 6000)
    with pytest.raises(JudgeError, match=r"too long.*7,000"):
        ask(server.spec("lmunit"), long)
    assert ask(server.spec("lmunit", max_input_tokens=8000), long).score == 5


def test_a_validation_error_does_not_echo_the_request(server):
    server.always(Http(422, {"detail": [{"loc": ["body", "query"], "msg": "Field required", "input": "echo"}]}))
    with pytest.raises(JudgeError, match=r"422: Field required \['body', 'query'\]$"):
        ask(server.spec("lmunit"))


def test_a_model_belongs_to_the_open_weights(server):
    with pytest.raises(JudgeError, match="lmunit-open:qwen"):
        make_judge("lmunit:qwen")
