import asyncio
import json
from functools import partial

import pytest

import pytest_lmunit
from pytest_lmunit import JudgeIdentity, Judgment, SuiteError, evaluate, run_suite
from tests.support.scripted import ScriptedJudge


def test_evaluate():
    result = evaluate("q", "r", core=["a =5", "b =4", "c =3"], relevant=["d =5", "e =1"], judge=ScriptedJudge())
    assert (result.passed, result.score, [unit.id for unit in result.units if not unit.met]) == (
        True,
        0.75,
        ["core-3", "relevant-2"],
    )


def test_evaluate_inside_a_running_loop():
    async def notebook():
        return evaluate("q", "r", core=["a =5"], judge=ScriptedJudge())

    assert asyncio.run(notebook()).verdict == "pass"


@pytest.mark.parametrize(
    "reply", [5, None, Judgment.model_construct(score=45), Judgment.model_construct(score=float("nan"))]
)
def test_a_judge_s_bad_reply_is_no_score(reply):
    class Judge:
        identity = JudgeIdentity(backend="mine")

        def judge(self, request):
            return reply

    result = evaluate("q", "r", core=[{"fact": "a", "negate": True}], judge=Judge())
    assert (result.verdict, bool(result), result.score) == ("error", False, None)


def test_a_judge_whose_task_is_cancelled_does_not_hang_the_run():
    class Judge:
        identity = JudgeIdentity(backend="mine")

        async def judge(self, request):
            asyncio.current_task().cancel()
            await asyncio.sleep(1)

    assert "cancelled" in evaluate("q", "r", core=["a"], judge=Judge()).reasons[0]


def test_wrong_arguments_name_the_caller():
    with pytest.raises(SuiteError, match=r"test_api.py:\d+: `threshold` must be from 0 to 1"):
        evaluate("q", "r", gold="g", threshold=70)


@pytest.mark.parametrize(
    ("top", "extra", "passed"),
    [
        ("", "", False),
        ("", "xfail: known", True),
        ("", "marks: [skip]", True),
        ("marks: [{xfail: {strict: true}}]", "", False),
        ("gates: {pass_rate: 0.5}", "", True),
        ("gates: {pass_rate: 0.6}", "", False),
        ("tests: [{contains: good}]", "xfail: known", False),
    ],
)
def test_run_suite_passes_when_pytest_would(project, top, extra, passed):
    cases = f"[{{query: a, response: good, core: [x =5]}}, {{query: b, response: bad, core: [x =1], {extra}}}]"
    path = project.write("s.eval.yaml", f"{top}\ncases: {cases}")
    assert run_suite(path, judge=ScriptedJudge()).passed == passed
    assert (project.run("--lmunit-judge=scripted").ret == 0) == passed


def test_every_export_exists():
    assert all(getattr(pytest_lmunit, name).__name__ == name for name in pytest_lmunit.__all__)


def test_a_report_is_read_from_a_path_given_as_text(project):
    project.write("s.eval.yaml", "cases: [{id: c, query: q, response: r, tests: [{contains: r}]}]")
    project.run("--lmunit-json=run.json")
    assert [case.id for case in pytest_lmunit.read_report("run.json").cases] == ["c"]


def test_a_target_and_a_check_may_be_the_functions_themselves():
    async def shout(query):
        return query.upper()

    tests = [lambda response: response.isupper(), {"python": lambda response: (False, "too loud"), "weight": 2}]
    result = pytest_lmunit.evaluate("hi", target=shout, tests=tests)
    assert [(unit.met, unit.rationale) for unit in result.units] == [(True, None), (False, "too loud")]
    assert json.loads(result.model_dump_json())["target"].endswith("<locals>.shout")


def test_two_functions_of_one_name_are_not_mistaken_for_each_other(project):
    code = """
        def test_it(lmunit):
            for word in ("one", "two"):
                lmunit.check("q", target=lambda: word, tests=[{"equals": word}, lambda response: response == word])
        """
    project.write("test_it.py", code)
    project.spawn("-n1").assert_outcomes(passed=1)


def test_a_suite_takes_a_function_as_its_target(project):
    suite = project.write("s.eval.yaml", "cases: [{turns: [a, b], tests: [{contains: b!}]}]")
    report = pytest_lmunit.run_suite(suite, target=partial(lambda query, end: query + end, end="!"))
    assert report.passed
