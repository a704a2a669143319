"""Telling GitHub Actions, when the run is one of its steps."""

import os
from pathlib import Path

import pytest

from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.report import Report
from pytest_lmunit.report.github import annotations, append_job_summary
from pytest_lmunit.run.records import report_path


def tell_github(report: Report, config: pytest.Config) -> None:
    checkout = Path(os.environ.get("GITHUB_WORKSPACE") or config.rootpath)
    lines = annotations(report, report_path(config.rootpath, checkout))
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            append_job_summary(report, Path(summary))
        except ReportError as error:
            lines.append(f"lmunit: {error}")
    terminal = config.pluginmanager.get_plugin("terminalreporter")
    if isinstance(terminal, pytest.TerminalReporter):
        for line in lines:
            terminal.write_line(line)
