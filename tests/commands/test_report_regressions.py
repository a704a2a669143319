import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pytest_lmunit.commands.report import render_regression_suite
from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.suites.loader import load_suite
from tests.support.reports import case, report, unit

SUITE = r"""
judge: scripted
threshold: 0.9
dimensions: {tone: {min: 0.5}}
tests:
  - {contains: {var: word}}
cases:
  - {id: fine, query: Fine?, core: [Yes.], response: Yes., vars: {word: "Yes"}}
  - id: stored
    query: [{role: user, content: "Order #123?"}]
    context: [plain, {id: doc-7, text: 3.10}]
    core: [No, {fact: [007, seven], id: agent, blocking: true, weight: 2}]
    relevant: [12:30]
    tests:
      - clarity
      - {criterion: Kind? =2, dimension: tone, rubric: {1: rude, 5: kind}}
      - {fact: plain, of: context}
      - {regex: '\d{4}', negate: true}
      - {number: 3.10}
      - {tools: {required: [search]}}
      - {max_steps: 0}
    response: "007\nat 12:30"
    steps: [{tool: search, args: {q: x}}]
    vars: {word: 007}
    segments: {version: 3.10}
  - {id: live, query: Live?, target: "bot:answer", repeats: 2, gold: It is. It was., context: given, vars: {word: x}}
"""


def judged(case):
    units = [[(unit["id"], unit["text"], unit["score"]) for unit in attempt["units"]] for attempt in case["attempts"]]
    return {key: case[key] for key in ("verdict", "score", "reasons", "fingerprint", "segments", "live")}, units


def test_the_failed_cases_fail_again_in_the_same_way(project):
    project.write("bot.py", "def answer(query, context): return 'It is.'")
    project.write("main.eval.yaml", SUITE)
    project.run()
    failed = {name: judged(case) for name, case in project.cases.items() if case["verdict"] == "fail"}
    assert list(failed) == ["stored", "live"]
    assert project.command("report", "last-report.json", "--regressions", "again.eval.yaml")[0] == 0
    project.run("again.eval.yaml")
    assert {name: judged(case) for name, case in project.cases.items()} == failed


@settings(derandomize=True, max_examples=60, deadline=None)
@given(text=st.text(st.characters(exclude_categories=["Cs"])).filter(str.strip))
@example(text="1e+16")
@example(text="null")
@example(text="a\x85b\u2028c")
@example(text=" a: b #c\n\n  - d \n")
def test_text_and_numbers_are_kept_as_they_were(tmp_path_factory, text):
    variables = {text: text, "small": 1e-05, "flag": True}
    path = tmp_path_factory.getbasetemp() / "regressions.eval.yaml"
    failed = case("a", unit(1, text), query=text, response=text, vars=variables)
    path.write_bytes(render_regression_suite(report(failed)).encode())
    [loaded] = load_suite(path).cases
    assert (loaded.query, loaded.response, loaded.tests[0].expectation.fact) == (text, text, (text,))
    assert loaded.vars == variables


def test_the_same_id_in_two_suites_is_told_apart(tmp_path):
    path = tmp_path / "regressions.eval.yaml"
    run = report(case("a", 1, suite="en/faq.eval.yaml"), case("a", 1, suite="de/faq.eval.yaml"), case("b", 1))
    path.write_text(render_regression_suite(run), encoding="utf-8")
    assert [case.id for case in load_suite(path).cases] == ["en/faq/a", "de/faq/a", "b"]


def test_an_error_is_not_a_regression():
    with pytest.raises(ReportError, match="no case in the report failed"):
        render_regression_suite(report(case("a", 5), case("b", None)))
