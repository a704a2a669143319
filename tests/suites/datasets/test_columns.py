import pytest

from pytest_lmunit.model.errors import SuiteError
from tests.support.datasets import error_of, read, rows_of, suite_of, written_tests


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rows.csv"


def test_columns_maps_any_headers(path):
    columns = {"query": "asked", "core": ["Fact 1", "Fact 2"], "segments.tier": "Plan", "vars.n": "N", "response": None}
    reading = read(path, "Asked ,Fact 1,Fact 2,Plan,N,response\na,b,c,pro,007,old\nd,,e,,,\n", columns=columns)
    assert reading.rows == [
        {"query": "a", "core": ["b", "c"], "segments": {"tier": "pro"}, "vars": {"n": "007"}},
        {"query": "d", "core": ["e"], "vars": {"n": ""}},
    ]


def test_a_mapped_column_loses_its_own_meaning_unless_it_is_the_query(path):
    columns = {"id": "query", "gold": "response"}
    assert rows_of(path, "query,response\na,b\n", columns=columns) == [{"id": "a", "query": "a", "gold": "b"}]


def test_a_segment_or_var_keeps_its_capitals_unless_the_whole_header_has_them(path):
    [row] = rows_of(path, "QUERY,SEGMENTS.TIER,vars.orderId\na,b,c\n")
    assert row == {"query": "a", "segments": {"tier": "b"}, "vars": {"orderId": "c"}}


def test_columns_reaches_into_nested_values(tmp_path):
    columns = {"segments.topic": "meta.topic"}
    rows = rows_of(tmp_path / "r.jsonl", '{"query": "a", "meta": {"topic": "b"}}\n{"query": "c"}', columns=columns)
    assert rows == [{"query": "a", "segments": {"topic": "b"}}, {"query": "c"}]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"gld": "Right"}, "unknown key `gld`; did you mean `gold`?"),
        ({"Right": "gold"}, "the case key comes first: write `gold: Right`"),
        ({"gold": "Rihgt"}, "names `Rihgt`, which this file does not have; did you mean `Right`?"),
        ({"query": ["query", "Right"]}, "`query` takes one header"),
        ({"target": "Right"}, "a dataset holds data only"),
    ],
)
def test_a_mistake_in_columns_is_named(path, columns, message):
    assert message in error_of(path, "query,Right\na,b\n", columns=columns)


def test_unused_columns_are_listed_once(path):
    reading = read(path, "query,Notes,score,empty,respnse,\n" + "a,b,c,,d,e\n" * 3)
    assert reading.warnings == [
        "1: columns not used: `Notes`, `score`, `respnse`, `unnamed 6`. `columns` can map them. "
        "For `respnse`, did you mean `response`?"
    ]


@pytest.mark.parametrize(("key", "meant"), [("relevent", "relevant"), ("glod", "gold"), ("test", "tests")])
def test_a_misspelt_key_is_an_error_at_its_row(tmp_path, key, meant):
    text = f'{{"query": "a", "{meant}": "b"}}\n{{"query": "c", "{key}": "d"}}'
    assert error_of(tmp_path / "r.jsonl", text) == f"2: unknown key `{key}`; did you mean `{meant}`?"


@pytest.mark.parametrize("key", ["score", "code", "goal", "idx", "relevance", "response_a", "text"])
def test_a_key_of_the_users_own_is_not_taken_for_a_misspelling(tmp_path, key):
    reading = read(tmp_path / "r.jsonl", f'{{"query": "a", "{key}": "b"}}')
    assert (reading.errors, len(reading.warnings)) == ([], 1)


@pytest.mark.parametrize(
    ("headers", "key"),
    [
        ("question,answer,ground_truth", "response"),
        ("question,answer,contexts", "response"),
        ("question,answer,response", "gold"),
        ("query,answer,gold", "response"),
    ],
)
def test_the_other_columns_settle_what_answer_means(path, headers, key):
    assert rows_of(path, f"{headers}\na,THIS,b\n")[0][key] == "THIS"


@pytest.mark.parametrize(
    ("headers", "message"),
    [
        ("Question,Answer", "`columns: {gold: Answer}` or `columns: {response: Answer}`"),
        ("question,answer,context", "`answer` could be the right answer or the model's"),
        ("question,prompt", "`question`, `prompt` could each be the `query`"),
        ("query,gold,gold", "two columns have the header `gold`"),
        ("Frage,Antwort", "no column holds the `query`, among `Frage`, `Antwort`"),
        ("qurey,gold", "for `qurey`, did you mean `query`?"),
        ("query,target", "a dataset holds data only"),
        ("query,judge", "a dataset holds data only"),
    ],
)
def test_what_the_headers_do_not_settle_is_asked_once(path, headers, message):
    row = ",".join("x" for _ in headers.split(","))
    assert message in error_of(path, f"{headers}\n{row}\n{row}\n")


def test_columns_settles_answer(path):
    assert rows_of(path, "Question,Answer\na,b\n", columns={"gold": "Answer"}) == [{"query": "a", "gold": "b"}]


def test_a_global_test_that_reads_answer_settles_it(path):
    assert read(path, "question,answer\na,b\n", {"var_names": ["answer"]}).rows == [
        {"query": "a", "vars": {"answer": "b"}}
    ]


def test_extra_keys_are_passed_through(path):
    options = {"extra_keys": ("response_a", "preferred"), "needs_query": False}
    reading = read(path, "id,Response A,Winner\n1,a,b\n", options, columns={"preferred": "Winner"})
    assert reading == ([{"id": "1", "response_a": "a", "preferred": "b"}], [2], [], [])


def test_a_column_that_a_global_test_reads_becomes_a_var_and_no_other_does(path):
    path.write_text("query,Order ID,notes\na,007,b\n", encoding="utf-8")
    [case] = suite_of(path.parent, path.name, tests=[{"equals": {"var": "order_id"}}]).cases
    assert (case.vars, written_tests(case)) == ({"order_id": "007"}, [{"equals": "007"}])


def test_a_row_cannot_name_code(path):
    path.write_text('query,tests\na,"[{""python"": ""os:getcwd""}]"\n', encoding="utf-8")
    with pytest.raises(SuiteError, match=r"rows\.csv:2: a dataset holds data only"):
        suite_of(path.parent, path.name)
