"""For two raters, such as a judge and a person: their agreement beyond what their pass rates alone would give."""

from collections import Counter
from collections.abc import Hashable, Sequence


def cohen_kappa(pairs: Sequence[tuple[Hashable, Hashable]]) -> float | None:
    """1 is perfect and 0 is chance. None when both raters only ever gave one and the same answer."""
    firsts, seconds = Counter(first for first, _ in pairs), Counter(second for _, second in pairs)
    total = len(pairs)
    agreed = total * sum(first == second for first, second in pairs)
    by_chance = sum(count * seconds[answer] for answer, count in firsts.items())
    return (agreed - by_chance) / (total**2 - by_chance) if by_chance < total**2 else None
