"""Suites that are judged by the loopback server."""

import json
import time


def write_remote_suite(project, server, cases, facts=2, name="s.eval.yaml", judge=None, **keys):
    rows = [
        {"id": f"c{n}", "query": f"{name} {n}", "response": "r", "core": [f"fact {k} =5" for k in range(facts)]}
        for n in range(cases)
    ]
    suite = {"judge": server.spec("openai:m", **judge or {}), "cases": rows, **keys}
    project.write(name, json.dumps(suite))
    return suite


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
