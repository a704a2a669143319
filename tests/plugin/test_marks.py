import pytest


def suite(project, case, top=""):
    project.write("s.eval.yaml", f"judge: scripted\n{top}\ncases:\n- {{id: c, query: q, response: r, {case}}}")


STRICT = "marks: [{xfail: {reason: known, strict: true}}]"


def test_a_case_s_xfail_covers_its_verdict_and_its_own_blocking_tests(project):
    suite(project, f"{STRICT}, core: [{{fact: a =1, blocking: true}}, {{fact: b =5, blocking: true}}, c =1]")
    assert project.outcomes("-o", "xfail_strict=true") == {
        "c[core-1]": "XFAIL",
        "c[core-2]": "PASSED",
        "c[core-3]": "MISSED",
        "c[verdict]": "XFAIL",
    }
    assert (project.report["passed"], project.cases["c"]["xfail"]) == (True, "known")


def test_a_known_regression_may_not_break_a_global_blocking_test(project):
    suite(project, f"{STRICT}, core: [a =1]", "tests: [{regex: r, negate: true}]")
    assert project.outcomes() == {"c[core-1]": "MISSED", "c[checks-1]": "FAILED", "c[verdict]": "FAILED"}
    assert project.outcomes("-k", "verdict") == {"c[verdict]": "FAILED"}


@pytest.mark.parametrize(("score", "outcome"), [(1, "XFAIL"), (3.5, "XFAIL"), (5, "FAILED")])
def test_strict_speaks_up_for_a_clear_pass_only(project, score, outcome):
    suite(project, f"{STRICT}, core: [a ={score}]")
    assert project.outcomes()["c[verdict]"] == outcome


@pytest.mark.parametrize(("other", "verdict"), [(5, "PASSED"), (1, "FAILED")])
def test_an_xfail_unit_test_leaves_the_rest_gating(project, other, verdict):
    suite(project, f"core: [{{fact: a =1, marks: [xfail]}}, b ={other}]")
    outcomes = project.outcomes()
    assert (outcomes["c[core-1]"], outcomes["c[verdict]"]) == ("XFAIL", verdict)


@pytest.mark.parametrize("from_conftest", [False, True])
def test_xfail_never_swallows_a_judge_s_failure(project, from_conftest):
    suite(project, "core: [a =error]", "" if from_conftest else "marks: [xfail]")
    if from_conftest:
        project.conftest("def pytest_itemcollected(item):\n    item.add_marker('xfail')")
    result = project.run()
    result.assert_outcomes(errors=2)
    assert result.ret == 1


def test_a_skipped_case_or_unit_test_is_not_judged(project):
    project.write(
        "s.eval.yaml",
        """
        judge: scripted
        cases:
          - {id: a, query: a, response: r, core: [x =5, {fact: y =1, marks: [skip]}]}
          - {id: b, query: b, response: r, core: [x =1], marks: [{skip: not yet}]}
        """,
    )
    result = project.run("-rs")
    result.assert_outcomes(passed=2, skipped=3)
    result.stdout.fnmatch_lines(["SKIPPED*s.eval.yaml:4: not yet"])
    assert (project.report["usage"]["judge_calls"], project.report["suites"][0]["skipped"]) == (1, ["b"])


def test_own_markers_select_at_every_level(project):
    suite(project, "marks: [case], core: [{fact: a =5, marks: [unit]}, b =5]", "marks: [{suite: {owner: docs}}]")
    project.pytester.makeini("[pytest]\nmarkers =\n  suite\n  case\n  unit")
    counts = [len(project.outcomes("--strict-markers", "-m", name)) for name in ("suite(owner='docs')", "case", "unit")]
    assert counts == [3, 3, 1]


def test_an_unregistered_marker_is_placed_in_the_suite(project):
    suite(project, "marks: [smoek], core: [a =5]")
    project.run().stdout.fnmatch_lines(["*s.eval.yaml:4: PytestUnknownMarkWarning: the marker `smoek`*"])
    project.run("--strict-markers").stdout.fnmatch_lines(["s.eval.yaml:4: the marker `smoek` is not registered*"])


def test_usefixtures(project):
    project.conftest("import pytest\n@pytest.fixture\ndef closed():\n    pytest.skip('closed')")
    suite(project, "marks: [{usefixtures: closed}], core: [a =5]")
    project.run().assert_outcomes(skipped=2)


def test_marks_from_a_conftest_and_the_ini_count_as_the_suite_s_do(project):
    suite(project, "core: [{fact: a =5, marks: [xfail]}]")
    assert (project.run().ret, project.cases["c"]["outcome"]) == (0, "passed")
    assert (project.run("-o", "xfail_strict=true").ret, project.cases["c"]["outcome"]) == (1, "failed")

    suite(project, "core: [a =1]")
    project.conftest("""
        import pytest

        def pytest_itemcollected(item):
            item.add_marker(pytest.mark.xfail("len(os.sep) == 1", reason="from conftest"))
        """)
    assert (project.run().ret, project.cases["c"]["outcome"], project.cases["c"]["xfail"]) == (
        0,
        "xfailed",
        "from conftest",
    )
    assert (project.run("--runxfail").ret, project.cases["c"]["outcome"]) == (1, "failed")
