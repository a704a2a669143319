import csv

import pytest

from tests.support.datasets import error_of, read, rows_of

CLEAN = 'query,gold,response\n"Open, or not?",Open; till 6,"It is ""open"".\nTill 6."\nWhere?,Köln,In Köln\n'
ROWS = [
    {"query": "Open, or not?", "gold": "Open; till 6", "response": 'It is "open".\nTill 6.'},
    {"query": "Where?", "gold": "Köln", "response": "In Köln"},
]
SEMICOLONS = 'Query ;GOLD;Response\nOpen, or not?;"Open; till 6";"It is ""open"".\nTill 6."\nWhere?;Köln;In Köln\n'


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
