import json
from datetime import UTC, datetime

import pytest

from pytest_lmunit.model.report import JudgeResult
from pytest_lmunit.report import OUTPUTS
from tests.support.reports import cases, report, save

SUITE = """
judge: scripted
gates: [{mean_score: 0.9}]
cases:
  - {id: fee, query: Größe?, core: [Five euros.], response: Free., segments: {plan: pro}}
"""


def test_saved_json_gives_the_same_files_as_the_run(project):
    project.write("bot.eval.yaml", SUITE)
    project.run(*(f"--lmunit-{name}=run.{name}" for name in OUTPUTS))
    status, out, _ = project.command("report", "run.json", *(f"--{name}=again/run.{name}" for name in OUTPUTS))
    assert status == 0
    assert "gate failed  mean score 0.20 is under 0.9" in out
    for name in OUTPUTS:
        assert (project.path / f"again/run.{name}").read_bytes() == (project.path / f"run.{name}").read_bytes()


def test_a_dash_prints_the_output_alone(project):
    run = report(*cases("a", 1, 1))
    assert project.command("report", save(run, "run.json"), "--markdown", "-") == (0, OUTPUTS["markdown"](run), "")


def test_annotations_are_printed_for_the_given_rootdir(project):
    _, out, _ = project.command("report", save(report(*cases("a", 1, 1)), "run.json"), "--annotations", "service")
    assert out.splitlines()[-1].startswith("::error file=service/bot.eval.yaml,line=7,")


def test_a_baseline_can_be_applied_after_the_run(project):
    old, new = save(report(*cases("a", 9, 5)), "old.json"), save(report(*cases("a", 9, 4)), "new.json")
    status, out, _ = project.command("report", new, "--baseline", old, "--json", "-")
    assert (status, json.loads(out)["passed"]) == (1, False)
    assert project.command("report", old, "--baseline", new)[0] == 0


def test_a_trend_is_in_order_of_time_and_marks_a_change_of_judge(project):
    paths = []
    for day, score, judge in [(3, 5, "openai"), (1, 3, "local"), (2, 4, "local")]:
        fields = {"created": datetime(2026, 1, day, tzinfo=UTC), "judges": [JudgeResult(backend=judge)]}
        paths.append(save(report(*cases("a", 2, score), versions={"prompt": f"v{day}"}, **fields), f"{day}/run.json"))
    status, out, _ = project.command("report", *paths, "--markdown", "trend.md")
    assert status == 0
    assert [line.split() for line in out.splitlines()[1:4]] == [
        ["1/run", "2026-01-01", "00:00", "failed", "0.60", "prompt=v1"],
        ["2/run", "2026-01-02", "00:00", "passed", "0.80", "+0.20", "prompt=v2"],
        ["3/run", "2026-01-03", "00:00", "passed", "1.00", "new", "judge", "prompt=v3"],
    ]
    assert "| 2/run | 2 | 100% | 0.80 | 0.80 |" in (project.path / "trend.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.json"], "cannot read the report missing.json"),
        (["run.json", "--html", "run.json"], "which is read by this command"),
        (["run.json", "--html", "x", "--csv", "x"], "which is named for two outputs"),
        (["run.json", "--html", "conftest.py/x.html"], "cannot write conftest.py"),
        (["run.json", "--regressions", "conftest.py"], "conftest.py exists"),
        (["run.json", "run.json", "--html", "x"], "--html takes one report"),
    ],
)
def test_a_mistake_is_explained_and_changes_no_file(project, arguments, message):
    save(report(*cases("a", 1, 1)), "run.json")
    before = {path: path.read_bytes() for path in project.path.iterdir() if path.is_file()}
    status, _, err = project.command("report", *arguments)
    assert status == 2
    assert message in err
    assert {path: path.read_bytes() for path in project.path.iterdir() if path.is_file()} == before
