"""What one case's text or code can do to the log, to the report and to the other cases."""

import json
import os
import threading

import pytest

from tests.support.server import Say

COMMAND = "known\n::error::forged"


def write_suite(project, bot, *cases, **keys):
    project.write("bot.py", bot)
    cases = [{"id": case["query"], "tests": [{"contains": "fine"}], **case} for case in cases]
    project.write("s.eval.yaml", json.dumps({"target": "bot:answer", "cases": cases, **keys}))


@pytest.mark.parametrize("capture", ["fd", "no"])
def test_no_users_text_becomes_a_workflow_command(project, monkeypatch, capture):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    bot = f"""
        import logging, sys, pytest

        def answer(query):
            print({COMMAND!r})
            print({COMMAND!r}, file=sys.stderr)
            logging.warning({COMMAND!r})
            return pytest.skip({COMMAND!r}) if query == "skips" else query
    """
    unit = {"contains": "fine", "marks": [{"xfail": COMMAND}]}
    write_suite(
        project,
        bot,
        {"query": "xfails", "xfail": COMMAND},
        {"query": "fine", "xfail": COMMAND},
        {"query": "unit", "tests": [unit]},
        {"query": "strict-fine", "marks": [{"xfail": {"reason": COMMAND, "strict": True}}]},
        {"query": "skipped", "marks": [{"skip": COMMAND}]},
        {"query": "skips"},
        {"query": "fails"},
    )
    result = project.spawn("-rA", "-vv", f"--capture={capture}")
    lines = [line.strip() for line in [*result.outlines, *result.errlines] if "forged" in line]
    assert len(lines) > 6
    assert [line for line in lines if line.startswith("::error::")] == []


@pytest.mark.parametrize("args", [[], ["-n1"]], ids=["alone", "xdist"])
def test_half_a_surrogate_pair_errors_only_its_case(project, args):
    bot = r"""
        def answer(query):
            print("cut \ud83d")
            if query == "raises":
                raise ValueError("cut \ud83d")
            return "fine"

        def check(response):
            return False, "cut \ud83d"
    """
    write_suite(
        project, bot, {"query": "raises"}, {"query": "reason", "tests": [{"python": "bot:check"}]}, {"query": "ok"}
    )
    result = project.spawn("--junitxml=junit.xml", "--lmunit-markdown=comment.md", *args)
    assert result.ret == 1
    assert {name: case["verdict"] for name, case in project.cases.items()} == {
        "raises": "error",
        "reason": "fail",
        "ok": "pass",
    }
    assert "ValueError: cut" in project.cases["raises"]["attempts"][0]["error"]


def test_an_exit_in_an_async_targets_subtask_errors_only_its_case(project):
    bot = """
        import asyncio, sys

        async def work(query):
            return sys.exit(3) if query == "exits" else "fine"

        async def answer(query):
            return await asyncio.create_task(work(query))
    """
    target = {"use": "bot:answer", "concurrency": 1, "timeout": 20}
    write_suite(project, bot, {"query": "exits"}, {"query": "later"}, target=target)
    project.run()
    assert "SystemExit: 3" in project.cases["exits"]["attempts"][0]["error"]
    assert project.cases["later"]["verdict"] == "pass"


def test_a_chat_target_waits_its_turn_at_a_server_with_one_slot(project, server):
    free_at = 0

    def respond(request):
        nonlocal free_at
        free_at = max(free_at, request.time) + 0.1
        return Say("fine", delay=free_at - request.time)

    server.respond = respond
    write_suite(project, "", *({"query": f"q{n}"} for n in range(20)), target=server.spec("openai:m", timeout=0.8))
    assert project.run().ret == 0


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_report_is_written_through_a_pipe_or_a_device(project):
    write_suite(project, "", {"query": "a", "response": "fine"})
    pipe, received = project.path / "pipe", []
    os.mkfifo(pipe)
    reader = threading.Thread(target=lambda: received.append(pipe.read_bytes()), daemon=True)
    reader.start()
    result = project.spawn("--lmunit-json=pipe", "--lmunit-markdown=/dev/stdout", "-q")
    reader.join(20)
    assert (result.ret, pipe.is_fifo(), json.loads(received[0])["passed"]) == (0, True, True)
    assert "## " in result.stdout.str()


def test_the_documented_hook_leaves_properties_out_of_junit(project):
    write_suite(project, "", {"query": "a", "response": "fine"})
    project.run("--junitxml=junit.xml")
    assert project.junit()["a[verdict]"].find("properties") is not None
    project.conftest("""
        import pytest

        @pytest.hookimpl(tryfirst=True)
        def pytest_runtest_logreport(report):
            report.user_properties.clear()
    """)
    project.run("--junitxml=junit.xml")
    assert [case.find("properties") for case in project.junit().values()] == [None, None]
