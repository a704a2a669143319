import pytest

from pytest_lmunit.model.errors import Location, Problems, SuiteError
from pytest_lmunit.suites.loader import load_suite
from pytest_lmunit.suites.reading import locate
from pytest_lmunit.suites.yaml_reader import read_yaml


@pytest.fixture
def read(tmp_path):
    def read(text):
        read.path.write_bytes(text.encode())
        problems = Problems()
        data = read_yaml(read.path, problems)
        problems.raise_errors()
        read.warnings = [f"{warning.location.line}: {warning.message}" for warning in problems.warnings]
        return data

    read.path = tmp_path / "suite.eval.yaml"
    return read


@pytest.mark.parametrize("text", ["No", "off", "3.10", "007", "12:30", "1_000", "2025-01-02", "0x1F", "1e5", ".inf"])
def test_a_scalar_that_json_would_respell_stays_text(read, text):
    assert read(f"a: {text}") == {"a": text}


def test_json_scalars_are_typed_unless_they_are_quoted_or_keys(read):
    assert read("1: [1, 0.5, true, null, '1', !!str 2]\ntrue:") == {"1": [1, 0.5, True, None, "1", "2"], "true": None}


def test_anchors_and_merge_keys_work(read):
    data = read("a: &a {x: 1, y: 2}\nb: &b {y: 3, z: &z 4}\nc: {x: 0, <<: [*a, *b], w: *z}")
    assert data["c"] == {"x": 0, "y": 2, "z": 4, "w": 4}


@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
def test_every_entry_knows_its_line(read, line_break):
    data = read("\ufeff---\n# é\na:\n  - b\n  - c: |\n      x\n    d: e\n".replace("\n", line_break))
    assert data["a"][1]["c"] == "x\n"
    keys = [("a",), ("a", 1), ("a", 1, "d"), ("a", 1, "absent")]
    assert [locate(data, Location(read.path), *path).line for path in keys] == [3, 5, 7, 5]


@pytest.mark.parametrize("before", ["", "q: Café 😀 中文\r\n"])
@pytest.mark.parametrize("line", ["gold: Order #123 ships", "gold: #123 ships", "gold: Order  #123 ships"])
def test_text_lost_to_a_comment_is_warned_of(read, before, line):
    read(f"a: b\n{before}{line}\nc: d\n")
    [warning] = read.warnings
    assert warning.startswith(f"{3 if before else 2}: YAML reads '#123 ships' as a comment")


def test_an_ordinary_comment_is_not_warned_of(read):
    read("a: b # why\nc: 'd' #why\ne: #why\n  - f\n#why\ng: true #why\n")
    assert read.warnings == []


def test_a_number_split_by_a_list_is_warned_of(read):
    assert read("core: [It costs 1,200 euros]\nsizes: [1,200]")["core"] == ["It costs 1", "200 euros"]
    [warning] = read.warnings
    assert warning.startswith("1: YAML ends 'It costs 1' at the comma")


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("a: 1\nb: 2\na: 3", 3, "duplicate key `a` (first on line 1)"),
        ("a: 1\nb: Note: this", 2, "put the whole text in quotes"),
        ('a: 1\nb: "Hi" he said\nc: 1', 2, "put the whole text in quotes"),
        ("a: 1\nb: 'open\nc: 1\n", 2, "not valid YAML"),
        ('a: 1\nb: "\\d+"', 2, "single quotes"),
        ("```yaml\na: 1\n```", 1, "Remove the Markdown code fence"),
        ("a:\xa01\nb: 2", 2, "a no-break space"),
        ("a:\n\t- b", 2, "Indent with spaces"),
        ("a:\n  b: 1\n c: 2", 3, "Check the indentation"),
        ("a: 1\nb: {{name}}", 2, "must be put in quotes"),
        ("a: 1\nb: *bold*", 2, "quotes"),
        ("a: &a [*a]", 1, "names no finished anchor"),
        ("a: !!python/object/apply:os.getcwd []", 1, "is not supported"),
        ("a: é\nb: \x1b[0m", 2, "control character U+001B"),
        ("a: 1\n---\nb: 2", 3, "a second YAML document"),
        ("<<: 1", 1, "`<<` takes a mapping"),
    ],
)
def test_a_mistake_is_named_with_its_line(read, text, line, message):
    with pytest.raises(SuiteError) as raised:
        read(text)
    [problem] = raised.value.problems
    assert problem.location.line == line
    assert message in problem.message


def test_a_fact_that_yaml_reads_as_a_mapping_gets_the_advice_to_quote_it(read):
    read("cases:\n- query: a\n  response: b\n  core:\n  - Mentions: the fee\n")
    with pytest.raises(SuiteError, match=r':5: .*put it in quotes: "Mentions: the fee"'):
        load_suite(read.path)
