"""promptfoo's assertions as unit tests."""

import re
from typing import Any

from pytest_lmunit.model.answer import as_text
from pytest_lmunit.model.errors import Location, SuiteError
from pytest_lmunit.suites.datasets.formats.base import no_counterpart
from pytest_lmunit.suites.ids import make_selectable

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
