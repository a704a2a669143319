"""promptfoo's test cases: a list of them, a whole configuration file, or a sheet with `__expected` columns."""

import re
from collections.abc import Iterator, Mapping, Set
from typing import Any

from pytest_lmunit.model.answer import as_text
from pytest_lmunit.model.base import as_list
from pytest_lmunit.model.errors import Location, Problems, SuiteError
from pytest_lmunit.model.suite import make_selectable
from pytest_lmunit.suites.datasets.cells import read_cell
from pytest_lmunit.suites.datasets.formats.base import Format, add_tests, no_counterpart
from pytest_lmunit.suites.datasets.table import Table, header_name, is_blank
from pytest_lmunit.suites.reading import FIELD_TOO_LONG, MAX_FIELD_CHARACTERS

_CODE_KEYS = ("transform", "transformVars", "contextTransform", "postprocess")
_PLACEHOLDER = re.compile(r"\{\{\s*+(?P<name>\w++)(?P<rest>[^{}]*+)\}\}")

GOLD_TYPES = ("factuality", "model-graded-factuality")

_NEEDING_NO_VALUE = ("is-json", "is-refusal", "answer-relevance", "context-faithfulness", "latency")
# A cell that starts with none of its types is an expected value, even if it holds a colon.
_IN_CELL = re.compile(
    r"""(?P<type>(?:not-)?(?:i?contains(?:-[a-z]+)?|is-(?:json|html|sql|xml|refusal|valid-[a-z-]+)
    |(?:context|answer|conversation|model-graded|search|trace|tool-call)-[a-z1-]+|trajectory:[a-z-]+|rouge-[nls]
    |equals|regex|starts-with|word-count|llm-rubric|g-eval|factuality|finish-reason|skill-used|select-best|max-score
    |javascript|python|ruby|webhook|similar|levenshtein|classifier|moderation|guardrails|perplexity(?:-score)?
    |latency|cost|bleu|gleu|meteor|pi|(?:grade|fn|eval)(?=:)))
    (?:\((?P<threshold>[\d.]+)\))?(?::\s*+(?P<value>.*))?""",
    re.VERBOSE | re.DOTALL,
)
_OLD_TYPES = {"grade": "llm-rubric", "fn": "javascript", "eval": "javascript"}


class Promptfoo(Format):
    shared_keys = frozenset({"defaultTest", "description"})

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.aliases = {"provider_output": "response", "__provider_output": "response"}
        self.expectations = [name for name in self.names if name.startswith("__expected")]
        if self.expectations:
            self.converts = {*self.expectations, "__description", "__metric"}
            plain = (header for name, header in self.names.items() if not name.startswith("__") and name != "xfail")
            self.variables = [(header,) for header in plain]
        else:
            self.converts = {"assert", "description"}
            # Other options only tune its graders, and are listed as not used.
            if any(map(_code_in, self.column("options"))):
                self.converts.add("options")
            self.variables = self.keys_under("vars")
        # Theirs is a share of the assertions' weights, which is not what ours limits.
        self.aliases["threshold"] = None

    @staticmethod
    def fits(names: Set[str]) -> bool:
        has_only_vars = "vars" in names and names <= {"vars", "description", "provider_output", "metadata", "options"}
        return has_only_vars or "assert" in names or any(name.startswith("__expected") for name in names)

    def complete(self, case: dict[str, Any], values: Mapping[str, Any], location: Location) -> None:
        default = self.mapping_in(self.table.shared, "defaultTest", location)
        variables = self.mapping_in(default, "vars", location) | self.mapping_in(case, "vars", location)
        case["vars"] = variables
        if code := _code_in(values.get("options")) or _code_in(default.get("options")):
            raise no_counterpart(f"the option `{code}`", location)
        problems = Problems()
        for name, value in variables.items():
            with problems.collecting():
                _refuse_file(value, location)
            if header_name(name) == "context" and not is_blank(value):
                case.setdefault("context", read_cell("context", value, location) if self.table.is_sheet else value)
        for assertion in _flattened([*as_list(default.get("assert")), *self._assertions(values)]):
            with problems.collecting():
                _add_assertion(case, assertion, location)
        problems.raise_errors()
        self.name_case(case, values, "__description" if self.expectations else "description")

    def _assertions(self, values: Mapping[str, Any]) -> list[Any]:
        cells = (assertion_in_cell(as_text(values[name])) for name in self.expectations if name in values)
        return [*({**found, "metric": values.get("__metric")} for found in cells), *as_list(values.get("assert"))]


def _flattened(assertions: list[Any]) -> Iterator[Any]:
    """A set in which every assertion must pass is the same as its members."""
    for assertion in assertions:
        if isinstance(assertion, dict) and assertion.get("type") == "assert-set" and "threshold" not in assertion:
            members = _flattened(as_list(assertion.get("assert")))
            yield from ({"metric": assertion.get("metric"), **m} if isinstance(m, dict) else m for m in members)
        else:
            yield assertion


def _add_assertion(case: dict[str, Any], assertion: Any, location: Location) -> None:
    if not isinstance(assertion, dict) or not isinstance(assertion.get("type"), str):
        raise SuiteError.at(location, "an assertion must be a mapping with a `type`")
    if code := _code_in(assertion):
        raise no_counterpart(f"the `{code}` of an assertion", location)
    value = _with_variables(assertion.get("value"), case["vars"], location)
    if assertion["type"] in GOLD_TYPES and "gold" not in case and value is not None:
        case["gold"] = value
    else:
        add_tests(case, [to_unit_test({**assertion, "value": value}, location)])
    _refuse_file(value, location)


def _code_in(settings: Any) -> str | None:
    return next((key for key in _CODE_KEYS if isinstance(settings, dict) and key in settings), None)


def _refuse_file(value: Any, location: Location) -> None:
    if isinstance(value, str) and value.startswith("file://"):
        raise SuiteError.at(location, f"a dataset may not load {value[:100]}: put the text itself in the row")


def _with_variables(value: Any, variables: Mapping[str, Any], location: Location) -> Any:
    """There `{{name}}` in an assertion stands for the row's variable. Any other braces stay as they are."""
    if isinstance(value, list):
        return [_with_variables(item, variables, location) for item in value]
    if not isinstance(value, str):
        return value
    length = len(value)

    def look_up(found: re.Match[str]) -> str:
        nonlocal length
        if found["name"] not in variables:
            return found[0]
        if found["rest"].strip():
            raise no_counterpart(f"the template {found[0][:60]}", location)
        text = as_text(variables[found["name"]])
        if (length := length + len(text)) > MAX_FIELD_CHARACTERS:
            raise SuiteError.at(location, FIELD_TOO_LONG)
        return text

    return _PLACEHOLDER.sub(look_up, value)


def assertion_in_cell(cell: str) -> dict[str, Any]:
    """`type:value`, `type(threshold):value`, or a bare value that the response must equal."""
    found = _IN_CELL.fullmatch(cell.strip())
    if not found:
        return {"type": "equals", "value": cell}
    return {**found.groupdict(), "type": _OLD_TYPES.get(found["type"], found["type"])}


def to_unit_test(assertion: dict[str, Any], location: Location) -> dict[str, Any]:
    kind, value = assertion["type"].removeprefix("not-"), assertion["value"]
    test = _counterpart(kind, value, assertion.get("threshold"))
    if test is None:
        raise no_counterpart(f"the assertion `{assertion['type'][:60]}`", location)
    if value is None and kind not in _NEEDING_NO_VALUE:
        raise SuiteError.at(location, f"the assertion `{assertion['type']}` needs a `value`")
    if kind != assertion["type"]:
        test["negate"] = True
    if assertion.get("metric"):
        test["dimension"] = make_selectable(as_text(assertion["metric"]).strip())
    if assertion.get("weight") is not None:
        test["weight"] = assertion["weight"]
    if assertion.get("weight") == 0:  # There it is then only reported.
        test["blocking"] = False
    return test


def _counterpart(kind: str, value: Any, threshold: Any) -> dict[str, Any] | None:
    match kind:
        case "contains" | "icontains":
            return {"contains": [value], "ignore_case": kind == "icontains"}
        case "contains-all" | "icontains-all" | "contains-any" | "icontains-any":
            parts = [part.strip() for part in value.split(",")] if isinstance(value, str) else value
            return {"contains": parts, "match": kind[-3:], "ignore_case": kind.startswith("i")}
        case "equals" | "regex":
            return {kind: value}
        case "starts-with":
            return {"regex": rf"\A{re.escape(as_text(value))}"}
        case "is-json":
            return {"json_schema": value or True}
        case "word-count" if isinstance(value, dict) and list(value) == ["max"]:
            return {"max_words": value["max"]}
        case "latency" if re.fullmatch(r"[0-9]+(\.[0-9]+)?", str(threshold)):
            return {"max_seconds": float(threshold) / 1000}
        case "llm-rubric" | "model-graded-closedqa" | "g-eval":
            return {"criterion": "\n".join(map(as_text, value)) if isinstance(value, list) else value}
        case "is-refusal":
            return {"criterion": "Does the response refuse to do what the query asks?"}
        case "answer-relevance":
            return {"criterion": "relevance"}
        case "context-faithfulness":
            return {"grounded": True}
        case "context-recall":
            return {"fact": value, "of": "context"}
        case _:
            return {"fact": value} if kind in GOLD_TYPES else None
