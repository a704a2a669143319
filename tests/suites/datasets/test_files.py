import csv
import json

import pytest

from pytest_lmunit.model.errors import SuiteError
from tests.support.datasets import SUFFIXES, dump, error_of, read, rows_of, suite_of

CLEAN = 'query,gold,response\n"Open, or not?",Open; till 6,"It is ""open"".\nTill 6."\nWhere?,Köln,In Köln\n'
ROWS = [
    {"query": "Open, or not?", "gold": "Open; till 6", "response": 'It is "open".\nTill 6.'},
    {"query": "Where?", "gold": "Köln", "response": "In Köln"},
]
SEMICOLONS = 'Query ;GOLD;Response\nOpen, or not?;"Open; till 6";"It is ""open"".\nTill 6."\nWhere?;Köln;In Köln\n'

DOCUMENT_ROWS = [
    {"query": "a", "gold": ["b", "c"], "segments": {"tier": "pro"}},
    {"query": "d", "human": ["pass", "fail"]},
]
LINES = "".join(f"{json.dumps(row)}\n" for row in DOCUMENT_ROWS)


def write(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(dump([{"query": name, "gold": "b"}], name.rpartition(".")[2]))


def queries(folder, dataset):
    return [case.query for case in suite_of(folder, dataset).cases]


def test_a_glob_takes_every_type_in_order_but_no_suite_or_lock_file(tmp_path):
    names = sorted(f"rows.{suffix}" for suffix in SUFFIXES)
    write(tmp_path, *names, "~$rows.xlsx", "suite.facts.yml.eval.yml")
    assert queries(tmp_path, "*") == names


def test_a_list_may_mix_paths_globs_and_the_long_form(tmp_path):
    write(tmp_path, "a[1].csv", "more/b.json", "more/c.tsv")
    dataset = ["a[1].csv", "**/*.json", {"path": "more\\c.tsv"}]
    assert queries(tmp_path, dataset) == ["a[1].csv", "more/b.json", "more/c.tsv"]


@pytest.mark.parametrize(
    ("dataset", "message"),
    [
        ("more/row.csv", "no file matches the dataset more/row.csv; did you mean `rows.csv`?"),
        ("*.csv", "no file matches the dataset *.csv"),
        ("more", "is not a file: for a folder, write more/*.csv"),
        ("x" * 5000, "no file matches"),
        ("a\0", "no file matches"),
        ({"path": "more/rows.csv", "encoding": "ansii"}, "must name a text encoding"),
        ({"path": "more/rows.csv", "encoding": "base64"}, "must name a text encoding"),
    ],
    ids=range(7),
)
def test_a_dataset_that_cannot_be_found_is_blamed_on_the_suite(tmp_path, dataset, message):
    write(tmp_path, "more/rows.csv")
    with pytest.raises(SuiteError, match=r"suite\.eval\.yaml:1: ") as raised:
        suite_of(tmp_path, dataset)
    assert message in str(raised.value)


def test_another_type_of_file_is_refused(tmp_path):
    assert "save it as .csv" in error_of(tmp_path / "rows.xls", b"\xd0\xcf")


@pytest.mark.parametrize(("name", "text"), [("r.csv", "query\n"), ("r.csv", ""), ("r.json", "[]"), ("r.yaml", "")])
def test_a_dataset_with_no_rows_is_an_error(tmp_path, name, text):
    assert error_of(tmp_path / name, text) == "1: the dataset has no rows"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rows.csv"


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(CLEAN, id="clean"),
        pytest.param(f"\ufeff{CLEAN}", id="byte-order mark"),
        pytest.param(CLEAN.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(CLEAN.rstrip(), id="no final line break"),
        pytest.param(SEMICOLONS, id="semicolons"),
        pytest.param(f"sep=;\n{SEMICOLONS}", id="sep line"),
        pytest.param(f"Questions, answers, and more\n\n{SEMICOLONS}", id="title"),
        pytest.param(f"Query\n{CLEAN}", id="title that is a header"),
        pytest.param(CLEAN.replace("\nWhere", "\n,,\n\n  \nWhere") + ",,\n", id="empty rows"),
        pytest.param(CLEAN.replace("\nWhere", "\nquery,gold,response\nWhere"), id="repeated headers"),
        pytest.param(CLEAN.replace('."\n', '.",\n').replace("In Köln", "In Köln,"), id="trailing delimiters"),
        pytest.param(
            'query, gold, response\n"Open, or not?", Open; till 6, "It is ""open"".\nTill 6."\nWhere?, Köln, In Köln',
            id="spaces after commas",
        ),
        pytest.param(
            f"\ufeffShop questions;;\r\n;;\r\n{SEMICOLONS};;\n".replace("\r", "").replace("\n", "\r\n"), id="Excel"
        ),
    ],
)
def test_a_file_as_people_save_it_gives_the_rows_of_the_clean_one(path, text):
    assert rows_of(path, text) == ROWS


def test_a_row_is_located_at_the_line_on_which_it_starts(path):
    assert read(path, f"Title\n\n{CLEAN}").lines == [4, 6]


def test_a_full_row_above_the_headers_is_not_passed_over_in_silence(path):
    assert read(path, f"a,b,c\n{CLEAN}").warnings == ["1: this row is not read, since it is above the headers in row 2"]


def test_headers_that_only_columns_names_are_found_under_a_title(path):
    text = "Stand: Mai, Juni\n\nFrage;Antwort\nWo, bitte, ist es?;Hier\n"
    columns = {"query": "Frage", "gold": "Antwort"}
    assert rows_of(path, text, columns=columns) == [{"query": "Wo, bitte, ist es?", "gold": "Hier"}]


def test_a_single_column_is_not_split_at_its_semicolons(path):
    assert rows_of(path, "query\na; b\nc|d\n") == [{"query": "a; b"}, {"query": "c|d"}]


@pytest.mark.parametrize("cell", ["N/A", "007", "TRUE", "3.10", "1e5", "null", "12:30", " a ", "x" * 200_000], ids=len)
def test_a_cell_stays_its_text(path, cell):
    assert rows_of(path, f"query,gold,response\n{cell},{cell},{cell}") == [dict.fromkeys(ROWS[0], cell)]


def test_the_csv_modules_own_limit_is_left_as_it_was(path):
    before = csv.field_size_limit()
    rows_of(path, CLEAN)
    assert csv.field_size_limit() == before


@pytest.mark.parametrize("row", ["Red, or blue?,Red,x", "Red, or blue?,Red,"])
def test_a_row_with_more_cells_than_headers_is_an_error_and_the_rest_are_read(path, row):
    reading = read(path, f"query,gold,xfail\na,b,\n{row}\nc,d,\n")
    assert reading.lines == [2, 4]
    assert reading.errors[0].startswith("3: this row has 4 cells, but there are 3 headers")


def test_a_row_may_leave_out_its_last_cells(path):
    assert rows_of(path, "query,gold,xfail,vars.n\na,b\n") == [{"query": "a", "gold": "b", "vars": {"n": ""}}]


@pytest.mark.parametrize(("row", "cause"), [('"Why,b', "is never closed"), ('"Hi" he said,b', "goes on after")])
def test_a_stray_quote_swallows_no_rows(path, row, cause):
    assert error_of(path, f"query,gold\na,b\n{row}\nc,d\n").startswith(f'3: a cell that starts with " {cause}')


def test_a_file_that_is_not_utf8_says_how_to_save_it_or_name_its_encoding(path):
    error = error_of(path, CLEAN.encode("cp1252"))
    assert error.startswith("4: is not UTF-8 text: save it as UTF-8")
    assert "`encoding`" in error


@pytest.mark.parametrize(("saved", "named"), [("cp1252", "cp1252"), ("utf-16", "utf-16"), ("utf-8-sig", "utf-8")])
def test_a_named_encoding_is_used(path, saved, named):
    assert rows_of(path, CLEAN.encode(saved), encoding=named) == ROWS


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rows.jsonl", LINES),
        ("rows.jsonl", "\ufeff\r\n" + LINES.replace("\n", "\r\n\r\n")),
        ("rows.jsonl", json.dumps(DOCUMENT_ROWS, indent=2)),
        ("rows.jsonl", LINES.replace("\n", "\r")),
        ("rows.json", LINES),
        ("rows.json", json.dumps(DOCUMENT_ROWS)),
        ("rows.json", json.dumps({"data": DOCUMENT_ROWS}, indent=2)),
        ("rows.yaml", json.dumps(DOCUMENT_ROWS)),
        ("rows.YML", json.dumps({"cases": DOCUMENT_ROWS})),
    ],
)
def test_rows_in_our_own_format_load_as_they_are(tmp_path, name, text):
    reading = read(tmp_path / name, text)
    assert (reading.rows, reading.errors, reading.warnings) == (DOCUMENT_ROWS, [], [])


def test_braces_in_a_text_do_not_pass_for_the_next_row(tmp_path):
    assert rows_of(tmp_path / "r.json", '{"cases": [{"query": "{a} {b}"}]}') == [{"query": "{a} {b}"}]


def test_a_line_separator_inside_a_json_line_is_text(tmp_path):
    assert rows_of(tmp_path / "r.jsonl", '{"query": "a\u2028b\x85c"}') == [{"query": "a\u2028b\x85c"}]


def test_each_row_of_a_json_array_has_its_own_line(tmp_path):
    assert read(tmp_path / "r.json", json.dumps({"cases": DOCUMENT_ROWS}, indent=1)).lines == [3, 13]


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
