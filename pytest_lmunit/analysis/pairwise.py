"""Which of two answers to the same query is the better, pair by pair and in all."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, get_args

from pytest_lmunit.analysis.agreement import Agreement
from pytest_lmunit.analysis.stats.wilson import wilson_interval
from pytest_lmunit.model.base import Record
from pytest_lmunit.model.report import CaseResult, Place, Usage
from pytest_lmunit.model.summary import Interval
from pytest_lmunit.scoring import reaches

Choice = Literal["a", "b", "tie"]
Winner = Literal["a", "b", "tie", "unstable", "error"]


class Opinion(Record):
    """What an LLM said when it was shown one of the answers first."""

    shown_first: Literal["a", "b"]
    winner: Choice
    rationale: str | None = None


class Contest(Record):
    id: str
    query: str
    response_a: str
    response_b: str
    gold: str | None = None
    preferred: Choice | None = None
    """By people."""
    location: Place | None = None
    winner: Winner = "error"
    error: str | None = None
    opinions: list[Opinion] = []
    score_a: float | None = None
    score_b: float | None = None
    scored: tuple[CaseResult, CaseResult] | None = None
    """Every score behind those two, from which `fit` can learn."""

    def decide_by_opinions(self, opinions: list[Opinion]) -> None:
        self.opinions = opinions
        self.winner = opinions[0].winner if len({opinion.winner for opinion in opinions}) == 1 else "unstable"

    def decide_by_scores(self, score_a: float, score_b: float, margin: float) -> None:
        self.score_a, self.score_b = score_a, score_b
        self.winner = "tie" if reaches(margin, abs(score_a - score_b)) else "a" if score_a > score_b else "b"


class Pairwise(Record):
    a: str
    b: str
    method: Literal["preference", "scores"]
    margin: float | None
    """Scores this close are a tie."""
    judges: list[str]
    counts: dict[Winner, int]
    a_win_rate: float | None
    """A's share of the pairs that one side won."""
    interval: Interval | None
    unstable_rate: float | None
    """Of the pairs with no error."""
    agreement: Agreement | None
    """With `preferred`. A tie is right only where people saw one, and an unstable pair never is."""
    decided_agreement: Agreement | None
    """On the pairs to which both the judge and people gave a winner."""
    usage: Usage
    warnings: list[str]
    pairs: list[Contest]


def tally(
    contests: Sequence[Contest],
    names: Sequence[str],
    margin: float | None,
    judges: list[str],
    usage: Usage,
    warnings: list[str],
) -> Pairwise:
    """`margin` is None when an LLM's preferences decided."""
    counts = Counter(contest.winner for contest in contests)
    won, judged = counts["a"] + counts["b"], len(contests) - counts["error"]
    labelled = [(c.winner, c.preferred) for c in contests if c.preferred and c.winner != "error"]
    decided = [choices for choices in labelled if set(choices) <= {"a", "b"}]
    return Pairwise(
        a=names[0],
        b=names[1],
        method="preference" if margin is None else "scores",
        margin=margin,
        judges=judges,
        counts={winner: counts[winner] for winner in get_args(Winner)},
        a_win_rate=counts["a"] / won if won else None,
        interval=wilson_interval(counts["a"], won) if won else None,
        unstable_rate=counts["unstable"] / judged if judged and margin is None else None,
        agreement=Agreement.of(labelled) if labelled else None,
        decided_agreement=Agreement.of(decided) if decided else None,
        usage=usage,
        warnings=warnings,
        pairs=list(contests),
    )
