"""Putting a run's records together as its report."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from pytest_lmunit.model.judgment import JudgeIdentity
from pytest_lmunit.model.report import CaseResult, JudgeResult, Report, SuiteResult, Usage


def assemble_report(
    suites: Sequence[SuiteResult],
    cases: Sequence[CaseResult],
    judges: Iterable[JudgeResult],
    warnings: Iterable[str],
    seconds: float,
) -> Report:
    """`passed` is left false, for whoever knows the exit status to set."""
    merged = _merge_judges(judges)
    return Report(
        passed=False,
        created=datetime.now(UTC).replace(microsecond=0),
        seconds=round(seconds, 2),
        versions={name: version for suite in suites for name, version in suite.versions.items()},
        usage=sum((judge.usage for judge in merged), Usage()),
        judges=merged,
        warnings=sorted(set(warnings)),
        suites=list(suites),
        cases=list(cases),
    )


def _merge_judges(judges: Iterable[JudgeResult]) -> list[JudgeResult]:
    """Each xdist worker, and each spelling of a judge's spec, has an account of its own."""
    merged: dict[str, JudgeResult] = {}
    for judge in judges:
        key = judge.model_dump_json(include=set(JudgeIdentity.model_fields))
        if known := merged.get(key):
            known.usage += judge.usage
            known.modes = sorted({*known.modes, *judge.modes})
            known.dropped = sorted({*known.dropped, *judge.dropped})
        else:
            merged[key] = judge.model_copy()
    return [merged[key] for key in sorted(merged)]
