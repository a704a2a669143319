"""The record of an audit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import floor

from pytest_lmunit.analysis.audit.findings import AuditFinding, Examined, findings_of
from pytest_lmunit.analysis.audit.mutations import Mutation
from pytest_lmunit.model.base import Record
from pytest_lmunit.model.report import Usage
from pytest_lmunit.scoring import reaches

_MANY_FINDINGS = 3


class Forecast(Record):
    cases: int
    answers: int
    judge_calls: int


class NotAudited(Record):
    suite: str
    case: str
    reason: str


class SuiteFix(Record):
    """One `min` for a suite's `core` that no passing gold answer misses."""

    suite: str
    min: float
    passing: int
    """How many wrong answers pass now."""
    stopped: int


class Audit(Record):
    passed: bool
    cases: int
    """How many were audited."""
    tried: dict[Mutation, int]
    """The wrong answers."""
    caught: dict[Mutation, int]
    findings: list[AuditFinding]
    suite_fixes: list[SuiteFix]
    not_audited: list[NotAudited]
    errors: list[NotAudited]
    """The cases on which a judge failed."""
    not_exercised: dict[str, int]
    """By kind, the unit tests that a bare text says nothing about. They were left out of the verdicts."""
    usage: Usage
    warnings: list[str]


def summarise(cases: Sequence[Examined], not_audited: list[NotAudited], usage: Usage, warnings: list[str]) -> Audit:
    judged = [case for case in cases if not case.error]
    errors = [NotAudited(suite=x.case.suite, case=x.case.id, reason=x.error) for x in cases if x.error]
    findings = findings_of(judged)
    wrong = [trial for case in judged for trial in case.wrong]
    tried = Counter(trial.probe.mutation for trial in wrong)
    caught = Counter(trial.probe.mutation for trial in wrong if not trial.passes)
    return Audit(
        passed=not findings and not errors,
        cases=len(judged),
        tried=tried,
        caught={mutation: caught[mutation] for mutation in tried},
        findings=findings,
        suite_fixes=list(_suite_fixes(judged, findings)),
        not_audited=not_audited,
        errors=errors,
        not_exercised=Counter(kind for case in judged for kind in case.not_exercised),
        usage=usage,
        warnings=warnings,
    )


def _suite_fixes(cases: Sequence[Examined], findings: Sequence[AuditFinding]) -> Iterator[SuiteFix]:
    """Where many cases let wrong answers through, one setting is less work than a fix for each."""
    for suite, count in Counter(finding.suite for finding in findings if finding.kind == "wrong_passes").items():
        members = [x for x in cases if x.case.suite == suite and "core" in x.right.assessment.dimensions]
        room = [x.right.assessment.dimensions["core"] - x.case.rules.review_margin for x in members if x.right.passes]
        least = floor(min(room, default=0) * 20) / 20
        scores = [trial.assessment.dimensions["core"] for x in members for trial in x.wrong if trial.passes]
        stopped = sum(not reaches(score, least) for score in scores)
        if count >= _MANY_FINDINGS and stopped:
            yield SuiteFix(suite=suite, min=least, passing=len(scores), stopped=stopped)
