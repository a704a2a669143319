import json

import pytest

from tests.support.commands import as_json, printed, save
from tests.support.reports import case, cases
from tests.support.server import Say, error, healthy

LLM = ("--judge", "openai:m")


@pytest.fixture
def server(server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
    return server


def rows(project, *pairs, **shared):
    keys = ("response_a", "response_b", "preferred")
    made = [{"query": f"Q{n}?", **dict(zip(keys, pair, strict=False)), **shared} for n, pair in enumerate(pairs)]
    return project.write("pairs.jsonl", "\n".join(map(json.dumps, made))).name


def prefers_longer(request):
    first, second = (len(request.block(f"{name}_response")) for name in ("first", "second"))
    return Say(
        {"rationale": "Fuller.", "winner": "tie" if first == second else "first" if first > second else "second"}
    )


def test_a_judge_that_always_prefers_the_first_is_wholly_unstable(project, server):
    server.always(Say({"rationale": "It came first.", "winner": "first"}))
    path = rows(project, *[("One.", "Two.", "a")] * 4)
    found = as_json(project, "pairwise", path, *LLM)
    assert (found["unstable_rate"], found["a_win_rate"], found["agreement"]["agreed"]) == (1, None, 0)
    text = printed(project, "pairwise", path, *LLM)
    assert "unstable 4 100%" in text
    assert "A first A. It came first. B first B. It came first." in text


def test_wins_agreement_and_the_cache(project, server):
    server.respond = prefers_longer
    pairs = [("long", "x", "a")] * 3 + [("x", "long", "a"), ("x", "y", "tie"), ("same", "same", "b")]
    argv = "pairwise", rows(project, *pairs, gold="Right."), *LLM, "--criterion", "Is it full?"
    found = as_json(project, *argv)
    assert found["counts"] == {"a": 3, "b": 1, "tie": 2, "unstable": 0, "error": 0}
    assert (found["a_win_rate"], found["interval"]["low"]) == pytest.approx((0.75, 0.3006), abs=1e-4)
    assert (found["agreement"]["agreed"], found["decided_agreement"]["labels"]) == (4, 4)
    assert {(x.block("criterion"), x.block("reference")) for x in server.requests} == {("Is it full?", "Right.")}
    assert as_json(project, *argv)["pairs"] == found["pairs"]
    assert len(server.requests) == 10
    assert (project.path / ".pytest_cache" / ".gitignore").exists()
    assert as_json(project, *argv, "--no-cache")["usage"]["judge_calls"] == 10


def test_concurrency(project, server):
    server.respond, server.latency = prefers_longer, 0.02
    as_json(project, "pairwise", rows(project, *[("long", "x")] * 5), *LLM, "--concurrency", "2")
    assert server.peak == 2


def test_a_failed_call_is_no_win(project, server):
    server.respond = lambda request: (
        error(400, "no") if request.block("first_response") == "bad" else prefers_longer(request)
    )
    found = as_json(project, "pairwise", rows(project, ("longer", "bad", "a"), ("x", "long")), *LLM, status=1)
    assert (found["counts"]["error"], found["a_win_rate"], found["agreement"]) == (1, 0, None)


def test_a_refused_key_stops_the_asking(project, server):
    server.always(error(401, "bad key"))
    text = printed(project, "pairwise", rows(project, *[("x", "y")] * 20), *LLM, "--concurrency=1", status=2)
    assert "no pair could be judged" in text
    assert len(server.requests) == 1


def test_an_llm_can_compare_by_scores(project, server):
    server.respond = lambda request: Say({"score": 2}) if request.block("response") == "Poor." else healthy(request)
    path = rows(project, ("Poor.", "Good."), ("Fine.", "Good."), gold="A fact.")
    found = as_json(project, "pairwise", path, *LLM, "--scores")
    assert [(x["winner"], x["score_a"], x["score_b"]) for x in found["pairs"]] == [("b", 0.4, 1), ("tie", 1, 1)]


@pytest.mark.model
def test_the_local_judge_on_a_spreadsheet(project):
    project.write(
        "pairs.csv",
        """
        Query;Gold;Response A;Response B;Preferred
        When do you open?;The shop opens at 9 am.;We sell bread.;The shop opens at 9 am daily.;Response B
        """,
    )
    found = as_json(project, "pairwise", "pairs.csv")
    assert (found["method"], found["pairs"][0]["winner"], found["agreement"]["agreement"]) == ("scores", "b", 1)


def test_two_reports_by_their_stored_scores(project):
    a = save(project, *cases("c", 8, 5), case("close", 4), case("broken", None), case("own", 5), name="old.json")
    b = save(project, *cases("c", 8, 2), case("close", 4.04), case("broken", 5), name="new.json")
    project.write("people.csv", "id,preferred\nc-0,A\nc-1,b\nelse,a\n")
    argv = "pairwise", a, b, "--labels", "people.csv"
    found = as_json(project, *argv, status=1)
    assert found["counts"] == {"a": 8, "b": 0, "tie": 1, "unstable": 0, "error": 1}
    assert (found["agreement"]["agreement"], len(found["warnings"])) == (0.5, 2)
    assert "A wins 100% (68-100%) of 8 pairs with a winner: A is clearly better" in printed(project, *argv, status=1)
    assert as_json(project, *argv, "--margin=0", status=1)["counts"]["b"] == 1


def test_two_reports_of_differently_named_suites_by_preference(project, server):
    server.respond = prefers_longer
    a = save(project, case("c", 5, response="x"), name="a.json")
    b = save(project, case("c", 1, response="longer", suite="other.eval.yaml"), name="b.json")
    assert as_json(project, "pairwise", a, b, *LLM)["pairs"][0]["winner"] == "b"
    assert server.requests[0].block("reference") == "Fact 1."
    assert as_json(project, "pairwise", a, b)["pairs"][0]["winner"] == "a"


def test_reports_that_cannot_be_compared(project):
    a = save(project, case("c", 5), name="a.json", judges=[{"backend": "local"}])
    b = save(project, case("c", 5), name="b.json", judges=[{"backend": "lmunit"}])
    assert "judged differently" in printed(project, "pairwise", a, b, status=2)
    assert "no case in common" in printed(project, "pairwise", a, save(project, case("d", 5)), status=2)
    assert "leave out --criterion" in printed(project, "pairwise", a, a, "--criterion=Short?", status=2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("query,gold,old,new\nQ,G,x,y\n", "no row has a `response_a`"),
        ("query,gold,response_a,response_b\nQ,G,x,y\nR,G,x,\n", "p.csv:3: `response_b` is empty"),
        ("query,gold,response_a,response_b,preferred\nQ,G,x,y,1\n", "p.csv:2: `preferred` must be a, b or tie"),
        ("query,response_a,response_b\nQ,x,y\n", "p.csv:2: nothing to score by"),
    ],
)
def test_unusable_rows(project, text, message):
    project.write("p.csv", text)
    assert message in printed(project, "pairwise", "p.csv", status=2)


def test_rows_cannot_run_code(project):
    path = rows(project, ("x", "y"), tests=[{"python": "checks:mine"}])
    assert "a dataset holds data only" in printed(project, "pairwise", path, status=2)
