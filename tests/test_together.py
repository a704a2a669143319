"""Features, and other plugins, in combination."""

import json

import pytest

from tests.support.remote_suite import write_remote_suite


def test_repeats_under_xdist_against_a_baseline(project):
    project.write(
        "bot.py",
        """
        from collections import Counter

        asked = Counter()

        def answer(query, vars):
            asked[query] += 1
            return "wrong" if vars["model"] == "flaky" and asked[query] == 2 else "right"
        """,
    )
    cases = [{"id": f"c{n}", "query": f"q{n}", "core": ["right"]} for n in range(12)]
    settings = {"judge": "scripted", "target": "bot:answer", "repeats": 3, "min_passes": 2}
    project.write("s.eval.yaml", json.dumps(settings | {"cases": cases}))
    assert project.run("--lmunit-var=model=steady", "--lmunit-json=main.json").ret == 0

    result = project.spawn("-n2", "--lmunit-var=model=flaky", "--lmunit-baseline=main.json")
    result.assert_outcomes(passed=24, failed=1)
    report = project.report
    assert [case["reliability"]["passes"] for case in report["cases"]] == [2] * 12
    assert (report["baseline"]["passed"], len(report["baseline"]["regressed"])) == (False, 12)
    assert "attempts passed" in result.stdout.str()


def test_xfail_with_a_gate_and_last_failed(project):
    def write(blocking):
        cases = [
            {"id": "good", "query": "a", "response": "r", "core": ["a =5"]},
            {"id": "known", "query": "b", "response": "r", "core": ["a =1"], "xfail": "known"},
            {"id": "new", "query": "c", "response": "r", "core": [{"fact": f"a ={blocking}", "blocking": True}]},
        ]
        project.write("s.eval.yaml", json.dumps({"judge": "scripted", "gates": {"pass_rate": 1}, "cases": cases}))

    write(blocking=1)
    assert project.outcomes()["gate[pass_rate]"] == "FAILED"
    write(blocking=5)
    # The failed gate has all its verdicts run again.
    passed = dict.fromkeys(["good[verdict]", "new[core-1]", "new[verdict]", "gate[pass_rate]"], "PASSED")
    assert project.outcomes("--lf") == passed | {"known[verdict]": "XFAIL"}
    assert project.outcomes()["gate[pass_rate]"] == "PASSED"


def test_a_dataset_with_a_facts_file_offline(project, server):
    project.write("rows.csv", "Question,Gold,Response\nq,The gold.,r\n")
    project.write("s.facts.yaml", "version: 1\nentries:\n- {query: q, gold: The gold., core: [a =5, b =4]}")
    project.write("s.eval.yaml", json.dumps({"judge": server.spec("openai:m"), "dataset": "rows.csv"}))
    project.run()
    online = project.report["cases"]
    project.run("--lmunit-offline").assert_outcomes(passed=3)
    assert (project.report["cases"], online[0]["score"], len(server.requests)) == (online, 0.9, 2)


@pytest.mark.parametrize("mode", ["strict", "auto"])
def test_beside_asyncio_randomly_cov_and_timeout(project, server, mode):
    project.write(
        "bot.py", "import asyncio\n\nasync def answer(query):\n    await asyncio.sleep(0)\n    return query\n"
    )
    suite = write_remote_suite(project, server, cases=6, target="bot:answer", marks=[{"timeout": 120}])
    for case in suite["cases"]:
        del case["response"]
    project.write("s.eval.yaml", json.dumps(suite))
    project.write(
        "test_async.py",
        """
        import pytest

        @pytest.mark.asyncio
        async def test_in_a_loop(lmunit):
            lmunit.check("q", "r", core=["a =5"], judge="scripted")
        """,
    )
    plugins = [part for name in ("asyncio", "randomly", "pytest_cov", "timeout") for part in ("-p", name)]
    result = project.spawn(*plugins, f"--asyncio-mode={mode}", "--cov=bot", "--strict-markers")
    result.assert_outcomes(passed=19)
    result.stdout.fnmatch_lines(["bot.py * 100%"])
    assert len(server.requests) == 12


def test_pytest_timeout_ends_the_wait_for_a_judge(project, server):
    server.latency = 600
    write_remote_suite(project, server, cases=1, facts=1)
    result = project.run("-p", "timeout", "--timeout=0.5")
    result.assert_outcomes(errors=2)
    assert project.report["passed"] is False
