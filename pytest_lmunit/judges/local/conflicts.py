"""Rules for text that shares a claim's words without stating it. Each one overrules any amount of overlap."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations, pairwise, product
from typing import NamedTuple

from pytest_lmunit.judges.local.amounts import comparable, is_year, same_amount
from pytest_lmunit.judges.local.claim import Claim
from pytest_lmunit.judges.local.doubt import GUESSES, HEDGE, NEGATION, RETRACTION
from pytest_lmunit.judges.local.inquiry import ENOUGH, Inquiry
from pytest_lmunit.judges.local.passages import Piece, Search, Window
from pytest_lmunit.judges.local.words import Word

_INEXACT = re.compile(
    r"\b(?:about|around|approx\w*|roughly|nearly|almost|over|under|than|least|most|up to|century|\d+0s)\b|~",
    re.IGNORECASE,
)
# The two sides of these can change places and mean the same.
_SYMMETRIC = re.compile(r"\b(?:and|or|nor|with|vs|versus|marri\w+|met|meets|borders?|equals?|plus|play\w+)\b", re.I)
# A question may have several answers.
_ADDING = re.compile(r"\b(?:also|too|as well|others?|another|additional\w*)\b", re.IGNORECASE)
_ON_TOPIC = 0.4
_SURE = 3.0
_ARTICLES = ("a", "an", "the")
_MOST_SWAPPED = 60


class Conflict(NamedTuple):
    reason: str | None
    """None when there is nothing to point at: the model simply finds the claim absent."""
    contradicts: bool = True


MENTIONED = Conflict("It is mentioned, but not asserted.", contradicts=False)


def plain_conflict(claim: Claim, search: Search) -> Conflict | None:
    """What needs no model to tell."""
    piece = search.ranked[0]
    following = search.all_pieces[piece.index + 1 : piece.index + 2]
    if following and RETRACTION.match(following[0].text) and search.coverage([piece]) >= _ON_TOPIC:
        return Conflict("It is said and then taken back.")
    if claim.is_answer and search.lies_within(piece, GUESSES):
        return Conflict("It is only one of several guesses.", contradicts=False)
    amounts = {word.stem for word in claim.terms if word.quantity}
    if claim.is_answer and amounts and not amounts & search.found(search.pieces) and not _INEXACT.search(claim.text):
        if rivals := _rival_amount(claim, search):
            return _in_place(rivals[1:], rivals[:1], contradicts=True)
        return Conflict(f"It does not give {claim.amounts[0][0]}.", contradicts=False)
    return _swapped(claim, piece)


def subtle_conflict(claim: Claim, search: Search, inquiry: Inquiry) -> Conflict | None:
    """What a rule can only suspect, and the model's view settles."""
    piece, entailed = search.ranked[0], inquiry.best.entails > 0
    if conflict := _other_answer(claim, search, inquiry):
        return conflict
    # "25" can state "more than 20", but "more than 10" is another rule.
    bound = _INEXACT.search(claim.text)
    if entailed and bound and bound[0].lower() not in piece.text.lower():
        return None
    # The claim's own number may be nearby, in a sentence about something else.
    is_suspect = inquiry.closest.contradicts > 0 and inquiry.best.entails < _SURE
    replaced = list(_replacements(claim, search, [piece] if is_suspect else search.around()))
    for lost, put in replaced:
        if lost[0].quantity and put[0].quantity and is_year(lost[0].quantity) == is_year(put[0].quantity):
            return _in_place(put, lost, contradicts=True)
    if conflict := _wrong_amount(claim, search, inquiry) or _wrong_name(claim, search, inquiry):
        return conflict
    if not entailed and search.lies_within(piece, HEDGE):
        return MENTIONED
    # One word for another in the same frame is a synonym only if the model is sure of it.
    for lost, put in replaced if inquiry.best.entails < ENOUGH else ():
        if not claim.is_answer or (put[0].is_name and not entailed):
            return _in_place(put, lost, contradicts=inquiry.around.contradicts > 0)
    if not entailed and _is_negated(claim, search, piece):
        return Conflict("One is negated and the other is not.")
    return Conflict("It says otherwise.") if _is_contradicted(claim, search, inquiry) else None


def _other_answer(claim: Claim, search: Search, inquiry: Inquiry) -> Conflict | None:
    """After the question, the model takes any sentence that names the answer for it, though another has answered."""
    piece = search.ranked[0]
    if not claim.is_answer or search.coverage([piece]) < _ON_TOPIC or piece.lead or _ADDING.search(piece.text):
        return None
    other = search.answering_otherwise()
    if other and inquiry.contradicts([other]) > 1 and inquiry.contradicts([other, piece]) > _SURE:
        return Conflict(f'It gives another answer: "{other.text}"')
    return None


def _is_contradicted(claim: Claim, search: Search, inquiry: Inquiry) -> bool:
    """The model calls unrelated sentences contradictions too, so the sentence must be about the same thing."""
    if inquiry.closest.contradicts <= _SURE or inquiry.best.entails >= ENOUGH:
        return False
    if claim.is_answer:
        return inquiry.around.contradicts > _SURE
    # A wider window, such as a table, can have the claim's number in another place.
    holds_up = inquiry.around.contradicts > _SURE or bool(claim.amounts)
    return holds_up and search.coverage(search.closest()) >= _ON_TOPIC


def _in_place(put: Sequence[Word], lost: Sequence[Word], contradicts: bool) -> Conflict:
    theirs, ours = (" ".join(word.written for word in side) for side in (put, lost))
    return Conflict(f'It has "{theirs}" in place of "{ours}".', contradicts)


def _replacements(claim: Claim, search: Search, window: Window) -> Iterator[tuple[list[Word], list[Word]]]:
    """Where a piece has the claim's own wording on both sides of other words: (the claim's, the piece's)."""
    found = search.found(window)
    ours = _without_articles(claim.words)
    for piece in window:
        theirs = _without_articles(piece.words)
        steps = SequenceMatcher(None, [w.stem for w in ours], [w.stem for w in theirs], autojunk=False).get_opcodes()
        shared = sum(end - start for tag, start, end, _, _ in steps if tag == "equal")
        if shared < len(ours) * (0.5 if len(ours) <= 4 else 0.7):
            continue
        for tag, start, end, their_start, their_end in steps:
            lost = [word for word in ours[start:end] if word.is_content and word.stem not in found]
            put = [word for word in theirs[their_start:their_end] if word.is_content]
            if tag == "replace" and lost and put and max(end - start, their_end - their_start) <= 3:
                yield lost, put


def _rival_amount(claim: Claim, search: Search) -> tuple[Word, Word] | None:
    """An amount of the claim that is nowhere in the text, and another of its kind in the closest piece."""
    found = search.found(search.pieces)
    known = [word.quantity for word in (*claim.words, *claim.asked) if word.quantity]
    for word, rival in product(claim.terms, search.ranked[0].words):
        if not (word.quantity and rival.quantity) or word.stem in found:
            continue
        if comparable(word.quantity, rival.quantity) and not any(same_amount(q, rival.quantity) for q in known):
            return word, rival
    return None


def _wrong_amount(claim: Claim, search: Search, inquiry: Inquiry) -> Conflict | None:
    if not (rivals := _rival_amount(claim, search)):
        return None
    word, rival = rivals
    piece = search.ranked[0]
    if not claim.is_answer and inquiry.best.entails <= 0:
        if inquiry.around.contradicts <= 0 and not inquiry.leans_on_query:
            return None
        if search.coverage([piece]) < _ON_TOPIC and not inquiry.would_entail(
            piece.text.replace(rival.written, word.written)
        ):
            return None
    return _in_place([rival], [word], contradicts=True)


def _wrong_name(claim: Claim, search: Search, inquiry: Inquiry) -> Conflict | None:
    """The closest piece has nearly all of the claim, but another name after the same word: "in Asia", "in Europe"."""
    piece, contradicts = search.ranked[0], inquiry.closest.contradicts > 1
    hits = search.hits[piece]
    if claim.is_answer or len(hits) < 0.75 * len(claim.terms) or (inquiry.best.entails > 0 and not contradicts):
        return None
    found = hits if contradicts else search.found(search.pieces)
    known = {word.stem for word in claim.words}
    for (before, name), (their_before, rival) in product(pairwise(claim.words), pairwise(piece.words)):
        are_names = name.is_name and rival.is_name and name.stem not in found and rival.stem not in known
        if are_names and before.stem == their_before.stem:
            return _in_place([rival], [name], contradicts=inquiry.closest.contradicts > 0)
    return None


def _is_negated(claim: Claim, search: Search, piece: Piece) -> bool:
    alike = search.coverage([piece]) == 1 and len(piece.words) <= len(claim.words) + 4
    return alike and bool(NEGATION.search(claim.text)) != bool(NEGATION.search(f"{piece.lead} {piece.text}"))


def _swapped(claim: Claim, piece: Piece) -> Conflict | None:
    """Two parts that trade places around the same words: A bought B, and B bought A."""
    ours, theirs = _without_articles(claim.words), _without_articles(piece.words)
    if len(ours) > _MOST_SWAPPED:
        return None
    stems = [word.stem for word in ours]
    text = f" {' '.join(word.stem for word in theirs)} "
    spans = [
        (start, end)
        for start in range(len(ours))
        for end in range(start + 1, min(start + 3, len(ours)) + 1)
        if all(word.is_content for word in ours[start:end])
    ]
    for (a, b), (c, d) in combinations(spans, 2):
        if not 0 < c - b <= 6 or f" {' '.join(stems[a:d])} " in text:
            continue
        if bool(ours[a].quantity) != bool(ours[c].quantity):
            continue
        between = " ".join(word.written for word in ours[b:c])
        amounts = ours[a].quantity and ours[c].quantity and any(word.is_content for word in ours[b:c])
        if not amounts and (_SYMMETRIC.search(between) or between in ("is", "are", "was", "were", "s", "of", "in")):
            continue
        if f" {' '.join(stems[c:d] + stems[b:c] + stems[a:b])} " in text:
            first, second = (" ".join(word.written for word in part) for part in (ours[a:b], ours[c:d]))
            return Conflict(f'"{first}" and "{second}" have changed places.')
    return None


def _without_articles(found: Sequence[Word]) -> list[Word]:
    return [word for word in found if word.stem not in _ARTICLES]
