import pytest

from pytest_lmunit.model.errors import SuiteError
from tests.support.datasets import SUFFIXES, dump, error_of, suite_of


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
