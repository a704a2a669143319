"""Follows docs/tutorial.md: saves its files, makes its edit, runs its commands and looks for the quoted output."""

import re
import shlex
import subprocess
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[1] / "docs" / "tutorial.md"
BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.DOTALL | re.MULTILINE)


def without_scores(text):
    """The last digit of a score differs between processors."""
    return re.sub(r"\d\.\d+", "SCORE", text)


def run(project, command):
    program, *args = shlex.split(command)
    if program == "pytest-lmunit":
        return project.command(*args)[:2]
    if program == "pytest":
        result = project.run(*args)
        return result.ret, result.stdout.str()
    assert program == "git"
    result = subprocess.run(["git", *args], cwd=project.path, capture_output=True, text=True, check=False)
    return result.returncode, result.stdout


def follow(project, console):
    """Yields each command's exit status. In the output that follows a command, `...` stands for lines left out."""
    for step in re.split(r"^\$ ", console, flags=re.MULTILINE)[1:]:
        command, _, quoted = step.partition("\n")
        status, output = run(project, command)
        for passage in quoted.split("...\n"):
            assert without_scores(passage) in without_scores(output), command
        yield status


@pytest.mark.model
def test_tutorial_goes_from_green_to_red_and_back(project):
    (project.path / "conftest.py").unlink()
    for command in ("git init", "git config user.name test", "git config user.email test@example.com"):
        assert run(project, command)[0] == 0

    statuses = []
    for language, name, text in BLOCK.findall(PAGE.read_text(encoding="utf-8")):
        if language == "console":
            statuses += follow(project, text)
        elif language == "diff":
            before = (project.path / name).read_text(encoding="utf-8")
            project.write(name, before.replace(text.removeprefix("-"), ""))
        elif name:
            project.write(name, text)

    *green, red = statuses
    assert set(green) == {0}
    assert red == 1

    assert run(project, "git ls-files --error-unmatch questions.baseline.yaml")[0] == 0
    assert run(project, "git restore questions_target.py")[0] == 0
    assert project.run().ret == 0
