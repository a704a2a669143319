import pytest

from tests.support.checks import is_met, refusal, run_check


@pytest.mark.parametrize(
    ("text", "words"), [("It's a well-known $1,200.50 fee.", 5), ("- one\n- two — three", 3), ("退款需要 30 天。", 6)]
)
def test_counting(text, words):
    assert is_met({"max_words": words}, text)
    unit = run_check({"max_words": words - 1}, text)
    assert (unit.met, unit.found) == (False, str(words))


def test_a_limit_from_a_spreadsheet():
    assert run_check({"max_words": "1,200"}).expected == "at most 1200"


@pytest.mark.parametrize("limit", [-1, 1.5, "1.5", True, "", "many"])
def test_refusals(limit):
    assert "`max_words` must be" in refusal({"max_words": limit})
