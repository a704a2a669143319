import enum

import pytest

from tests.support.checks import is_met, run_check


class Tone(enum.Enum):
    CALM = "calm"


@pytest.mark.parametrize(
    ("expected", "response", "met"),
    [
        ("Paris", " Paris\n", True),
        ("Paris", "paris", False),
        ("Paris", "Paris, France", False),
        (42, "42", True),
        ("caf\u00e9\r\nau lait", "cafe\u0301\nau lait", True),
        ("007", "7", False),
        ({"a": 1, "b": [True]}, '```json\n{"b": [true], "a": 1.0}\n```', True),
        ({"a": 1}, {"a": 1, "b": 2}, False),
        ('{"a": 1}', {"a": 1}, True),
        ([1, 2], "[2, 1]", False),
    ],
)
def test_the_whole_output(expected, response, met):
    assert is_met({"equals": expected}, response) is met


@pytest.mark.parametrize(
    ("expected", "found", "met"),
    [
        ("TRUE", True, True),
        ("Yes", True, True),
        ("TRUE", False, False),
        ("maybe", False, False),
        ("", False, True),
        (True, "true", False),
        (True, 1, False),
        (0, False, False),
        ("1,200", 1200, True),
        ("0.10", 0.1, True),
        ("50%", 0.5, True),
        ("", 0, False),
        ("12 or 13", 12, False),
        (12, "12", False),
        ("3.10", "3.1", False),
        ("", None, True),
        (None, None, True),
        (None, "", False),
        ("calm", Tone.CALM, True),
        ("a, b", ["a", "b"], True),
        ("a", ["a", "b"], False),
        ("a", {"a": 1}, False),
    ],
)
def test_a_field_is_compared_by_type(expected, found, met):
    assert is_met({"equals": {"var": "v"}, "field": "a"}, {"a": found}, vars={"v": expected}) is met


def test_ignore_case():
    assert is_met({"equals": {"a": ["PARIS"]}, "ignore_case": True}, {"a": ["Paris"]})


def test_a_failure_tells_the_types_apart():
    unit = run_check({"equals": True, "field": "a"}, {"a": "true"})
    assert (unit.text, unit.expected, unit.found) == ("a: equals true", "true", '"true"')
