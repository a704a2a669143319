import shutil
from pathlib import Path

import pytest


@pytest.mark.model
def test_the_examples_pass_on_the_embedded_judge_and_show_a_diagnosis(project):
    shutil.copytree(Path(__file__).parents[1] / "example_suites", project.path / "example_suites")
    project.pytester.makeini("[pytest]\nmarkers = smoke")
    result = project.run("--strict-markers", "-Werror")
    assert (result.ret, project.report["warnings"]) == (0, [])
    assert project.cases["enterprise-refund"]["blocking_failures"] == ["exception"]
    result.stdout.fnmatch_lines(["*contradicted:*$0.54*", "*enterprise-refund?exception? (known)"])
