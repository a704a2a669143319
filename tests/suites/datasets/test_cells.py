import pytest

from tests.support.datasets import dump, read, suite_of

TABLE = "| plan | days |\n|---|---|\n| pro | 30 |"


def reading(tmp_path, key, cell):
    return read(tmp_path / "r.csv", dump([{"query": "q", key: cell}], "csv"))


@pytest.mark.parametrize(
    ("key", "cell", "value"),
    [
        ("core", "One, two; three.\n\n Four. ", ["One, two; three.", "Four."]),
        ("core", '["a\\nb", {"fact": "c", "weight": 2}]', ["a\nb", {"fact": "c", "weight": 2}]),
        ("core", "- a\n- b", ["a", "b"]),
        ("core", "1. a\n2. b", ["a", "b"]),
        ("core", "-5 is the low\n[1] says so", ["-5 is the low", "[1] says so"]),
        ("tests", '{"contains": "a"}', [{"contains": "a"}]),
        ("context", TABLE, TABLE),
        ("context", "One line.\nAnother | line.", "One line.\nAnother | line."),
        ("context", '["a", {"id": "b", "text": "c"}]', ["a", {"id": "b", "text": "c"}]),
        ("context", "['a', \"it's\", 'C:\\docs']", ["a", "it's", "C:\\docs"]),
        ("context", "['a' 'b'\n 'c']", ["a", "b", "c"]),
        ("context", "[1] A source. [2] Another.", "[1] A source. [2] Another."),
        ("gold", "First line.\nSecond line.", "First line.\nSecond line."),
        ("gold", '["NYC", "New York"]', ["NYC", "New York"]),
        ("gold", "[1, 2, 3]", "[1, 2, 3]"),
        ("gold", "[]", "[]"),
        ("query", '[{"role": "user", "content": "a"}]', [{"role": "user", "content": "a"}]),
        ("query", '["a", "b"]', '["a", "b"]'),
        ("response", '{"total": 3.10}', '{"total": 3.10}'),
        ("response", '[{"a": 1, "a": 2}]', '[{"a": 1, "a": 2}]'),
        ("response", "[{'role': 'assistant', 'content': None}]", [{"role": "assistant", "content": None}]),
        ("human", "pass", "pass"),
        ("human", "pass, fail", ["pass", "fail"]),
        ("human", "[4, 5]", ["4", "5"]),
        ("human", "4,5", "4,5"),
        ("marks", "smoke\nslow", ["smoke", "slow"]),
        ("id", " 007 ", "007"),
        ("segments", '{"tier": "pro"}', {"tier": "pro"}),
    ],
)
def test_a_cell_is_a_list_only_under_a_key_that_calls_for_one(tmp_path, key, cell, value):
    assert reading(tmp_path, key, cell).rows[0][key] == value


@pytest.mark.parametrize("cell", ['["a", "b"', "[“a”, “b”]", "['a', print(1)]"])
def test_a_broken_list_is_not_taken_for_one_entry(tmp_path, cell):
    [error] = reading(tmp_path, "core", cell).errors
    assert error.startswith("2: the cell")
    assert "starts like JSON but is not valid" in error


def test_a_threshold_may_have_a_decimal_comma_or_be_a_percentage(tmp_path):
    (tmp_path / "r.csv").write_text("query;gold;threshold\na;b;0,85\nc;d;85 %", encoding="utf-8")
    assert [case.settings.threshold for case in suite_of(tmp_path, "r.csv").cases] == [0.85, 0.85]


def test_a_blank_cell_gives_no_key_except_for_a_var(tmp_path):
    row = {
        "query": "q",
        **dict.fromkeys(["id", "gold", "response", "core", "segments.a", "threshold"], " "),
        "vars.B": "",
    }
    assert read(tmp_path / "r.csv", dump([row], "csv")).rows == [{"query": "q", "vars": {"B": ""}}]
