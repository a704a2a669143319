"""How well a classifier labels: accuracy, and precision, recall and F1 for each label."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from pytest_lmunit.model.answer import as_text
from pytest_lmunit.model.fields import read_flag
from pytest_lmunit.model.judgment import LabelOutcome
from pytest_lmunit.model.report import CaseResult
from pytest_lmunit.model.settings import Gate
from pytest_lmunit.model.summary import LabelScores, LabelStats


def label_stats(cases: Sequence[CaseResult]) -> LabelStats | None:
    """None when no `labels` test was scored."""
    decisions = _decisions(cases)
    if not decisions:
        return None
    groups = dict.fromkeys(group for decision in decisions for group in decision.groups)
    return LabelStats(
        decisions=len(decisions),
        accuracy=_accuracy(decisions),
        weighted_accuracy=_weighted_accuracy(decisions),
        groups={group: _accuracy([d for d in decisions if group in d.groups]) for group in groups},
        labels=_scores_by_label(decisions),
    )


def label_metric(gate: Gate, cases: Sequence[CaseResult]) -> float | None:
    """The figure that a gate on labels limits, over these cases. None when they give it no value."""
    decisions = _decisions(cases)
    if gate.label:
        scores = {name.casefold(): row for name, row in _scores_by_label(decisions).items()}.get(gate.label.casefold())
        # One label has one weight, which cancels out.
        return getattr(scores, gate.metric.removeprefix("weighted_")) if scores else None
    if gate.group:
        decisions = [decision for decision in decisions if gate.group in decision.groups]
    if not decisions:
        return None
    return _weighted_accuracy(decisions) if gate.metric == "weighted_accuracy" else _accuracy(decisions)


def _decisions(cases: Sequence[CaseResult]) -> list[LabelOutcome]:
    return [label for case in cases for attempt in case.attempts for unit in attempt.units for label in unit.labels]


def _accuracy(decisions: Sequence[LabelOutcome]) -> float:
    return fmean(decision.expected == decision.found for decision in decisions)


def _weighted_accuracy(decisions: Sequence[LabelOutcome]) -> float | None:
    right = sum(decision.weight for decision in decisions if decision.expected == decision.found)
    return _share(right, sum(decision.weight for decision in decisions))


def _scores_by_label(decisions: Sequence[LabelOutcome]) -> dict[str, LabelScores]:
    by_name = defaultdict(list)
    for decision in decisions:
        by_name[decision.name.casefold()].append(decision)
    rows: dict[str, LabelScores] = {}
    for _, same in sorted(by_name.items()):
        is_yes_or_no = all(read_flag(decision.expected) is not None for decision in same)
        rows |= {same[0].name: _yes_or_no_scores(same)} if is_yes_or_no else _scores_by_value(same)
    return rows


def _yes_or_no_scores(decisions: Sequence[LabelOutcome]) -> LabelScores:
    due = [decision for decision in decisions if read_flag(decision.expected)]
    hits = sum(decision.expected == decision.found for decision in due)
    false_alarms = sum(not read_flag(d.expected) and bool(read_flag(d.found)) for d in decisions)
    return _scores(hits, len(due), hits + false_alarms, _accuracy(decisions))


def _scores_by_value(decisions: Sequence[LabelOutcome]) -> dict[str, LabelScores]:
    """The label's macro average, then each value against the rest."""
    name = decisions[0].name
    due = Counter(as_text(decision.expected) for decision in decisions)
    given = Counter(as_text(decision.found) for decision in decisions if decision.found is not None)
    hits = Counter(as_text(decision.found) for decision in decisions if decision.expected == decision.found)
    unread = Counter(as_text(decision.expected) for decision in decisions if decision.found is None)
    rows = {}
    for value in sorted(due | given):
        wrong = due[value] + given[value] - 2 * hits[value] + unread.total() - unread[value]
        rows[f"{name}={value}"] = _scores(hits[value], due[value], given[value], 1 - wrong / len(decisions))
    average = LabelScores(
        support=len(decisions),
        accuracy=_accuracy(decisions),
        precision=_macro(row.precision for row in rows.values()),
        recall=_macro(row.recall for row in rows.values()),
        f1=_macro(row.f1 for row in rows.values()),
    )
    return {name: average, **rows}


def _scores(hits: int, due: int, given: int, accuracy: float) -> LabelScores:
    return LabelScores(
        support=due,
        accuracy=accuracy,
        precision=_share(hits, given),
        recall=_share(hits, due),
        f1=_share(2 * hits, due + given),
    )


def _macro(figures: Iterable[float | None]) -> float:
    # A value that is never given counts as 0, so that leaving one out cannot raise the average.
    return fmean(figure or 0 for figure in figures)


def _share(part: float, whole: float) -> float | None:
    return part / whole if whole else None
