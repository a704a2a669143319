"""How quickly these are refused is measured by benchmarks/loading.py."""

import io
import zipfile

import pytest

from pytest_lmunit.suites import reading
from tests.support.datasets import error_of, rows_of


def nested(depth):
    return "[" * depth + "]" * depth


@pytest.mark.parametrize("suffix", ["json", "jsonl", "yaml"])
def test_nesting_is_limited(tmp_path, suffix):
    path = tmp_path / f"rows.{suffix}"
    assert rows_of(path, f'[{{"query": "a", "response": {nested(reading.MAX_DEPTH - 2)}}}]')
    for depth in (reading.MAX_DEPTH - 1, 50_000):
        assert error_of(path, f'[{{"query": "a",\n"response": {nested(depth)}}}]') == f"2: {reading.TOO_DEEP}"


@pytest.mark.parametrize("inside", [nested(50_000), "-" * 50_000 + "1", "(" * 50_000], ids=["list", "sign", "tuple"])
@pytest.mark.parametrize("quote", ["'", '""'])
def test_nesting_in_a_cell_is_refused_too(tmp_path, quote, inside):
    assert error_of(tmp_path / "rows.csv", f'query,core\na,"[{quote}b{quote}, {inside}]"').startswith("2: ")


def test_brackets_in_text_are_not_nesting(tmp_path):
    assert rows_of(tmp_path / "rows.json", f'[{{"query": "\\"{nested(1000)}"}}]')


def test_aliases_cannot_get_round_the_limit_on_nesting(tmp_path):
    text = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100))
    assert error_of(tmp_path / "rows.yaml", text).endswith(reading.TOO_DEEP)


@pytest.mark.parametrize("pair", ["[*a{0}, *a{0}]", "{{<<: [*a{0}, *a{0}]}}"])
def test_aliases_that_double_are_refused(tmp_path, pair):
    text = "a0: &a0 {x: y}\n" + "".join(f"a{n + 1}: &a{n + 1} {pair.format(n)}\n" for n in range(40))
    assert error_of(tmp_path / "rows.yaml", text).endswith(reading.TOO_MANY_ALIASES)


@pytest.mark.parametrize(
    ("suffix", "text"), [("csv", "query\n{}"), ("jsonl", '\n{{"query": "{}"}}'), ("yaml", "\n- query: {}")]
)
def test_the_length_of_a_value_is_limited(tmp_path, suffix, text):
    longest = "x" * reading.MAX_FIELD_CHARACTERS
    assert rows_of(tmp_path / f"rows.{suffix}", text.format(longest))[0]["query"] == longest
    assert error_of(tmp_path / f"rows.{suffix}", text.format(f"{longest}x")) == f"2: {reading.FIELD_TOO_LONG}"


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_the_size_of_a_file_is_limited(tmp_path, suffix):
    path = tmp_path / f"rows.{suffix}"
    with path.open("wb") as file:
        file.truncate(reading.MAX_FILE_BYTES + 1)
    assert error_of(path) == f"1: {reading.FILE_TOO_LARGE}"
    path.unlink()


def test_a_workbook_is_limited_by_its_unpacked_size(tmp_path):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("sheet.xml", "")
        archive.infolist()[0].file_size = reading.MAX_FILE_BYTES + 1
    assert error_of(tmp_path / "rows.xlsx", buffer.getvalue()) == f"1: {reading.FILE_TOO_LARGE} once unpacked"
