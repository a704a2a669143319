import enum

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


@pytest.mark.parametrize(
    "test",
    [
        {"regex": "(a|aa)+$"},
        {"regex": "(a|aa)+$", "negate": True},
        {"json_schema": {"properties": {"name": {"pattern": "(a|aa)+$"}}}},
        {"json_schema": {"additionalProperties": False, "patternProperties": {"(a|aa)+$": {}}}},
        {"json_schema": {"patternProperties": {"(a|aa)+$": {}}}},
        {
            "json_schema": {
                "$schema": "http://json-schema.org/draft-07/schema#",
                "pattern": "(a|aa)+$",
                "properties": {"name": {"$ref": "#"}},
            }
        },
    ],
)
def test_a_pattern_that_backtracks_without_end_is_an_error(monkeypatch, test):
    monkeypatch.setattr("pytest_lmunit.checks.patterns.TIME_LIMIT", 0.05)
    text = "a" * 80 + "!"
    unit = run_check(test, {"name": text, text: 1})
    assert (unit.met, "was stopped after 0.05 seconds" in unit.error) == (None, True)


@pytest.mark.parametrize(
    ("pattern", "matching", "other"),
    [
        (r"(?<year>\d{4})-\k<year>", "2027-2027", "2027-2028"),
        ("x{s}", "x{s}", "y"),
        ("/users/{id}", "/users/{id}", "/users/7"),
        (r"[{]\N{BULLET}a{,2}b{}", "{•aab{}", "{•aaab{}"),
    ],
)
def test_named_groups_match_and_braces_mean_what_they_do_in_re(pattern, matching, other):
    for test, wrap in [({"regex": pattern}, str), ({"json_schema": {"items": {"pattern": pattern}}}, lambda s: [s])]:
        assert (is_met(test, wrap(matching)), is_met(test, wrap(other))) == (True, False)


@pytest.mark.parametrize("pattern", ["a{4000000000}", "((a{100}b){100}){100}"])
def test_a_pattern_that_would_fill_the_memory_is_refused(pattern):
    assert "more than 100,000 repeats" in refusal({"regex": pattern})


def test_text_among_many_combining_marks_is_found():
    assert is_met({"contains": ["café", "naïve"]}, "cafe\u0301 x" + "\u0301\u0323" * 100 + " nai\u0308ve")
