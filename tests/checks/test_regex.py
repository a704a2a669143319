import pytest

from tests.support.checks import is_met, refusal, run_check


@pytest.mark.parametrize(
    ("test", "met"),
    [
        ({"regex": r"#\d+"}, True),
        ({"regex": r"\A#\d+"}, False),
        ({"regex": "order"}, False),
        ({"regex": "order", "ignore_case": True}, True),
    ],
)
def test_it_searches(test, met):
    assert is_met(test, "Order #12 ships.") is met


def test_a_negated_match_is_not_spelt_out():
    unit = run_check({"regex": r"sk-\w{20}", "negate": True}, "Use sk-abcdefghij0123456789 now.")
    assert not unit.met
    assert unit.found == '"sk-a..." (length 23, at character 5)'


@pytest.mark.parametrize("pattern", ["(", "a{99999999999999999999}"])
def test_a_broken_pattern_is_refused(pattern):
    assert "is not a valid regular expression" in refusal({"regex": pattern})
