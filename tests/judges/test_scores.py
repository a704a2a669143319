import pytest

from pytest_lmunit.model.judgment import JudgeRequest
from pytest_lmunit.model.rubric import Rubric
from tests.support.remote import ask
from tests.support.server import Say, token

OPEN, CLOSE = token('{"score":'), token("}")


def read(server, written, logprobs, request=None):
    server.always(Say({"score": written}, logprobs=logprobs))
    judgment = ask(server.spec("openai:m"), request)
    return pytest.approx(judgment.score), judgment.mode


def test_spellings_of_a_digit_are_merged(server):
    position = token(" 4", {" 4": 0.3, "4": 0.3, "5": 0.1, " 5}": 0.1, "four": 0.2})
    assert read(server, 4, [OPEN, position, CLOSE]) == (4.25, "logprobs")


def test_only_the_scores_own_position_and_the_scales_digits_count(server):
    logprobs = [
        token("```", {"```": 0.5, "1": 0.5}),
        token('<think>{"score":'),
        token("4", {"4": 0.5, "1": 0.5}),
        token('}</think>{"rationale": "'),
        token("4", {"4": 0.5, "2": 0.5}),
        token(' days", "score": '),
        token("4", {"4": 0.3, "6": 0.4, "5": 0.1, "0": 0.1, "45": 0.1}),
        CLOSE,
    ]
    assert read(server, 4, logprobs) == (4.25, "logprobs")


@pytest.mark.parametrize(
    "logprobs",
    [
        None,
        [],
        [OPEN, token("4", {"the": 0.6, "a": 0.3}), CLOSE],
        [OPEN, token("4", {}), CLOSE],
        [OPEN, token("2", {"2": 0.5, "1": 0.5}), CLOSE],
        [token('{"score": 4}', {"1": 0.5})],
        [OPEN, {"token": "4", "logprob": -9999.0, "top_logprobs": [{"token": "4", "logprob": -9999.0}]}],
        [OPEN, {"token": "4", "logprob": None, "top_logprobs": None}],
        ["4"],
    ],
)
def test_without_usable_log_probabilities_the_written_score_stands(server, logprobs):
    assert read(server, 4, logprobs) == (4, "written")


@pytest.mark.parametrize(
    ("ends", "written", "tokens", "expected"),
    [
        ((1, 10), 10, [token("10", {"10": 0.5, "1": 0.5})], (3, "logprobs")),
        ((1, 10), 7, [token("7", {"7": 0.5, "4": 0.5})], (3, "logprobs")),
        ((1, 10), 10, [token("1", {"1": 0.6, "9": 0.4}), token("0")], (5, "written")),
        ((1, 10), 9, [token("9", {"9": 0.6, "1": 0.4})], (1 + 4 * 8 / 9, "written")),
        ((0, 1), 1, [token("1", {"1": 0.75, "0": 0.25})], (4, "logprobs")),
        ((-2, 2), 0, [token("0", {"0": 0.6, "-": 0.4})], (3, "written")),
        ((-2, 2), -1, [token("-"), token("1", {"1": 0.6, "2": 0.4})], (2, "written")),
    ],
)
def test_other_scales_are_mapped_onto_five_points(server, ends, written, tokens, expected):
    request = JudgeRequest("criterion", "q", "r", "Polite?", rubric=Rubric.model_validate(dict.fromkeys(ends, "x")))
    assert read(server, written, [OPEN, *tokens, CLOSE], request) == expected
