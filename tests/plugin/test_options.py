import pytest

SUITE = "cases: [{id: c, query: q, response: r, core: [a =4]}]"


def test_a_project_with_no_suites_is_left_alone(project):
    project.write("conftest.py", "")
    project.write(
        "test_plain.py",
        """
        import sys

        def test_nothing_heavy():
            heavy = ("pydantic", "yaml", "rich", "httpx", "numpy", "sqlite3", "pytest_lmunit.model")
            assert not [name for name in heavy if name in sys.modules]
        """,
    )
    result = project.pytester.runpytest_subprocess("--disable-plugin-autoload", "-plmunit", "-q")
    result.assert_outcomes(passed=1)
    assert "lmunit" not in result.stdout.str()
    assert not list(project.path.rglob("*lmunit*"))


def test_the_plugin_can_be_turned_off(project):
    project.write("conftest.py", "")
    project.write("s.eval.yaml", SUITE)
    assert project.run("-p", "no:lmunit").ret == pytest.ExitCode.NO_TESTS_COLLECTED


def test_ini_keys_rank_below_flags(project):
    project.write("evals/a.cases.yml", SUITE)
    project.pytester.makeini(
        "[pytest]\nlmunit_files = *.cases.yml\nlmunit_judge = scripted\nlmunit_threshold = 0.9\n"
        "lmunit_dimensions = {core: {min: 0.1}}"
    )
    assert project.run().ret == 1
    assert project.run("--lmunit-threshold=0").ret == 0
    assert project.cases["c"]["rules"]["dimensions"]["core"]["min"] == 0.1


@pytest.mark.skipif(pytest.version_tuple < (9,), reason="native TOML came with pytest 9")
def test_a_number_in_native_toml(project):
    project.write("s.eval.yaml", SUITE)
    project.write("pyproject.toml", '[tool.pytest]\nlmunit_judge = "scripted"\nlmunit_threshold = 0.9')
    project.run()
    assert project.cases["c"]["verdict"] == "fail"


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--lmunit-threshold=70", "from 0 to 1"),
        ("--lmunit-concurrency=0", "from 1 to 1024"),
        ("--lmunit-review=maybe", "'pass' or 'fail'"),
        ("--lmunit-var=model", "NAME=VALUE"),
        ("--lmunit-html=s.eval.yaml/report.html", "cannot write"),
        ("--lmunit-markdown=.", "it is a folder"),
        ("--lmunit-baseline=gone.json", "cannot read"),
        ("--lmunit-replay=s.eval.yaml", "not a pytest-lmunit report"),
    ],
)
def test_a_wrong_flag_stops_the_run_before_it_starts(project, flag, message):
    project.write("s.eval.yaml", SUITE)
    result = project.run(flag)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert message in result.stderr.str()


def test_an_unknown_judge(project):
    project.write("s.eval.yaml", SUITE)
    project.run("--lmunit-judge=opnai:m").stdout.fnmatch_lines(["there is no judge `opnai`; did you mean `openai`?"])


def test_every_output_is_written(project):
    project.write("s.eval.yaml", SUITE)
    project.run("--lmunit-judge=scripted", *(f"--lmunit-{name}=out/r.{name}" for name in ("markdown", "html", "csv")))
    texts = [path.read_text(encoding="utf-8") for path in (project.path / "out").iterdir()]
    assert ["s.eval.yaml" in text for text in texts] == [True] * 3


def test_github_actions(project, monkeypatch):
    project.write("evals/s.eval.yaml", "cases:\n- {id: c, query: q, response: '::error::x', core: [a =1]}")
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(project.path.parent))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(project.path / "summary.md"))
    result = project.run("--lmunit-judge=scripted")
    [annotation] = [line for line in result.outlines if line.lstrip().startswith("::")]
    assert annotation.startswith(f"::error file={project.path.name}/evals/s.eval.yaml,line=2,")
    assert "a =1" in (project.path / "summary.md").read_text(encoding="utf-8").replace("\\", "")


def test_a_separate_path_cannot_silently_cost_the_run_its_configuration(project, tmp_path):
    project.write("s.eval.yaml", SUITE)
    project.pytester.makeini("[pytest]\nlmunit_judge = scripted\nlmunit_threshold = 0.9")
    outside = tmp_path / "run.json"
    assert [project.run("--lmunit-json", "run.json").ret for _ in range(2)] == [1, 1]
    assert [project.run(f"--lmunit-json={outside}").ret for _ in range(2)] == [1, 1]
    assert f"write --lmunit-json={outside}" in project.run("--lmunit-json", outside).stderr.str()
