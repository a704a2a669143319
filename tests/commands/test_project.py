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


def test_a_command_leaves_alone_what_addopts_is_about(project, monkeypatch):
    options = "--cov=. --lmunit-baseline=absent.json --lmunit-offline --lmunit-json=out/r.json"
    project.write("pytest.ini", f"[pytest]\nlmunit_judge = scripted\nlog_file = run.log\naddopts = {options}\n")
    monkeypatch.setenv("PYTEST_ADDOPTS", "--cov=.")
    kept = [project.write(name, "of the last run") for name in (".coverage", "run.log")]
    project.write("s.eval.yaml", SUITE)
    assert audit(project, "s.eval.yaml")["errors"] == []
    assert [path.read_text(encoding="utf-8") for path in kept] == ["of the last run"] * 2
    assert not (project.path / "out").exists()


def test_a_conftest_beside_the_rows_may_print_and_set_its_judge_up(project):
    project.write("pytest.ini", "[pytest]\nlmunit_judge = ours\n")
    project.write(
        "evals/conftest.py",
        """
        from tests.support import scripted
        print("loading")

        def pytest_configure(config):
            config.make_judge = scripted.pytest_lmunit_judge

        def pytest_lmunit_judge(spec, config):
            return config.make_judge(spec.model_copy(update={"use": "scripted"}))
        """,
    )
    project.write("evals/p.csv", "query,gold,response_a,response_b\nWhy?,It rained.,Rain.,Sun.\n")
    assert json.loads(project.command("pairwise", "evals/p.csv", "--json")[1])["judges"] == ["scripted"]


def test_audits_limit_on_calls_beats_the_inis(project):
    project.write("pytest.ini", "[pytest]\nlmunit_judge = scripted\nlmunit_max_calls = 1\n")
    project.write("s.eval.yaml", SUITE)
    assert "That is over --max-calls" in project.command("audit", "s.eval.yaml")[2]
    assert audit(project, "s.eval.yaml", "--max-calls", 100)["errors"] == []


def test_a_faulty_configuration_is_unusable_input(project):
    project.write("pytest.ini", "[pytest]\nlmunit_threshold = 7\n")
    project.write("s.eval.yaml", SUITE)
    status, _, errors = project.command("audit", "s.eval.yaml")
    assert status == 2
    assert "`threshold` must be from 0 to 1, not 7" in errors
