"""The walk from labels to a gate in docs/teaching.md, with the real model."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.model
def test_label_then_train_then_gate(project):
    walk = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8").split("\n## ")[1]
    example = ROOT / "example_suites" / "pharmacy"
    shutil.copytree(example, project.path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("judge"))
    project.write("history.eval.yaml", re.search(r"```yaml\n(.*?)```", walk, re.DOTALL)[1])
    label, train, gate = (shlex.split(line)[1:] for line in re.findall(r"^pytest.*", walk, re.MULTILINE))

    project.run(*label).stdout.fnmatch_lines(["*has not been taught this criterion*"])
    status, printed, _ = project.command(*train)
    assert (status, "25 yes and 25 no, on 25 queries" in printed) == (0, True)
    assert (project.run(*gate).ret, project.report["warnings"]) == (0, [])
    assert [case["outcome"] for case in project.report["cases"]] == ["passed", "passed", "xfailed"]
    assert not any(unit["decided_by"] for unit in project.cases["toothache"]["attempts"][0]["units"])
