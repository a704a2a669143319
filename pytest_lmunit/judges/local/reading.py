"""Reads a text for one claim: what the model makes of the likely evidence, and what the words show."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from pytest_lmunit.judges.local.amounts import respelled
from pytest_lmunit.judges.local.claim import Claim
from pytest_lmunit.judges.local.conflicts import Conflict, find_conflict, missing_amount
from pytest_lmunit.judges.local.nli import Logits, Nli
from pytest_lmunit.judges.local.passages import Piece, Search, Window, premise
from pytest_lmunit.judges.local.polarity import implied, said_outright
from pytest_lmunit.judges.local.words import Word

Form = Literal["statement", "answer", "yes_or_no", "grounded"]

MOST_WINDOWS = 8
# Log-odds. The model is near 5 when it is sure, and its extremes beyond that mean nothing.
_CERTAIN = 6.0
_ENOUGH = 2.0
_CONTRADICTS = 3.0
# No paraphrase lacks this many of a claim's terms, so the rest of the text need not be read for one.
_TOO_MANY_MISSING = 8


@dataclass(frozen=True)
class Reading:
    form: Form
    features: dict[str, float] = field(default_factory=dict)
    """Empty when the text asserts nothing."""
    evidence: str | None = None
    conflict: Conflict | None = None
    skimmed: bool = False
    """Whether the model read only the most promising windows of a long text."""


def read(claim: Claim, texts: tuple[str, ...], query: str, nli: Nli, grounding: bool = False) -> Reading:
    form: Form = "answer" if claim.is_answer else "grounded" if grounding else "statement"
    search = Search(claim, texts, query)
    if not search.pieces:
        return Reading(form, conflict=Conflict("It asserts nothing.", contradicts=False))
    agreement, answering = 0.0, None
    if claim.polarity is not None:
        # A passage's own "Yes" answers some other question.
        if not grounding and (outright := said_outright(search)):
            said, answering = outright
            if said != claim.polarity:
                return Reading(form, {}, answering.source, Conflict(f"It answers {'yes' if said else 'no'}."))
            agreement = _CERTAIN
        elif claim.question:
            agreement, answering = implied(claim.question, claim.polarity, texts, nli)
        if not claim.text:
            return Reading("yes_or_no", {"agreement": _clipped(agreement)}, answering and answering.source)

    window = search.around()
    if conflict := missing_amount(claim, search, window):
        return Reading(form, {}, window[0].source, conflict)
    asked, skimmed = _ask(claim, search, nli)
    best_window, best = max(asked, key=lambda pair: pair[1].entails)
    closest, around = asked[0][1], asked[min(1, len(asked) - 1)][1]
    features = _overlap(claim, search, window) | {
        "entailment": _clipped(best.entails),
        "entailment_nearby": _clipped(max(closest.entails, around.entails)),
        "contradiction": _clipped(closest.contradicts),
        "contradiction_nearby": _clipped(around.contradicts),
        "agreement": max(_clipped(agreement), 0),
    }
    conflict = find_conflict(claim, search, window, entailed=best.entails > 0)
    if not conflict and best.entails < 0 and _is_contradicted(claim, search, closest, around):
        conflict = Conflict("It says otherwise.")
    evidence = window[0] if conflict or best.entails < 0 else _most_telling(search, best_window)
    return Reading(form, features, evidence.source, conflict, skimmed)


def _ask(claim: Claim, search: Search, nli: Nli) -> tuple[list[tuple[Window, Logits]], bool]:
    """Ever wider windows, until one entails the claim. Also says whether some were left unread."""
    lead = f"{claim.question} " if claim.is_answer else ""
    windows = [search.closest(), search.around()]
    sweep = search.sweep() if len(claim.terms) - len(search.found(search.pieces)) < _TOO_MANY_MISSING else []
    asked: list[tuple[Window, Logits]] = []
    seen: dict[str, Logits] = {}
    for window in windows + sweep[:MOST_WINDOWS]:
        text = respelled(premise(window), claim.amounts, search.scale)
        if text not in seen:
            seen[text] = nli(lead + text, lead + claim.text)
            if lead and seen[text].entails < 0 and search.coverage(window) == 1:
                # The model can misread a phrase after a question, so the very words get a second hearing.
                second = nli(lead + text, f"The answer is {claim.text.rstrip('.')}.")
                seen[text] = second if second.entails > 0 else seen[text]
        asked.append((window, seen[text]))
        if seen[text].entails > _ENOUGH:
            return asked, False
    return asked, len(sweep) > MOST_WINDOWS


def _is_contradicted(claim: Claim, search: Search, closest: Logits, around: Logits) -> bool:
    """The model calls unrelated sentences contradictions too, so the sentence must be about the same thing."""
    sure = min(closest.contradicts, around.contradicts) > _CONTRADICTS
    return sure and (claim.is_answer or search.coverage(search.closest()) >= 0.5)


def _most_telling(search: Search, window: Window) -> Piece:
    return next(piece for piece in search.ranked if piece in window)


def _overlap(claim: Claim, search: Search, window: Window) -> dict[str, float]:
    found = search.found(window)
    closest = window[0]
    asked = {word.stem for word in claim.asked}

    def share(terms: Sequence[Word], default: float) -> float:
        return sum(term.stem in found for term in terms) / len(terms) if terms else default

    coverage = search.coverage(window)
    amounts = [term for term in claim.terms if term.quantity and term.stem not in asked]
    pairs = _pairs(claim.words)
    length = math.log(max(len(claim.terms), 1))
    return {
        "coverage": coverage,
        "complete": float(coverage == 1),
        "length": length,
        "coverage_by_length": coverage * length,
        "new_words": share([term for term in claim.terms if term.stem not in asked], coverage),
        "common_words": share([term for term in claim.terms if term.written.islower()], coverage),
        "last_word": share(claim.terms[-1:], 0),
        "names_missing": 1 - share([term for term in claim.terms[1:] if term.written[0].isupper()], 1),
        "amounts_found": share(amounts, 0),
        "amounts_missing": 1 - share(amounts, 1),
        "focus": len(search.hits[closest]) / max(len({word.stem for word in closest.words if word.is_content}), 1),
        "phrasing": len(pairs & set().union(*(_pairs(piece.words) for piece in window))) / len(pairs)
        if pairs
        else coverage,
        "refusal": float(len(search.pieces) < len(search.all_pieces)),
    }


def _pairs(found: Sequence[Word]) -> set[tuple[str, str]]:
    return set(pairwise(word.stem for word in found if word.is_content))


def _clipped(log_odds: float) -> float:
    return max(-_CERTAIN, min(log_odds, _CERTAIN))
