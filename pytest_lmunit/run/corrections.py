"""People's decisions in the place of the judge's, and the way back, for the commands that measure the judge."""

from collections import Counter
from collections.abc import Iterable

from pytest_lmunit.model.labels import Label
from pytest_lmunit.model.report import CaseResult, Overruled, Report, UnitResult
from pytest_lmunit.run.records import assess


def correct(case: CaseResult, labels: Iterable[Label]) -> None:
    """Several labels on one unit test are votes, and a tie leaves it to the judge. A check is never overruled."""
    leads: Counter[tuple[int, str]] = Counter()
    for label in labels:
        for index, unit in label.matches(case):
            if unit and unit.judge and not case.attempts[index].error:
                leads[index, unit.id] += 1 if label.human == "pass" else -1
    if not leads:
        return
    for index, attempt in enumerate(case.attempts):
        attempt.units = [_decided(x, lead > 0) if (lead := leads[index, x.id]) else x for x in attempt.units]
    assess(case, gated=case.verdict is not None)


def without_corrections(report: Report) -> Report:
    """With the judge's own scores, and the verdicts that follow from them."""
    return report.model_copy(update={"cases": [_as_judged(case) for case in report.cases]})


def _decided(unit: UnitResult, is_met: bool) -> UnitResult:
    own = Overruled(**unit.model_dump(include=set(Overruled.model_fields)))
    judged = "gave no score" if own.score is None else f"scored it {own.score:.1f}"
    rationale = f"A person {'passed' if is_met else 'failed'} this response. The judge {judged}."
    decision = Overruled(score=5 if is_met else 1, met=is_met, rationale=rationale)
    return unit.model_copy(update={**vars(decision), "overruled": own, "lost_in": None if is_met else unit.lost_in})


def _as_judged(case: CaseResult) -> CaseResult:
    if not any(unit.overruled for attempt in case.attempts for unit in attempt.units):
        return case
    case = case.model_copy(deep=True)
    for attempt in case.attempts:
        attempt.units = [
            unit.model_copy(update={**vars(unit.overruled), "overruled": None}) if unit.overruled else unit
            for unit in attempt.units
        ]
    assess(case, gated=case.verdict is not None)
    return case
