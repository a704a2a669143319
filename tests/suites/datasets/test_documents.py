import json

import pytest

from tests.support.datasets import error_of, read, rows_of, suite_of

ROWS = [{"query": "a", "gold": ["b", "c"], "segments": {"tier": "pro"}}, {"query": "d", "human": ["pass", "fail"]}]
LINES = "".join(f"{json.dumps(row)}\n" for row in ROWS)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rows.jsonl", LINES),
        ("rows.jsonl", "\ufeff\r\n" + LINES.replace("\n", "\r\n\r\n")),
        ("rows.jsonl", json.dumps(ROWS, indent=2)),
        ("rows.jsonl", LINES.replace("\n", "\r")),
        ("rows.json", LINES),
        ("rows.json", json.dumps(ROWS)),
        ("rows.json", json.dumps({"data": ROWS}, indent=2)),
        ("rows.yaml", json.dumps(ROWS)),
        ("rows.YML", json.dumps({"cases": ROWS})),
    ],
)
def test_rows_in_our_own_format_load_as_they_are(tmp_path, name, text):
    reading = read(tmp_path / name, text)
    assert (reading.rows, reading.errors, reading.warnings) == (ROWS, [], [])


def test_braces_in_a_text_do_not_pass_for_the_next_row(tmp_path):
    assert rows_of(tmp_path / "r.json", '{"cases": [{"query": "{a} {b}"}]}') == [{"query": "{a} {b}"}]


def test_a_line_separator_inside_a_json_line_is_text(tmp_path):
    assert rows_of(tmp_path / "r.jsonl", '{"query": "a\u2028b\x85c"}') == [{"query": "a\u2028b\x85c"}]


def test_each_row_of_a_json_array_has_its_own_line(tmp_path):
    assert read(tmp_path / "r.json", json.dumps({"cases": ROWS}, indent=1)).lines == [3, 13]


def test_a_fault_in_a_yaml_row_points_at_its_key(tmp_path):
    (tmp_path / "r.yaml").write_text("- question: a\n  gold: b\n  repeats: 0\n", encoding="utf-8")
    with pytest.raises(Exception, match=r"r\.yaml:3: `repeats` must be from 1"):
        suite_of(tmp_path, "r.yaml")


@pytest.mark.parametrize("number", ["42", "3.10", "1e5", "-0", "0.1", "true", "1" * 5000], ids=len)
def test_a_json_number_as_a_gold_answer_is_the_text_that_was_typed(tmp_path, number):
    (tmp_path / "r.jsonl").write_text(f'{{"query": "a", "gold": {number}}}', encoding="utf-8")
    assert suite_of(tmp_path, "r.jsonl").cases[0].gold == number


def test_null_and_nan_are_missing_but_an_empty_response_is_a_response(tmp_path):
    text = '{"query": "a", "gold": NaN, "context": null, "id": "", "response": ""}'
    assert rows_of(tmp_path / "r.jsonl", text) == [{"query": "a", "response": ""}]


def test_every_bad_line_is_named_and_the_rest_are_read(tmp_path):
    lines = ['{"query": "a"}', '{"query": "b",', "[1]", '{"query": "c", "query": "d"}', r'{"query": "\ud83d"}']
    reading = read(tmp_path / "r.jsonl", "\n".join([*lines, r'{"query": "\ud83d\ude00 \\ud83d"}']))
    assert reading.rows == [{"query": "a"}, {"query": "😀 \\ud83d"}]
    starts = ["2: not valid JSON", "3: a row must be a mapping", "4: duplicate key `query`", r"5: \ud83d is half"]
    assert all(error.startswith(start) for error, start in zip(sorted(reading.errors), starts, strict=True))


def test_broken_json_names_its_line(tmp_path):
    assert error_of(tmp_path / "r.json", '[\n{"query": "a"}\n{"query": "b"}]').startswith("3: not valid JSON")


def test_columns_in_place_of_rows_are_refused(tmp_path):
    assert "must be a list of rows" in error_of(tmp_path / "r.json", '{"query": {"0": "a"}, "gold": {"0": "b"}}')


def test_what_stands_beside_the_rows_is_said_not_to_be_read(tmp_path):
    reading = read(tmp_path / "r.yaml", "threshold: 0.9\nx-anchors: [a]\ncases: [{query: a}]")
    assert reading.warnings == ["1: only the rows are read, not `threshold`"]
