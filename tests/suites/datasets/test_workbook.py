import io
import zipfile
from datetime import date, datetime, time

import pytest

from tests.support.datasets import error_of, read, rows_of, workbook


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rows.xlsx"


def with_gold(value, pattern="General"):
    def edit(book):
        book.active["B2"].number_format = pattern

    return workbook([["query", "gold"], ["a", value]], edit)


def rewritten(content, old, new):
    """For what a spreadsheet program writes and openpyxl cannot."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(buffer, "w") as copy:
        parts = {name: source.read(name) for name in source.namelist()}
        assert any(old in part for part in parts.values())
        for name, part in parts.items():
            copy.writestr(name, part.replace(old, new))
    return buffer.getvalue()


def test_a_table_may_stand_anywhere_under_a_title(path):
    grid = [["Questions"], [], [None, "Query ", "Gold"], [None, "a", "b"], [], [None, "c", "d"]]
    reading = read(path, workbook(grid))
    assert reading == ([{"query": "a", "gold": "b"}, {"query": "c", "gold": "d"}], [4, 6], [], [])


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (42, "General", "42"),
        (42.0, "General", "42"),
        (0.1 + 0.2, "General", "0.3"),
        (0.00001, "General", "0.00001"),
        (3.1, "0.00", "3.10"),
        (2.5, "0", "3"),
        (3.1, "0.##", "3.1"),
        (7, "000", "007"),
        (0.12, "0%", "12%"),
        (0.075, "0.0%", "7.5%"),
        (12, '0"%"', "12%"),
        (-1200.5, '"$"#,##0.00', "-$1,200.50"),
        (1200, '_("$"* #,##0_);_("$"* \\(#,##0\\)', "$1,200"),
        (1200, "#,##0.00\\ [$€-407]", "1,200.00 €"),
        (30, '0" days"', "30 days"),
        (1500, "0.00E+00", "1500"),
        (True, "General", "TRUE"),
        ("007", "@", "007"),
        ("a_x000D_\nb_x1234_", "General", "a\r\nb_x1234_"),
    ],
)
def test_a_cell_is_read_as_it_is_shown(path, value, pattern, shown):
    assert read(path, with_gold(value, pattern)) == ([{"query": "a", "gold": shown}], [2], [], [])


@pytest.mark.parametrize(
    ("value", "pattern", "text"),
    [
        (date(2025, 3, 4), "mm-dd-yy", "2025-03-04"),
        (datetime(2025, 3, 4, 9, 30), "m/d/yy h:mm", "2025-03-04 09:30"),
        (time(12, 30), "h:mm", "12:30"),
    ],
)
def test_a_date_is_read_in_iso_form_with_a_warning(path, value, pattern, text):
    reading = read(path, with_gold(value, pattern))
    assert reading.rows[0]["gold"] == text
    assert reading.warnings[0].startswith(f"2: the cell under `gold` holds a date or time, which is read as {text}")


def test_a_formula_is_read_by_its_saved_result(path):
    content = with_gold("=6*7")
    assert "2: the cell under `gold` holds a formula with no saved result" in error_of(path, content)
    assert rows_of(path, rewritten(content, b"<v />", b"<v>42</v>")) == [{"query": "a", "gold": "42"}]
    assert rows_of(path, rewritten(content, b'r="B2"', b'r="B2" t="str"')) == [{"query": "a"}]


def test_an_error_cell_matters_only_in_a_column_that_is_used(path):
    assert error_of(path, with_gold("#REF!")) == "2: the cell under `gold` holds the spreadsheet error #REF!"
    assert rows_of(path, workbook([["query", "check"], ["a", "#REF!"]])) == [{"query": "a"}]


def test_a_merged_cell_counts_for_each_of_its_rows(path):
    grid = [["Title"], ["segments.topic", "query"], ["billing", "a"], [None, "b"], [None, "c"]]
    content = workbook(grid, lambda book: [book.active.merge_cells(cells) for cells in ("A1:B1", "A3:A4")])
    assert [row.get("segments") for row in rows_of(path, content)] == [{"topic": "billing"}, {"topic": "billing"}, None]


def test_a_wrong_recorded_size_drops_no_row(path):
    content = rewritten(workbook([["query"], ["a"], ["b"]]), b'ref="A1:A3"', b'ref="A1:A2"')
    assert len(rows_of(path, content)) == 2


def test_the_first_visible_sheet_is_read_unless_one_is_named(path):
    def add_sheets(book):
        book.create_sheet("Lists", 0).sheet_state = "hidden"
        for row in (["query"], ["second"]):
            (book["Round 2"] if "Round 2" in book else book.create_sheet("Round 2")).append(row)

    reading = read(path, workbook([["query"], ["first"]], add_sheets))
    assert reading.rows == [{"query": "first"}]
    assert reading.warnings[0].startswith("1: only `Sheet` is read")
    assert read(path, sheet="round 2") == ([{"query": "second"}], [2], [], [])
    assert error_of(path, sheet="3") == "1: has no sheet `3`; its sheets are `Lists`, `Sheet`, `Round 2`"


def test_a_file_that_is_no_workbook_is_refused(path):
    assert "is not a readable xlsx workbook" in error_of(path, "query\na\n")
