"""The commands judge as the project's test runs do."""

import json

SUITE = """
    cases:
      - {id: a, query: "How long?", core: [It lasts 30 days. =4], response: It lasts 30 days.}
"""


def audit(project, *argv):
    return json.loads(project.command("audit", *argv, "--json")[1])


def test_audit_takes_the_inis_settings_and_the_conftests_judge(project):
    project.write("pytest.ini", "[pytest]\nlmunit_judge = scripted\nlmunit_threshold = 0.9\n")
    project.write("evals/s.eval.yaml", SUITE)
    problems = {finding["kind"]: finding["problem"] for finding in audit(project, "evals")["findings"]}
    assert problems["gold_fails"].endswith("the score 0.80 is under the threshold 0.90")


def test_a_command_in_a_subfolder_shares_the_runs_cache(project, monkeypatch):
    project.write("pytest.ini", "[pytest]\nlmunit_judge = scripted\ncache_dir = build/cache\n")
    project.write("evals/s.eval.yaml", SUITE.replace("response: It lasts 30 days.", "response: It lasts 30 days. =4"))
    project.run().assert_outcomes(passed=2)
    monkeypatch.chdir("evals")
    assert audit(project, ".")["usage"]["cache_hits"] == 1
    assert [path.name for path in (project.path / "evals").iterdir()] == ["s.eval.yaml"]


def test_decompose_takes_the_inis_judge(project, server):
    project.write("pytest.ini", f"[pytest]\nlmunit_judge = {json.dumps(server.spec('openai:m', max_retries=0))}\n")
    project.write("s.eval.yaml", "cases: [{query: Why, gold: It rained.}]")
    project.command("decompose", "s.eval.yaml")
    assert [request.body["model"] for request in server.requests] == ["m"]


def test_a_faulty_configuration_is_unusable_input(project):
    project.write("pytest.ini", "[pytest]\nlmunit_threshold = 7\n")
    project.write("s.eval.yaml", SUITE)
    status, _, errors = project.command("audit", "s.eval.yaml")
    assert status == 2
    assert "`threshold` must be from 0 to 1, not 7" in errors
