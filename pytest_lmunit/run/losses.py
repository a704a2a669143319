"""Lost unit tests: those that the baseline met and this run clearly does not."""

from collections.abc import Sequence
from statistics import fmean

from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.judgment import SURE_YES
from pytest_lmunit.model.report import Attempt, CaseResult, Previous, PreviousUnit, UnitResult
from pytest_lmunit.run.pairing import match_units, pair_case, same_inputs, same_query
from pytest_lmunit.run.scoring import gates_its_case, is_clearly_unmet, reaches
from pytest_lmunit.run.stats import SIGNIFICANCE, paired_p_value

MOST_RETRIES = 8
"""How often a live target is asked again before a loss stands. With fewer, a flaky suite is red too often."""


def note_changes(new: CaseResult, old: CaseResult | None, max_drop: float, *, committed: bool = False) -> None:
    """Fill in the case's `previous`, `lost` and `flaky`."""
    new.previous, new.lost = None, []
    if old is None or old.score is None or not same_query(old, new):
        return
    was, now = old.attempts_by_unit, new.attempts_by_unit
    matches = [(was[i], now[j]) for i, j in match_units([x[0] for x in was], [x[0] for x in now])]
    old_responses = {attempt.shown_response for attempt in old.attempts}
    is_same_answer = all(attempt.shown_response in old_responses for attempt in new.attempts)
    if is_same_answer and all(_is_met(before) == _is_met(after) for before, after in matches):
        return

    is_withheld = any(attempt.has_forbidden_text for attempt in old.attempts)
    first = old.attempts[0]
    new.previous = Previous(
        response=None if is_withheld else first.shown_response if first.turns else first.response,
        turns=[] if is_withheld else [reply.response for reply in first.turns],
        committed=committed,
        units={
            after[0].id: PreviousUnit(
                score=fmean(unit.score or 0 for unit in before),
                met=_is_met(before),
                evidence=None if is_withheld else before[0].evidence,
            )
            for before, after in matches
        },
    )
    for before, after in matches if max_drop < 1 else ():
        unit = after[0]
        if not (gates_its_case(unit, new.rules) and _is_met(before)):
            continue
        faded = [x for x in after if _has_faded(x, new.previous.units[unit.id])]
        for x in faded:
            x.met = False
        if not (faded or any(map(is_clearly_unmet, after))):
            continue
        # A judge that reads the very same words differently has shown its own noise.
        is_same_request = is_same_answer and unit.text == before[0].text and _judge_reads_only_the_response(unit)
        if is_same_request or any(x.met for x in after):
            new.flaky = list(dict.fromkeys([*new.flaky, unit.id]))
        elif unit.id not in new.flaky:
            new.lost.append(unit.id)


def note_retry(case: CaseResult, attempt: Attempt) -> None:
    """Take in what the target answered when it was asked again for the case's lost unit tests."""
    assert case.previous
    case.asked_again += 1
    case.flaky += [x.id for x in attempt.units if x.met and not _has_faded(x, case.previous.units[x.id])]
    case.lost = [unit_id for unit_id in case.lost if unit_id not in case.flaky]


def score_change(new: CaseResult, old: CaseResult | None) -> float:
    """As the paired test will see it: 0 for a case that it leaves out."""
    if old is None or old.score is None or new.score is None or not same_inputs(old, new):
        return 0
    try:
        pair = pair_case(old, new)
    except ReportError:  # The comparison at the end of the run reports it.
        return 0
    return pair.after.score - pair.before.score if pair and not pair.is_known else 0


def has_regressed(changes: Sequence[float], cases: int, max_drop: float) -> bool:
    """Whether a suite is red on the paired test, even if none of its other cases turns out to have changed."""
    padded = [*changes, *[0.0] * (cases - len(changes))]
    return not reaches(max_drop, -fmean(padded)) and paired_p_value(padded) <= SIGNIFICANCE


def _has_faded(unit: UnitResult, before: PreviousUnit) -> bool:
    """Where the judge was sure that the baseline stated a fact, neither a near miss nor a part of it will do."""
    falls_short = unit.met is False or unit.finding == "partial"
    return unit.kind == "fact" and not unit.negate and before.score >= SURE_YES and falls_short


def _is_met(attempts: Sequence[UnitResult]) -> bool:
    return all(unit.met for unit in attempts)


def _judge_reads_only_the_response(unit: UnitResult) -> bool:
    return unit.kind == "fact" and unit.of == "response" and not unit.overruled
