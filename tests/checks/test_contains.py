import pytest

from tests.support.checks import is_met, refusal, run_check

TEXT = "Die Straße is 30 days away [1]."


@pytest.mark.parametrize(
    ("test", "met"),
    [
        ({"contains": "30 days"}, True),
        ({"contains": 30}, True),
        ({"contains": "30 Days"}, False),
        ({"contains": "STRASSE", "ignore_case": True}, True),
        ({"contains": ["days", "weeks"]}, False),
        ({"contains": ["days", "weeks"], "match": "any"}, True),
        ({"contains": '["days", "away"]'}, True),
        ({"contains": ['["days", "away"]']}, False),
        ({"contains": "[30]"}, False),
        ({"contains": ["days", "weeks"], "negate": True}, False),
        ({"contains": ["days", "weeks"], "negate": True, "match": "all"}, True),
        ({"contains": ["months", "weeks"], "negate": True}, True),
    ],
    ids=str,
)
def test_text(test, met):
    assert is_met(test, TEXT) is met


def test_accents_match_however_they_are_composed():
    assert is_met({"contains": "cafe\u0301"}, "Un caf\u00e9.")


def test_null_holds_no_text():
    assert not is_met({"contains": "null", "field": "a"}, {"a": None})


def test_a_list_holds_whole_items():
    response = {"tags": ["refunded", 7]}
    assert not is_met({"contains": "refund", "field": "tags"}, response)
    assert is_met({"contains": ["refunded", 7], "field": "tags"}, response)


def test_structured_output_does_not_hide_text_behind_escapes():
    assert not is_met({"contains": 'say "no"', "negate": True}, {"reply": ['We say "no".']})


def test_a_failure_names_what_is_absent():
    unit = run_check({"contains": ["days", "weeks"]}, "30 days")
    assert (unit.expected, unit.found) == ('all of "days", "weeks"', 'no "weeks" in "30 days"')


@pytest.mark.parametrize("empty", ["", " ", [], None])
def test_nothing_to_look_for_is_refused(empty):
    assert "is empty" in refusal({"contains": empty})
