"""Every way of running a case must come to the same outcome."""

import json
from random import Random

import pytest

from pytest_lmunit import read_report, run_suite
from pytest_lmunit.report import OUTPUTS, headline
from pytest_lmunit.report.github import annotations
from tests.support.scripted import ScriptedJudge

STRICT = [{"xfail": {"reason": "known", "strict": True}}]
NO_SECRET = {"id": "no-secret", "contains": "secret", "negate": True}


def write(project, *cases, **keys):
    rows = [{"id": f"c{n}", "query": f"q{n}", "response": "r", **case} for n, case in enumerate(cases)]
    return project.write("s.eval.yaml", json.dumps({"judge": "scripted", "cases": rows, **keys}))


def both_reports(project, path):
    """pytest's, whose exit status must agree with it, and `run_suite`'s."""
    status = project.run(path.name).ret
    reports = [read_report(project.path / "last-report.json"), run_suite(path, judge=ScriptedJudge())]
    assert status == (not reports[0].passed)
    return reports


def test_a_strict_xfail_unit_test_that_is_met_fails_its_case(project):
    for report in both_reports(project, write(project, {"core": [{"fact": "a =5", "marks": STRICT}]})):
        assert (report.passed, headline.causes(report)) == (False, ["1 case failed: c0"])
        assert headline.case_reasons(report.cases[0]) == ["core-1 is marked xfail (known) but is met: remove the mark"]


def test_a_known_regression_is_not_called_a_failure(project):
    for report in both_reports(project, write(project, {"core": ["a =1"], "xfail": "known"})):
        assert (report.passed, report.cases[0].outcome, headline.causes(report)) == (True, "xfailed", [])


def test_a_known_regression_that_breaks_a_global_blocking_test_is_named_as_the_cause(project):
    path = write(project, {"core": ["a =1"], "xfail": "known", "response": "a secret"}, tests=[NO_SECRET])
    for report in both_reports(project, path):
        assert (report.passed, report.cases[0].outcome) == (False, "failed")
        assert headline.causes(report) == ["1 case failed: c0"]
        assert annotations(report)[0].startswith("::error ")
        for text in [
            OUTPUTS["markdown"](report),
            OUTPUTS["html"](report),
            OUTPUTS["csv"](report),
            *annotations(report),
        ]:
            assert "its xfail mark does not cover the suite" in text
    project.run().stdout.fnmatch_lines(["why *its xfail mark does not cover*", "s.eval.yaml  1 fail", "  failed *c0"])


def random_case(random):
    def marks():
        return random.choice([[]] * 8 + [["xfail"], ["xfail"], STRICT])

    def fact():
        score = random.choice(["5"] * 12 + ["1", "1", "1", "3.6", "3", "contradicted", "error"])
        return {"fact": f"{random.random()} ={score}", "blocking": random.random() < 0.2, "marks": marks()}

    case = {"core": [fact() for _ in range(random.randint(1, 3))], "marks": random.choice([marks()] * 9 + [["skip"]])}
    return case | {"response": random.choice(["r"] * 7 + ["a secret"])}


@pytest.mark.parametrize("seed", range(30))
def test_pytest_run_suite_and_the_headline_agree(project, seed):
    random = Random(seed)
    gates = random.choice([[], [], {"pass_rate": 0.3}, {"pass_rate": 0.9}, {"mean_score": 0.8}])
    cases = [random_case(random) for _ in range(random.randint(1, 3))]
    reports = both_reports(project, write(project, *cases, tests=[NO_SECRET], gates=gates))
    first, second = ([report.passed, headline.causes(report), *(c.outcome for c in report.cases)] for report in reports)
    assert first == second
    assert reports[0].passed == (not headline.causes(reports[0]))
    assert not any(cause.startswith("No verdict") for cause in headline.causes(reports[0]))


def test_the_fixture_and_each_case_s_items_agree_with_its_outcome(project):
    random = Random(0)
    cases = [random_case(random) for _ in range(150)]
    write(project, *cases)
    project.write(
        "test_inline.py",
        """
        import json, pathlib, pytest

        CASES = json.loads(pathlib.Path("s.eval.yaml").read_text())["cases"]

        @pytest.mark.parametrize("case", CASES, ids=[case.pop("id") for case in CASES])
        def test_check(lmunit, case):
            lmunit.check(**case)
        """,
    )
    words = project.outcomes("--lmunit-judge=scripted")
    red = {name for name, word in words.items() if word in ("FAILED", "ERROR")}
    outcomes = {name: case["outcome"] for name, case in project.cases.items()}
    assert {"passed", "failed", "error", "xfailed", "xpassed"} == set(outcomes.values())
    for name in (f"c{n}" for n in range(len(cases))):
        is_red = outcomes.get(name) in ("failed", "error")
        assert outcomes.get(name) == outcomes.get(f"test_check[{name}]")
        assert (f"{name}[verdict]" in red, f"test_check[{name}]" in red) == (is_red, is_red)
        assert is_red or not any(item.startswith(f"{name}[") for item in red)
