"""How alike a suite's repeated answers were."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from pytest_lmunit.model.agent_stats import ReliabilityStats
from pytest_lmunit.model.report import CaseResult


def reliability_stats(cases: Sequence[CaseResult]) -> ReliabilityStats | None:
    """None when no case was repeated."""
    repeated = [(case, case.reliability) for case in cases if case.reliability]
    if not repeated:
        return None
    by_field = defaultdict(list)
    for _, reliability in repeated:
        for field, agreement in reliability.field_agreement.items():
            by_field[field].append(agreement)
    return ReliabilityStats(
        cases=len(repeated),
        attempts=sum(len(case.attempts) for case, _ in repeated),
        passes=sum(reliability.passes for _, reliability in repeated),
        stdev=fmean(reliability.stdev for _, reliability in repeated),
        agreement=fmean(reliability.agreement for _, reliability in repeated),
        field_agreement={field: fmean(agreements) for field, agreements in by_field.items()},
        flipping={case.id: reliability.flipping for case, reliability in repeated if reliability.flipping},
    )
