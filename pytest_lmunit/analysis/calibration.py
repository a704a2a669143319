"""Where a run agrees with people's labels, where it does not, and whether the people agree with each other."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean, median
from typing import Literal

from pytest_lmunit.analysis.agreement import PassAgreement
from pytest_lmunit.analysis.human_labels import Labelled
from pytest_lmunit.analysis.stats.fleiss_kappa import fleiss_kappa
from pytest_lmunit.analysis.stats.spearman import Correlation, spearman
from pytest_lmunit.model.answer import as_text
from pytest_lmunit.model.base import Record
from pytest_lmunit.model.report import CaseResult, Place
from pytest_lmunit.model.suite import query_as_text
from pytest_lmunit.scoring import reaches

Mistake = Literal["false pass", "false fail"]

_MISTAKES: dict[bool, Mistake] = {False: "false pass", True: "false fail"}
"""By what people said."""
_LENGTH_ALARM = 0.05 / len(_MISTAKES)


class Group(PassAgreement):
    voted: int
    """How many labels have more than one vote."""
    fleiss_kappa: float | None
    """Among the people who voted on those."""


class LengthEffect(Record):
    """Whether one kind of mistake goes with the response's length, among the responses on which it can be made."""

    mistake: Mistake
    correlation: Correlation
    significant: bool
    words_when_wrong: float
    """The median."""
    words_otherwise: float | None


class Disagreement(Record):
    suite: str
    case: str
    unit: str | None
    mistake: Mistake
    score: float | None
    votes: int
    pass_votes: int
    rating: float | None
    query: str
    test: str | None
    """The unit test that was labelled; for a case, the one that scored lowest."""
    response: str
    reason: str | None
    location: Place | None


class Level(Record):
    """The labels on cases, or those on unit tests."""

    overall: Group
    dimensions: dict[str, Group]
    segments: dict[str, Group]
    unscored: int
    """Labels on which the run reached no decision."""
    split: int
    """Labels whose votes are evenly split."""
    ratings: Correlation | None
    """Of the scores with people's ratings."""
    length: list[LengthEffect]
    disagreements: list[Disagreement]
    """Worst first."""

    @property
    def gated_agreement(self) -> float | None:
        """A judge that fails on the hard cases must not gain by it, so unscored labels count against it."""
        total = self.overall.labels + self.unscored
        return self.overall.agreed / total if total else None


class Calibration(Record):
    passed: bool
    min_agreement: float | None
    judges: list[str]
    cases: Level | None
    units: Level | None
    warnings: list[str]


def calibrate(labels: Sequence[Labelled], min_agreement: float | None, warnings: list[str]) -> Calibration:
    cases = _level([label for label in labels if label.unit is None])
    units = _level([label for label in labels if label.unit is not None])
    gated = [share for level in (cases, units) if level and (share := level.gated_agreement) is not None]
    judges = {unit.judge for label in labels for unit in ([label.unit] if label.unit else label.case.units)}
    return Calibration(
        passed=all(reaches(share, min_agreement or 0) for share in gated),
        min_agreement=min_agreement,
        judges=sorted(filter(None, judges)),
        cases=cases,
        units=units,
        warnings=warnings,
    )


def _level(labels: Sequence[Labelled]) -> Level | None:
    if not labels:
        return None
    compared = [label for label in labels if label.is_comparable]
    wrong = sorted((label for label in compared if label.judged != label.human), key=_gravity, reverse=True)
    rated = [(label.score, label.rating) for label in labels if label.score is not None and label.rating is not None]
    return Level(
        overall=_group(labels),
        dimensions=_groups(labels, lambda x: {unit.dimension for unit in ([x.unit] if x.unit else x.case.units)}),
        segments=_groups(labels, lambda x: (f"{key}={value}" for key, value in x.case.segments.items())),
        unscored=sum(label.judged is None and label.human is not None for label in labels),
        split=sum(label.human is None for label in labels),
        ratings=spearman(rated),
        length=[effect for human in _MISTAKES if (effect := _length_effect(compared, human))],
        disagreements=[_disagreement(label) for label in wrong],
    )


def _group(labels: Sequence[Labelled]) -> Group:
    return Group.of(
        [(label.judged, label.human) for label in labels if label.is_comparable],
        voted=sum(len(label.passes) > 1 for label in labels),
        fleiss_kappa=fleiss_kappa(label.passes for label in labels),
    )


def _groups(labels: Iterable[Labelled], names: Callable[[Labelled], Iterable[str]]) -> dict[str, Group]:
    members = defaultdict(list)
    for label in labels:
        for name in names(label):
            members[name].append(label)
    return {name: _group(members[name]) for name in sorted(members)}


def _length_effect(labels: Sequence[Labelled], human: bool) -> LengthEffect | None:
    """Within one label, since longer answers may truly be better; and by response, which is what has a length."""
    by_case = defaultdict(list)
    for label in labels:
        if label.human == human:
            by_case[label.case.suite, label.case.id].append(label)
    pairs = [(len(_response(xs[0].case).split()), fmean(x.judged != human for x in xs)) for xs in by_case.values()]
    if (correlation := spearman(pairs)) is None:
        return None
    right = [words for words, wrong in pairs if not wrong]
    return LengthEffect(
        mistake=_MISTAKES[human],
        correlation=correlation,
        significant=correlation.p_value < _LENGTH_ALARM,
        words_when_wrong=median(words for words, wrong in pairs if wrong),
        words_otherwise=median(right) if right else None,
    )


def _gravity(label: Labelled) -> tuple[float, float]:
    """How united the people were, then how far the score is from theirs."""
    rating = label.rating or (5 if label.human else 1)
    score = rating if label.score is None else label.score * (1 if label.unit else 5)
    return abs(fmean(label.passes) - 0.5), abs(score - rating)


def _disagreement(label: Labelled) -> Disagreement:
    case, unit = label.case, label.unit
    weakest = unit or min(case.units, key=lambda unit: unit.score or 0, default=None)
    return Disagreement(
        suite=case.suite,
        case=case.id,
        unit=unit and unit.id,
        mistake=_MISTAKES[bool(label.human)],
        score=label.score,
        votes=len(label.passes),
        pass_votes=sum(label.passes),
        rating=label.rating,
        query=query_as_text(case.query),
        test=weakest and weakest.text,
        response=_response(case),
        reason=(unit.rationale or unit.finding) if unit else "; ".join(case.reasons) or None,
        location=(unit or case).location,
    )


def _response(case: CaseResult) -> str:
    return as_text(min(case.attempts, key=lambda attempt: attempt.score or 0).response) if case.attempts else ""
