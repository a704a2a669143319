import json
import shutil

from pytest_lmunit.plugin.workers import blocks_of
from tests.support.remote_suite import write_remote_suite
from tests.support.server import error


def comparable(report):
    for case in report["cases"]:
        for attempt in case["attempts"]:
            attempt["seconds"] = None
    for suite in report["suites"]:
        suite["summary"]["trajectory"] = None
    return report | {"created": None, "seconds": None}


def live_suite(project, server, cases):
    project.write(
        "bot.py",
        f"""
        import os

        def answer(query):
            with open({str(project.path / "asked")!r}, "a") as log:
                log.write(query + "\\n")
            return "r"
        """,
    )
    facts = ["a =5", "b =5", "c =1", "d =1"]
    rows = [{"id": f"c{n}", "query": f"q{n}", "core": facts[: n % 4 + 1]} for n in range(cases)]
    rows += [{"id": f"twin{n}", "query": "q0", "response": "r", "core": ["a =5"]} for n in range(4)]
    suite = {"judge": server.spec("openai:m"), "target": "bot:answer", "gates": {"pass_rate": 0.5}, "cases": rows}
    project.write("s.eval.yaml", json.dumps(suite))


def test_a_shuffled_parallel_run_equals_a_serial_one(project, server):
    live_suite(project, server, cases=24)
    project.write("test_plain.py", "def test_plain(): ...")
    serial = project.run("--lmunit-no-cache").parseoutcomes(), comparable(project.report), len(server.requests)
    (project.path / "asked").unlink()
    server.requests.clear()

    result = project.spawn("--lmunit-no-cache", "-n2", "-v", "-p", "randomly")
    assert (result.parseoutcomes(), comparable(project.report), len(server.requests)) == serial
    assert sorted((project.path / "asked").read_text(encoding="utf-8").split()) == sorted(f"q{n}" for n in range(24))
    assert all(any(line.startswith(f"[gw{n}]") and "s.eval" in line for line in result.outlines) for n in range(2))


def test_limits_hold_over_workers_that_share_no_disk(project, server, tmp_path):
    server.latency = 0.1
    write_remote_suite(project, server, cases=16)
    project.run("--lmunit-no-cache", "--lmunit-json=base.json")
    server.requests.clear()
    server.peak = 0
    workers = []
    for name in ("one", "two"):
        shutil.copytree(project.path, tmp_path / name, ignore=shutil.ignore_patterns("*.json"))
        workers.append(f"--tx=popen//chdir={tmp_path / name}")
    project.spawn(
        *workers, "--dist=load", "--lmunit-concurrency=3", "--lmunit-max-calls=25", "--lmunit-baseline=base.json"
    )
    report = project.report
    assert (len(server.requests), server.peak, report["usage"]["judge_calls"], len(report["cases"])) == (25, 3, 25, 16)
    assert report["baseline"]["pairs"] > 0
    assert not list(tmp_path.rglob("*.json"))


def test_a_refused_key_stops_every_worker(project, server):
    server.always(error(401, "wrong key"))
    write_remote_suite(project, server, cases=16, judge={"api_key_env": "PATH"})
    result = project.spawn("-n2", "--lmunit-concurrency=1")
    result.assert_outcomes(errors=48)
    result.stdout.fnmatch_lines(["The same error stopped 47 more items."])
    assert len(server.requests) == 1


def test_a_crashed_worker_does_not_hang_the_rest(project, server):
    server.latency = 0.05
    write_remote_suite(project, server, cases=16)
    project.conftest("""
        import os

        def pytest_runtest_call(item):
            if item.name == "c0[core-1]":
                os._exit(1)
        """)
    project.spawn("-n2", "--lmunit-concurrency=1").assert_outcomes(passed=47, failed=1)


def test_other_tests_are_scheduled_one_by_one(project):
    ids = ["test_a.py::test[1]", "test_a.py::test[2]", *(f"s.eval.yaml::c{n}[{u}]" for n in range(8) for u in "ab")]
    assert blocks_of(ids, 1, project.pytester.parseconfig()) == [0, 1, *[2] * 4, *[6] * 4, *[10] * 4, *[14] * 4]
