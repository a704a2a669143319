"""Whether a text answers a question with a yes or with a no, in so many words or by what it says."""

import math
import re

from pytest_lmunit.judges.local.claim import Claim, split_polarity
from pytest_lmunit.judges.local.nli import Logits, Nli
from pytest_lmunit.judges.local.passages import Piece, Search, premise
from pytest_lmunit.model.sentences import AUXILIARY

_DECIDED = 1.5
_PREAMBLE = re.compile(
    r"^(?:based on|according to|in short|so|unfortunately|sadly|sorry)\b[^,]*, |.*\banswer(?: is|:) ", re.I
)
_INVERTED = re.compile(
    rf"""(?:^|[,:;]\ )(?P<verb>(?i:{AUXILIARY}))\ (?P<subject>
    (?:I|you|we|he|she|it|they|there)\b | (?:(?:the|an?|my|our|your|this|that)\ (?:[A-Z]\S*\ )*)\S+
    | [A-Z]\S*(?:\ [A-Z]\S*)* | \S+)(?P<rest>.*?)[?.]*$""",
    re.VERBOSE,
)


def said_outright(search: Search) -> tuple[bool, Piece] | None:
    for piece in search.pieces:
        polarity, _ = split_polarity(_PREAMBLE.sub("", piece.text, count=1))
        if polarity is not None:
            return polarity, piece
    return None


def implied(question: str, wanted: bool, texts: tuple[str, ...], nli: Nli) -> tuple[float, Piece | None]:
    """The log-odds that the text implies the wanted answer, and where."""
    statement = as_statement(question)
    search = Search(Claim(statement), texts, question)
    if not search.pieces:
        return -math.inf, None
    window = search.around()
    logits = nli(premise(window), statement)
    if search.is_terse and not _is_decided(logits):
        # "Of course!" and "It isn't." say nothing without the question.
        with_question = nli(f"{question} {premise(window)}", statement)
        logits = with_question if _is_decided(with_question) else logits
    return (logits.entails if wanted else logits.contradicts), window[0]


def _is_decided(logits: Logits) -> bool:
    return max(logits.entails, logits.contradicts) > _DECIDED


def as_statement(question: str) -> str:
    """ "Can I pay by card?" becomes "I can pay by card." The model forgives a verb that lands a word off."""
    match = _INVERTED.search(question)
    if not match:
        return f"{question.rstrip('?')}."
    statement = f"{match['subject']} {match['verb'].lower()}{match['rest']}."
    return statement[0].upper() + statement[1:]
