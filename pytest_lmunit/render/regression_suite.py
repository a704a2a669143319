"""A report's failed cases as a suite of their own."""

import json
import re
from collections import Counter
from pathlib import PurePosixPath
from typing import Any

import yaml

from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.report import CaseResult, Report, UnitResult
from pytest_lmunit.render import headline
from pytest_lmunit.suites.ids import make_selectable

_HEADER = """\
# Cases that failed. Keep this file beside the suite that they came from, so that it finds the same Python modules.
# A report holds only the names of judges and targets: add any other keys that they had, such as `base_url`.
"""


class _Dumper(yaml.SafeDumper):
    """Writes scalars so that the suite reader gives back the same text and the same numbers."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        text = text.encode(errors="replace").decode()
        # Only double quotes can escape a character, and YAML takes some unescaped ones for line breaks.
        style = '"' if not text.replace("\n", "").isprintable() else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def represent_number(self, number: float) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:float", json.dumps(number))

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(float, _Dumper.represent_number)
# JSON's exponents, which are not all numbers to PyYAML.
_Dumper.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(r"-?[\d.]+[eE][-+]?\d+$"), list("-0123456789"))


def render_regression_suite(report: Report) -> str:
    failed = [case for case in report.cases if case.verdict == "fail"]
    if not failed:
        raise ReportError("no case in the report failed, so there is no regression suite to write")
    uses = Counter(case.id for case in failed)
    settings = [_settings(case) for case in failed]
    shared = {key: value for key, value in settings[0].items() if all(own.get(key) == value for own in settings)}
    cases = [
        {"id": case.id if uses[case.id] == 1 else _qualified_id(case), **_content(case)}
        | {key: value for key, value in own.items() if key not in shared}
        for case, own in zip(failed, settings, strict=True)
    ]
    body = yaml.dump(shared | {"cases": cases}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)
    return f"{_HEADER}{body}"


def _qualified_id(case: CaseResult) -> str:
    return make_selectable(f"{PurePosixPath(case.suite).with_suffix('').with_suffix('')}/{case.id}")


def _settings(case: CaseResult) -> dict[str, Any]:
    settings = case.rules.model_dump(mode="json", exclude_defaults=True) | {"judge": case.judge}
    if case.live:
        settings["target"] = case.target
    if len(case.attempts) > 1:
        settings["repeats"] = len(case.attempts)
    else:
        settings.pop("min_passes", None)
    return {key: value for key, value in settings.items() if value is not None}


def _content(case: CaseResult) -> dict[str, Any]:
    """A live case is asked again. Any other keeps its stored answer."""
    answer = None if case.live else headline.worst_attempt(case)
    passages = answer.context if answer else case.context
    sections: dict[str, list[Any]] = {}
    for unit in case.units:
        section = unit.dimension if unit.dimension in ("core", "relevant") and unit.of != "context" else "tests"
        sections.setdefault(section, []).append(_unit_test(unit, section))
    content: dict[str, Any] = {
        "query": case.query,
        "vars": case.vars or None,
        "segments": case.segments or None,
        "context": passages and [p.text if p.id is None else p.model_dump(mode="json") for p in passages],
        # With no facts beside it, a gold answer would be split into new ones.
        "gold": case.gold if sections.keys() - {"tests"} else None,
        **sections,
    }
    if answer:
        steps = answer.steps and [step.model_dump(mode="json", exclude_defaults=True) for step in answer.steps]
        content |= {"response": answer.response, "steps": steps, "seconds": answer.seconds}
    return {key: value for key, value in content.items() if value is not None}


def _unit_test(unit: UnitResult, section: str) -> str | dict[str, Any]:
    return unit.written or (unit.text if section != "tests" else {unit.kind: unit.text})
