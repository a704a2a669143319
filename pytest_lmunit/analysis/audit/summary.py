"""The record of an audit."""

from collections import Counter
from collections.abc import Sequence

from pytest_lmunit.analysis.audit.findings import Examined, Finding, findings_of
from pytest_lmunit.analysis.audit.mutations import Mutation
from pytest_lmunit.model.base import Record
from pytest_lmunit.model.report import Usage


class Forecast(Record):
    cases: int
    answers: int
    judge_calls: int


class NotAudited(Record):
    suite: str
    case: str
    reason: str


class Audit(Record):
    passed: bool
    cases: int
    """How many were audited."""
    tried: dict[Mutation, int]
    """The wrong answers."""
    caught: dict[Mutation, int]
    findings: list[Finding]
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
        not_audited=not_audited,
        errors=errors,
        not_exercised=Counter(kind for case in judged for kind in case.not_exercised),
        usage=usage,
        warnings=warnings,
    )
