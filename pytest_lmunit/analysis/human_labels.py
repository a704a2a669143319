"""People's votes on a report's cases and unit tests, each set beside what the run decided."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from pytest_lmunit.model.base import as_list
from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.report import CaseResult, Report, UnitResult
from pytest_lmunit.model.votes import Vote


class Ballot(NamedTuple):
    """The votes on a case, or on one of its unit tests, as they were written."""

    case: CaseResult
    unit: UnitResult | None
    votes: list[Vote]
    source: str
    """Where they were written."""


@dataclass(frozen=True)
class Labelled:
    case: CaseResult
    unit: UnitResult | None
    passes: tuple[bool, ...]
    """Whether each vote is a pass."""
    rating: float | None
    """The mean of the votes that are ratings."""

    @property
    def human(self) -> bool | None:
        """What most votes say. None when they are evenly split."""
        lead = 2 * sum(self.passes) - len(self.passes)
        return lead > 0 if lead else None

    @property
    def judged(self) -> bool | None:
        """None when the run reached no decision, as after an error."""
        if self.unit:
            return self.unit.met
        return self.case.passed if self.case.verdict in ("pass", "review", "fail") else None

    @property
    def score(self) -> float | None:
        return (self.unit or self.case).score

    @property
    def is_comparable(self) -> bool:
        return self.human is not None and self.judged is not None


def ballots_in(report: Report) -> Iterator[Ballot]:
    """The `human` labels that the suites gave."""
    for case in report.cases:
        for unit in (None, *case.units):
            labelled = unit or case
            if labelled.human is not None:
                yield Ballot(case, unit, as_list(labelled.human), str(labelled.location or case.id))


def read_ballots(ballots: Sequence[Ballot], pass_rating: float) -> list[Labelled]:
    """A column is one suite's labels on cases, or on unit tests. Only the whole of it tells what its numbers mean."""
    numbers: defaultdict[tuple[str, bool], set[float]] = defaultdict(set)
    for ballot in ballots:
        numbers[_column(ballot)].update(_numbers(ballot.votes))
    has_ratings = any(not column <= {0, 1} for column in numbers.values())
    labels = []
    for ballot in ballots:
        column, given = numbers[_column(ballot)], _numbers(ballot.votes)
        are_flags = column <= {0, 1} and (0 in column or not has_ratings)
        if not are_flags and given and min(given) < 1:
            raise ReportError(
                f"{ballot.source}: the label {min(given):g} is among ratings, which run from 1 to 5. "
                "Numbers mean fail and pass only when all are 0 or 1"
            )
        least = 1 if are_flags else pass_rating
        passes = tuple(vote == "pass" if isinstance(vote, str) else vote >= least for vote in ballot.votes)
        labels.append(Labelled(ballot.case, ballot.unit, passes, fmean(given) if given and not are_flags else None))
    return labels


def _column(ballot: Ballot) -> tuple[str, bool]:
    return ballot.case.suite, ballot.unit is None


def _numbers(votes: Iterable[Vote]) -> list[float]:
    return [vote for vote in votes if not isinstance(vote, str)]
