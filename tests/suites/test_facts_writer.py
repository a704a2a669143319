import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_lmunit.model.errors import SuiteError
from pytest_lmunit.suites.facts_file import FactsKey
from pytest_lmunit.suites.facts_writer import FactsWriter
from pytest_lmunit.suites.unit_tests import read_expectation

A, B, C = (FactsKey(name, "gold") for name in "abc")
DRAFT = {"core": ["A fact."], "relevant": []}
EDITED = """\
# Ours.
version: 1
entries:
  # About a.
  - query: a
    gold: gold
    core:
      - |
        Kept   # as it is

        - really
      # - Dropped.

  # About b.
  -
    query: 'b'
    gold: gold
    core: [B.]  # Short.

# The end.
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "shop.facts.yaml"


@pytest.mark.parametrize(
    "text",
    [
        EDITED,
        EDITED.rstrip(),
        "\ufeff" + EDITED.replace("\n", "\r\n"),
        EDITED.replace("\n  ", "\n"),
        EDITED.replace("\n  ", "\n    "),
        "# Nothing yet; version: later.\n",
        "version: 1\nentries:\n",
        "",
    ],
)
def test_adding_leaves_every_byte_that_was_there(path, text):
    path.write_bytes(text.encode())
    FactsWriter(path).add({C: DRAFT}, "m")
    assert path.read_bytes().startswith(text.encode())
    assert path.read_bytes().count(b"\r") in (0, path.read_bytes().count(b"\n"))
    assert [test.data for test in FactsWriter(path).entries[C].tests] == ["A fact."]


def test_an_empty_list_is_opened(path):
    path.write_bytes(b"version: 1\nentries: []  # None yet.\n")
    FactsWriter(path).add({C: DRAFT}, "m")
    assert list(FactsWriter(path).entries) == [C]
    assert b"# None yet." in path.read_bytes()


@pytest.mark.parametrize("text", ["version: 1\nentries: [{query: a}]\n", "entries:\n- query: a\nversion: 1\n"])
def test_a_layout_that_cannot_be_added_to_is_refused_and_left_alone(path, text):
    path.write_bytes(text.encode())
    with pytest.raises(SuiteError, match="write `entries:` last"):
        FactsWriter(path).check_layout()
    assert path.read_bytes() == text.encode()
    assert list(path.parent.iterdir()) == [path]


def test_the_order_does_not_depend_on_when_saves_happened(path):
    writer = FactsWriter(path)
    writer.add({B: DRAFT}, "m")
    writer.add({A: DRAFT, B: DRAFT, C: DRAFT}, "m")
    assert list(FactsWriter(path).entries) == [A, B, C]


def test_an_edit_between_two_saves_is_kept(path):
    writer = FactsWriter(path)
    writer.add({A: DRAFT}, "m")
    path.write_bytes(path.read_bytes().replace(b"A fact.", b"Mine."))
    writer.add({A: DRAFT, B: DRAFT}, "m")
    assert [entry.tests[0].data for entry in FactsWriter(path).entries.values()] == ["Mine.", "A fact."]


@pytest.mark.parametrize(
    ("key", "start", "end"), [(A, "  # About a.", "\n  # About b."), (B, "\n  # About b.", "\n# The end.")]
)
def test_an_entry_is_removed_with_its_own_comments_only(path, key, start, end):
    path.write_bytes(EDITED.encode())
    FactsWriter(path).remove([key])
    assert path.read_bytes().decode() == EDITED[: EDITED.index(start)] + EDITED[EDITED.index(end) :]


TRICKY = [
    "No",
    "null",
    "~",
    "3.10",
    "007",
    "1e3",
    "- a",
    "a: b",
    "a #b",
    "{var: x}",
    "*a",
    "'",
    "\x1b",
    "退款",
    "\ud83d",
]
texts = st.lists(st.sampled_from(TRICKY) | st.text(max_size=8), min_size=1, max_size=3).map("\n".join).filter(str.split)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(query=texts, gold=texts, fact=texts)
def test_any_text_comes_back(tmp_path_factory, query, gold, fact):
    path, key = tmp_path_factory.mktemp("facts") / "f.yaml", FactsKey.of(query, gold)
    fact = FactsKey.of(fact, None).query
    FactsWriter(path).add({key: {"core": [fact]}}, "m")
    assert read_expectation(FactsWriter(path).entries[key].tests[0], {}).fact == (fact,)
