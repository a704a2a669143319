"""For several votes on each item: how far the voters agree with each other beyond chance."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from statistics import fmean


def fleiss_kappa(items: Iterable[Sequence[Hashable]]) -> float | None:
    """Items may differ in their number of votes. None when none has two, or when all votes are the same."""
    tallies = [Counter(votes) for votes in items if len(votes) > 1]
    answers = {answer for tally in tallies for answer in tally}
    if len(answers) < 2:
        return None
    agreed = fmean(sum(n * (n - 1) for n in t.values()) / (t.total() * (t.total() - 1)) for t in tallies)
    by_chance = sum(fmean(tally[answer] / tally.total() for tally in tallies) ** 2 for answer in answers)
    return (agreed - by_chance) / (1 - by_chance)
