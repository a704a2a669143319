import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.errors import SuiteError
from pytest_lmunit.suites.loader import load_suite
from tests.support.datasets import SAMPLES, SUFFIXES, dump, suite_of

quick = settings(max_examples=25, derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)

AWKWARD = [
    "{{x}}",
    "{#",
    "%s",
    "$x",
    "[bold]",
    "<b>",
    "::error::",
    '"',
    "'",
    ",",
    ";",
    "|",
    "\t",
    "\n",
    " ",
    " #",
    ": ",
]
AWKWARD += ["007", "3.10", "No", "null", "=1+1", "#N/A", "\\", "\u2028", "\ufeff", "query", "中文", "😀"]


def texts(suffix):
    # XML cannot hold most control characters, and turns a carriage return into a line feed.
    pieces = st.characters(codec="utf-8", exclude_categories=["Cc", "Cn"] if suffix == "xlsx" else [])
    extra = [] if suffix == "xlsx" else ["\x1b[31m", "\r", "\r\n", "\0", "\x85"]
    return st.lists(pieces | st.sampled_from(AWKWARD + extra), min_size=1, max_size=8).map("".join).filter(str.strip)


@pytest.mark.parametrize("suffix", SUFFIXES)
@quick
@given(data=st.data())
def test_any_text_reaches_the_judge_unchanged(tmp_path, suffix, data):
    query, response, passage, fact = (data.draw(texts(suffix)) for _ in range(4))
    tests = [{"criterion": fact}]
    is_sheet = suffix in ("csv", "tsv", "xlsx")
    row = {"query": query, "response": response, "context": passage, "tests": json.dumps(tests) if is_sheet else tests}
    # A bare line feed shows that the file's line breaks have not all been rewritten.
    (tmp_path / f"rows.{suffix}").write_bytes(dump([row, {**row, "query": "an\nother"}], suffix))
    case = suite_of(tmp_path, f"rows.{suffix}").cases[0]
    [request] = case.tests[0].expectation.requests(case, Answer(case.response, case.context))
    assert (request.query, request.response, request.context, request.test) == (query, response, (passage,), fact)


def loads_or_says_where(load, *files):
    try:
        assert load().cases
    except SuiteError as error:
        problems = error.problems
    else:
        return
    assert problems
    assert all(problem.location.path in files and problem.location.line >= 1 for problem in problems)


@st.composite
def damaged(draw, content):
    noise = st.binary(max_size=4) | st.sampled_from([*(piece.encode() for piece in AWKWARD), b"[", b"{", b"*a", b"&a "])
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(content)))
        content = content[:start] + draw(noise) + content[start + draw(st.integers(0, 20)) :]
    return content


@pytest.mark.parametrize(
    "name", ["deepeval.csv", "deepeval.json", "inspect.jsonl", "pydantic_evals.yaml", "ragas.xlsx"]
)
@quick
@given(data=st.data())
def test_any_bytes_give_cases_or_a_located_error(tmp_path, name, data):
    (tmp_path / name).write_bytes(data.draw(st.binary() | damaged((SAMPLES / name).read_bytes())))
    loads_or_says_where(lambda: suite_of(tmp_path, name), tmp_path / name, tmp_path / "suite.eval.yaml")


SUITE = b"""\
x-shared: &shared {response: "b", segments: {tier: pro}}
tests: [{regex: 'a+', negate: true}]
cases:
  - <<: *shared
    query: |
      a
    core: [c, {fact: d, weight: 2}]
"""


@quick
@given(content=st.binary() | damaged(SUITE))
def test_any_bytes_as_a_suite_give_cases_or_a_located_error(tmp_path, content):
    path = tmp_path / "suite.eval.yaml"
    path.write_bytes(content)
    loads_or_says_where(lambda: load_suite(path), path)


KEYS = """type value name criterion points tags metric weight threshold assert must question context role fact
LLMJudge Contains ToolCorrectness MaxDuration expected_tools contains-any is-json latency factuality assert-set"""
WORDS = st.sampled_from(KEYS.split())
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | WORDS | st.sampled_from(["", "[]", '["a"', "{{question}}"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)
COLUMNS = [
    "query gold core vars vars.a segments segments.a human marks steps xfail id",
    "input name retrieval_context context tools_called expected_tools expectations actual_output",
    "user_input rubrics retrieved_contexts",
    "prompt rubrics example_tags segments",
    "inputs expected_output evaluators tests",
    "vars assert description options",
    "question __expected __metric context",
]


@pytest.mark.parametrize("columns", COLUMNS, ids=lambda columns: columns[:16])
@quick
@given(data=st.data(), suffix=st.sampled_from(["json", "csv"]))
def test_any_values_under_known_columns_give_cases_or_a_located_error(tmp_path, columns, data, suffix):
    row = {column: data.draw(VALUES) for column in columns.split()}
    if suffix == "csv":
        row = {column: value if isinstance(value, str) else json.dumps(value) for column, value in row.items()}
    path = tmp_path / f"rows.{suffix}"
    path.write_bytes(dump([row], suffix))
    loads_or_says_where(lambda: suite_of(tmp_path, path.name), path)
