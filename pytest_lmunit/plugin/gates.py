"""Suite gates and the baseline as test reports, so that the terminal, JUnit and the exit status all follow them."""

from typing import Any, Literal

import pytest

from pytest_lmunit.model.report import Report
from pytest_lmunit.report.text import printable


def run_gate_items(report: Report, session: pytest.Session) -> None:
    for gate in report.gates:
        properties = [("lmunit.least", gate.least), ("lmunit.value", gate.value)] if gate.value is not None else []
        _log(session, gate.suite, f"gate[{gate.name}]", (gate.path, gate.line), gate.passed, gate.message, properties)
    if report.baseline:
        _log(session, "lmunit", "baseline", ("lmunit", 1), report.baseline.passed, report.baseline.message, [])


def _log(
    session: pytest.Session,
    parent: str,
    name: str,
    place: tuple[str, int],
    passed: bool | None,
    message: str,
    properties: list[Any],
) -> None:
    node_id, location, message = f"{parent}::{name}", (place[0], place[1] - 1, name), printable(message)
    outcome: Literal["passed", "failed", "skipped"] = "passed" if passed else "skipped" if passed is None else "failed"
    details = {"passed": None, "failed": message, "skipped": (*place, message)}[outcome]
    hook = session.config.hook
    session.testscollected += 1
    hook.pytest_runtest_logstart(nodeid=node_id, location=location)
    for report in [
        pytest.TestReport(node_id, location, {}, "passed", None, "setup"),
        pytest.TestReport(node_id, location, {}, outcome, details, "call"),
        pytest.TestReport(node_id, location, {}, "passed", None, "teardown", user_properties=properties),
    ]:
        hook.pytest_runtest_logreport(report=report)
    hook.pytest_runtest_logfinish(nodeid=node_id, location=location)
