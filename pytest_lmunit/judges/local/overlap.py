"""What a window's wording shares with a claim's, as features."""

import math
from collections.abc import Sequence

from pytest_lmunit.judges.local.amounts import is_year
from pytest_lmunit.judges.local.claim import Claim
from pytest_lmunit.judges.local.passages import Search, Window
from pytest_lmunit.judges.local.words import MONTH, Word

# A wrong answer repeats the question and its names just as a right one does, so these count for little.
_GIVEN_AWAY = 0.3
_ROOT_LETTERS = 5
# In a shorter claim, a new order of words is as likely to be a paraphrase.
_LONG_ENOUGH_TO_SPLICE = 15


def overlap(claim: Claim, search: Search, window: Window, with_query: bool) -> dict[str, float]:
    """`with_query` counts the words of the question as said."""
    given = {term.stem for term in claim.terms} & {word.stem for word in claim.asked} if with_query else set()
    found = search.found(window) | given
    names = [term for term in claim.terms[1:] if term.is_name]
    closest = {word.stem for word in window[0].words if word.is_content} | given
    coverage = _coverage(claim, search, window, found)
    count = max(len(claim.terms), 1)
    new_runs = _runs(claim.words).difference(*(_runs(piece.words) for piece in window))
    has_year = any(term.quantity and is_year(term.quantity) and term.stem in found for term in claim.terms)
    return {
        "coverage": coverage,
        # Many shared words are better evidence than few.
        "coverage_by_length": coverage * math.log(count),
        "names_missing": sum(name.stem not in found for name in names) / max(len(names), 1),
        # Whether the closest piece is about this claim, or only touches on it.
        "focus": min(len(search.hits[window[0]] | given) / max(len(closest), 1), 1),
        # The text's own words, put together in a way that the text does not have.
        "spliced": (len(found) / count) ** 4 * len(new_runs) / max(len(claim.words), _LONG_ENOUGH_TO_SPLICE),
        # The right year for a full date: less exact, but not wrong.
        "year_only": float(has_year and _has_month(claim.words) and not any(_has_month(p.words) for p in window)),
    }


def _coverage(claim: Claim, search: Search, window: Window, found: set[str]) -> float:
    """The weighted share of the claim's terms. A common word also counts in a related form, as "menstrual" does."""
    roots = {word.stem[:_ROOT_LETTERS] for piece in window for word in piece.words}
    asked = {word.stem for word in claim.asked}
    covered = total = 0.0
    for term in claim.terms:
        is_common = term.written.islower() and not term.quantity
        is_name = term.is_name and not claim.is_answer
        weight = search.weights[term.stem] * _GIVEN_AWAY ** ((term.stem in asked) + is_name)
        total += weight
        covered += weight * (term.stem in found or (is_common and term.stem[:_ROOT_LETTERS] in roots))
    return covered / total if total else 0


def _runs(found: Sequence[Word]) -> set[tuple[str, ...]]:
    stems = [word.stem for word in found]
    return set(zip(stems, stems[1:], stems[2:], strict=False))


def _has_month(found: Sequence[Word]) -> bool:
    return any(MONTH.fullmatch(word.written) for word in found)
