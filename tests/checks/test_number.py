import pytest

from tests.support.checks import is_met, refusal, run_check


@pytest.mark.parametrize(
    ("expected", "matching", "other"),
    [
        (1200, ["1,200", "It is $1,200.00.", "1.2k", "twelve hundred", "**1200**"], ["12000", "-1200", "1.200"]),
        ("12%", ["12 percent", "0.12", "12", "12."], ["12 days", "0.12%", "12 of them"]),
        (0.12, ["0.120", "12%"], ["12"]),
        ("$1.5 million", ["1,500,000", "USD 1.5m"], ["€1.5 million", "$1.5"]),
        (-3, ["It fell to -3 today", "−3"], ["3", "2-3"]),
        (0, ["0", "zero"], ["none that I know of"]),
        (36, ["The answer is [36]", "[36]"], ["It was long ago [36]."]),
        (2, ["There are 2."], ["1. Wash\n2. Dry", "As stated [2].", "In Q2"]),
        (1e-07, ["0.0000001"], ["0"]),
    ],
)
def test_spellings(expected, matching, other):
    assert [text for text in matching + other if is_met({"number": expected}, text)] == matching


@pytest.mark.parametrize(
    ("test", "inside", "outside"),
    [
        ({"number": 0.3, "tolerance": 0.1}, "0.4", "0.401"),
        ({"number": "12%", "tolerance": "0.5%"}, "0.115", "12.6%"),
        ({"number": -200, "relative_tolerance": 0.01}, "-202", "-203"),
        ({"number": "1,000", "relative_tolerance": "1%", "tolerance": 5}, "990", "989"),
        ({"number": 7, "which": "last"}, "3 and 4 make 7", "7 less 4 is 3"),
        ({"number": 7, "which": "first"}, "7 less 4 is 3", "3 and 4 make 7"),
    ],
)
def test_options(test, inside, outside):
    assert is_met(test, inside)
    assert not is_met(test, outside)


@pytest.mark.parametrize("found", [True, None, [1], "many"])
def test_a_field_that_is_no_number_fails_either_way(found):
    for negate in (False, True):
        assert not is_met({"number": 1, "field": "a", "negate": negate}, {"a": found})


def test_a_failure_lists_the_numbers_that_were_there():
    unit = run_check({"number": "1,200", "tolerance": 5}, "It is $1,300 for 3 seats.")
    assert (unit.expected, unit.found) == ("1,200 within 5", "$1,300; 3")


@pytest.mark.parametrize(
    ("test", "message"),
    [
        ({"number": "N/A"}, "must be one number"),
        ({"number": "3-4"}, "must be one number"),
        ({"number": True}, "must be one number"),
        ({"number": ""}, "is empty"),
        ({"number": 1, "tolerance": -1}, "at least 0"),
        ({"number": 100, "tolerance": "5%"}, "use `relative_tolerance`"),
        ({"number": 100, "relative_tolerance": 5}, "from 0 to 1"),
    ],
)
def test_refusals(test, message):
    assert message in refusal(test)


def test_brackets_that_name_a_passage_are_a_citation():
    assert not is_met({"number": 2}, "My source is [2].", context=["One.", "Two."])
