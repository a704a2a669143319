"""Rules for text that shares a claim's words without stating it. Each one overrules any amount of overlap."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

from pytest_lmunit.judges.local.amounts import comparable, is_year, same_amount
from pytest_lmunit.judges.local.claim import Claim
from pytest_lmunit.judges.local.passages import Piece, Search, Window
from pytest_lmunit.judges.local.words import Word

_DOUBT = re.compile(
    r"""\b(?:whether | (?:unclear|unknown|uncertain|wonder(?:ing)?|ask(?:s|ed)?)\ if | (?<!no\ )doubt(?:ful)?\ (?:that|if)
    | (?:myth|misconception|rumou?rs?|false|untrue|not\ true|not\ the\ case|unlikely|no\ evidence)\ that
    | (?:can\ ?not|can't|not)\ (?:say|state|confirm|verify|mention|clear|sure|certain)\ (?:that|if)
    | (?:wrongly|falsely|mistakenly|incorrectly)\ \w+)\b[^,;:]*""",
    re.IGNORECASE | re.VERBOSE,
)
_HEDGE = re.compile(
    r"\b(?:if|unless|suppose|maybe|perhaps|possibly|might|(?:some|many)(?: \w+)? (?:say|claim|think|believe))\b[^;:]*",
    re.IGNORECASE,
)
_RETRACTION = re.compile(
    r"""(?:(?:but|however|actually|sorry|no|wait),?\ )*(?:that|this|it)(?:\ \w+)?(?:\ is|'s|\ was)
    \ (?:false|wrong|incorrect|untrue|outdated|a\ myth|a\ mistake|(?:not|no\ longer)\ (?:true|correct|right|the\ case))\b
    | (?:correction|i\ was\ wrong|scratch\ that)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_INEXACT = re.compile(
    r"\b(?:about|around|approx\w*|roughly|nearly|almost|over|under|than|least|most|up to|century|\d+0s)\b|~",
    re.IGNORECASE,
)
_NEGATION = re.compile(r"\b(?:not|no|never|none|cannot|without|neither|nor|non)\b|n['’]t\b", re.IGNORECASE)
# The two sides of these can change places and mean the same.
_SYMMETRIC = re.compile(r"\b(?:and|or|nor|with|vs|versus|marri\w+|met|meets|borders?|equals?|plus|play\w+)\b", re.I)
_ARTICLES = ("a", "an", "the")
_MOST_SWAPPED = 60


class Conflict(NamedTuple):
    reason: str
    contradicts: bool = True


def find_conflict(claim: Claim, search: Search, window: Window, entailed: bool) -> Conflict | None:
    """`entailed` is the model's view. It settles the cases that a rule can only suspect."""
    piece = window[0]
    replaced = list(_replacements(claim, search, window))
    return (
        _doubted(claim, search, piece, entailed)
        or (
            None
            if entailed and _INEXACT.search(claim.text)
            else _wrong_amount(claim, search, window, replaced, entailed)
        )
        or _swapped(claim, piece)
        or (None if entailed else _substituted(claim, replaced) or _negated(claim, search, piece))
    )


def missing_amount(claim: Claim, search: Search, window: Window) -> Conflict | None:
    """An answer that is a number is not given by a text without it, whatever the model would say."""
    amounts = {word.stem for word in claim.terms if word.quantity}
    if not claim.is_answer or not amounts or amounts & search.found(search.pieces) or _INEXACT.search(claim.text):
        return None
    wrong = _wrong_amount(claim, search, window, [], entailed=False)
    return wrong or Conflict(f"It does not give {claim.amounts[0][0]}.", contradicts=False)


def _doubted(claim: Claim, search: Search, piece: Piece, entailed: bool) -> Conflict | None:
    following = search.all_pieces[piece.index + 1 : piece.index + 2]
    if following and _RETRACTION.match(following[0].text.replace("’", "'")):
        return Conflict("It is said and then taken back.")
    for pattern in (_DOUBT,) if entailed else (_DOUBT, _HEDGE):
        if not pattern.search(claim.text) and search.lies_within(piece, pattern):
            return Conflict("It is mentioned, but not asserted.", contradicts=False)
    return None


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
            if tag == "replace" and lost and put and max(len(lost), len(put)) <= 2:
                yield lost, put


def _wrong_amount(
    claim: Claim, search: Search, window: Window, replaced: Sequence[tuple[list[Word], list[Word]]], entailed: bool
) -> Conflict | None:
    found = search.found(window)
    missing = [word for word in claim.terms if word.quantity and word.stem not in found]
    known = [word.quantity for word in (*claim.words, *claim.asked) if word.quantity]
    others = [word for word in claim.terms if not word.quantity]
    on_topic = (
        entailed or claim.is_answer or sum(word.stem in search.hits[window[0]] for word in others) >= 0.6 * len(others)
    )
    for word in missing:
        rivals = [rival for lost, put in replaced if word in lost for rival in put]
        for rival in rivals + (window[0].words if on_topic else []):
            if not (word.quantity and rival.quantity) or any(same_amount(q, rival.quantity) for q in known):
                continue
            if comparable(word.quantity, rival.quantity) or (rival in rivals and not is_year(rival.quantity)):
                return Conflict(f"It has {rival.written} in place of {word.written}.")
    return None


def _substituted(claim: Claim, replaced: Sequence[tuple[list[Word], list[Word]]]) -> Conflict | None:
    for lost, put in replaced:
        if claim.is_answer and not put[0].written[0].isupper():
            continue
        theirs, ours = (" ".join(word.written for word in side) for side in (put, lost))
        return Conflict(f"It has “{theirs}” in place of “{ours}”.", contradicts=False)
    return None


def _negated(claim: Claim, search: Search, piece: Piece) -> Conflict | None:
    alike = search.coverage([piece]) == 1 and len(piece.words) <= len(claim.words) + 4
    if alike and bool(_NEGATION.search(claim.text)) != bool(_NEGATION.search(f"{piece.lead} {piece.text}")):
        return Conflict("One is negated and the other is not.")
    return None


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
        between = " ".join(word.written for word in ours[b:c])
        amounts = ours[a].quantity and ours[c].quantity and any(word.is_content for word in ours[b:c])
        if not amounts and (_SYMMETRIC.search(between) or between in ("is", "are", "was", "were", "s", "of", "in")):
            continue
        if f" {' '.join(stems[c:d] + stems[b:c] + stems[a:b])} " in text and _can_trade(ours[a], ours[c], between):
            first, second = (" ".join(word.written for word in part) for part in (ours[a:b], ours[c:d]))
            return Conflict(f"“{first}” and “{second}” have changed places.")
    return None


def _can_trade(first: Word, second: Word, between: str) -> bool:
    return bool(first.quantity) == bool(second.quantity)


def _without_articles(found: Sequence[Word]) -> list[Word]:
    return [word for word in found if word.stem not in _ARTICLES]
