"""Results as a log, a comment or a JUnit file may show them: without the text that a negated check caught.

A check often catches only a part of a secret, or the label before it, and a quotation may be clipped. So all that
could quote such an answer is left out, rather than searched.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from pydantic import BaseModel

from pytest_lmunit.checks.base import masked, searchable
from pytest_lmunit.checks.patterns import TIME_LIMIT, compile_pattern
from pytest_lmunit.llm.endpoint import HIDDEN
from pytest_lmunit.model.answer import as_text
from pytest_lmunit.model.base import as_list
from pytest_lmunit.model.report import Attempt, CaseResult, Previous, Report, UnitResult
from pytest_lmunit.model.suite import query_as_text

T = TypeVar("T")

WITHHELD = "(not shown, since it matches a forbidden pattern)"
_SHORTEST_SECRET = 4
_MOST_MATCHES = 100
# What these find is a count.
_NEVER_QUOTING = ("max_words", "max_seconds", "max_tokens", "max_cost", "max_steps", "min_distinct_tools")


def redacted(report: Report) -> Report:
    cases = [redacted_case(case) for case in report.cases]
    texts = {
        old.text: new.text
        for case, shown in zip(report.cases, cases, strict=True)
        if shown is not case
        for old, new in zip(case.units, shown.units, strict=True)
        if old.text != new.text
    }
    figures = {name: _with_texts(getattr(report, name), texts) for name in ("suites", "baseline")} if texts else {}
    return report.model_copy(update={"cases": cases, **figures})


def redacted_case(case: CaseResult) -> CaseResult:
    """The case itself, if it has nothing to hide."""
    guards = list({unit.id: unit for attempt in case.attempts for unit in attempt.units if unit.forbids_text}.values())
    if not guards:
        return case
    shown = case.model_copy(update={"attempts": [_with_guards_masked(attempt) for attempt in case.attempts]})
    is_caught = any(attempt.has_forbidden_text for attempt in case.attempts)
    # The baseline may be older than the check.
    if case.previous and (
        is_caught or _caught(guards, case.previous.model_dump(include={"response", "turns", "units"}))
    ):
        units = {name: unit.model_copy(update={"evidence": None}) for name, unit in case.previous.units.items()}
        shown.previous = Previous(score=case.previous.score, units=units, committed=case.previous.committed)
    if not is_caught:
        return shown

    said = [attempt.model_dump(exclude={"units"}) for attempt in case.attempts]
    secrets = sorted({text for text in _caught(guards, said) if len(text) >= _SHORTEST_SECRET}, key=len, reverse=True)
    pattern = re.compile("|".join(map(re.escape, secrets)) or "(?!)", re.IGNORECASE)

    def hide(text: str) -> str:
        return pattern.sub(HIDDEN, text.partition("; it said: ")[0])

    def without_quotes(unit: UnitResult) -> UnitResult:
        is_safe = unit.kind in _NEVER_QUOTING or (unit.kind == "regex" and unit.negate)
        gone = {"evidence": None, "rationale": None, "unsupported": (), "labels": (), "expected": None}
        texts = {"text": hide(unit.text), "error": unit.error and hide(unit.error)}
        return unit.model_copy(update={**gone, **texts, "found": unit.found if is_safe else None})

    shown.query, shown.xfail = hide(query_as_text(case.query)), case.xfail and hide(case.xfail)
    shown.reasons, shown.outcome_reasons = list(map(hide, case.reasons)), list(map(hide, case.outcome_reasons))
    # Made afresh, so that a field which is added to `Attempt` is left out until it is named here.
    shown.attempts = [
        Attempt(
            **attempt.model_dump(include={"seconds", "usage", "cost", "verdict", "score", "dimensions"}),
            response=None if attempt.error else WITHHELD,
            error=attempt.error and hide(attempt.error),
            units=list(map(without_quotes, attempt.units)),
        )
        for attempt in shown.attempts
    ]
    return shown


def _with_guards_masked(attempt: Attempt) -> Attempt:
    """A check that forbids certain words would give them away itself, even in a case that meets it."""

    def mask(unit: UnitResult) -> UnitResult:
        if not (unit.forbids_text and unit.written and (words := _forbidden_words(unit))):
            return unit
        field = f"{unit.written['field']}: " if unit.written.get("field") else ""
        text = f"not: {field}{unit.kind} {', '.join(map(masked, words))}"
        return unit.model_copy(update={"text": text, "expected": None, "written": None})

    return attempt.model_copy(update={"units": list(map(mask, attempt.units))})


def _forbidden_words(unit: UnitResult) -> list[str]:
    value = (unit.written or {}).get(unit.kind)
    if unit.kind in ("contains", "equals", "number") or (unit.kind == "regex" and re.fullmatch(r"[\w -]+", str(value))):
        return [as_text(item) for item in as_list(value)]
    return []


def _caught(guards: list[UnitResult], said: Any) -> set[str]:
    """What the checks would find anywhere in this data."""
    texts = list(searchable(said))[1:]
    folded = "\n".join(texts).casefold()
    found = {word for unit in guards for word in _forbidden_words(unit) if word.casefold() in folded}
    return found.union(*(_matches(unit.written, texts) for unit in guards if unit.kind == "regex" and unit.written))


def _matches(check: dict[str, Any], texts: list[str]) -> Iterator[str]:
    with suppress(TimeoutError, ValueError):
        pattern = compile_pattern(check["regex"], bool(check.get("ignore_case")))
        found = (match[0] for text in texts for match in pattern.finditer(text, timeout=TIME_LIMIT))
        yield from islice(found, _MOST_MATCHES)


def _with_texts(value: T, texts: dict[str, str]) -> T:
    """A copy of a summary or a comparison, in which unit tests go by other texts."""
    copy: Any = value
    if isinstance(value, list):
        copy = [_with_texts(item, texts) for item in value]
    elif isinstance(value, BaseModel):
        copy = value.model_copy(update={name: _with_texts(item, texts) for name, item in value})
    elif isinstance(value, str):
        copy = texts.get(value, value)
    return copy  # type: ignore[no-any-return]
