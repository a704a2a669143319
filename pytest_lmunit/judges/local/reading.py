"""Reads a text for one claim: what the model makes of the likely evidence, and what the words show."""

from dataclasses import dataclass, field
from typing import Literal

from pytest_lmunit.judges.local.amounts import rejoined
from pytest_lmunit.judges.local.claim import Claim
from pytest_lmunit.judges.local.conflicts import MENTIONED, Conflict, plain_conflict, subtle_conflict
from pytest_lmunit.judges.local.inquiry import ENOUGH, Inquiry
from pytest_lmunit.judges.local.nli import Nli
from pytest_lmunit.judges.local.overlap import overlap
from pytest_lmunit.judges.local.passages import Search
from pytest_lmunit.judges.local.polarity import implied, said_outright

Form = Literal["statement", "answer", "yes_or_no", "grounded"]

# Log-odds beyond this mean nothing more.
_CERTAIN = 6.0
# Every word matters in a short fact, and in any claim that must be grounded. There the model alone decides
# when its log-odds are outside these bounds: shared words cannot save a claim, and other words cannot sink it.
_DENIED = {"statement": -2.0, "grounded": -1.0}
_GRANTED = 1.0


@dataclass(frozen=True)
class Reading:
    form: Form
    features: dict[str, float] = field(default_factory=dict)
    """Empty when a rule settled it without the model."""
    evidence: str | None = None
    conflict: Conflict | None = None
    floor: float | None = None
    """Log-odds that the features cannot take it below."""
    skimmed: bool = False
    """Whether the model read only the most promising windows of a long text."""


def read(claim: Claim, texts: tuple[str, ...], query: str, nli: Nli, grounding: bool = False) -> Reading:
    form: Form = "answer" if claim.is_answer else "grounded" if grounding else "statement"
    texts = tuple(rejoined(text, claim.amounts) for text in texts)
    search = Search(claim, texts, query)
    if denial := search.denial():
        return Reading(form, {}, denial.source, Conflict("It calls this false."))
    if not search.pieces:
        return Reading(form, conflict=MENTIONED if search.hits else Conflict("It asserts nothing.", contradicts=False))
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
            return Reading("yes_or_no", {"agreement": _clipped(agreement)}, answering.source if answering else None)
    if conflict := plain_conflict(claim, search):
        return Reading(form, {}, search.ranked[0].source, conflict)
    return _weigh(form, claim, search, Inquiry(claim, search, nli), max(_clipped(agreement), 0))


def _weigh(form: Form, claim: Claim, search: Search, inquiry: Inquiry, agreement: float) -> Reading:
    best, window = inquiry.best.entails, search.around()
    conflict = subtle_conflict(claim, search, inquiry)
    may_be_abridged = form == "statement" and not claim.is_short and not conflict and best <= ENOUGH
    features = overlap(claim, search, window, with_query=inquiry.leans_on_query and best > 0) | {
        "entailment": _clipped(best),
        "contradiction": _clipped(inquiry.closest.contradicts),
        "margin": inquiry.around.margin,
        "converse_margin": inquiry.converse().margin if may_be_abridged else 0,
        "refusal": float(not claim.declines and any(piece.refuses for piece in search.all_pieces)),
        "agreement": agreement,
    }
    floor = None
    if form == "grounded" or (form == "statement" and claim.is_short):
        if best < _DENIED[form] and not agreement:
            conflict = conflict or Conflict(None, contradicts=False)
        # The model errs more in a long window, so that counts only when it is sure.
        granted = max(inquiry.nearby.entails - _GRANTED, best - _GRANTED - ENOUGH)
        if granted > 0 and features["coverage"] < 0.5 and not features["names_missing"]:
            floor = granted
    telling = window if conflict or best < 0 else inquiry.best_window
    evidence = next(piece.source for piece in search.ranked if piece in telling)
    return Reading(form, features, evidence, conflict, floor, inquiry.skimmed)


def _clipped(log_odds: float) -> float:
    return max(-_CERTAIN, min(log_odds, _CERTAIN))
