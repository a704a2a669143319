"""Running the commands that measure a judge or a suite."""

import json

from pytest_lmunit.model.files import report_as_json
from tests.support.reports import report


def save(project, *cases, name="run.json", **fields):
    project.write(name, report_as_json(report(*cases, **fields)))
    return name


def as_json(project, *argv, status=0):
    found, out, err = project.command(*argv, "--json", "-")
    assert found == status, out + err
    return json.loads(out)


def printed(project, *argv, status=0):
    """On one line, however it was wrapped."""
    found, out, err = project.command(*argv)
    assert found == status, out + err
    assert "\x1b" not in out + err
    return " ".join((err if status == 2 else out).split())
