"""The text under judgment, cut into pieces, and the windows of it that bear on a claim."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pytest_lmunit.judges.local.amounts import respelled_dates, same_amount, stated_scale
from pytest_lmunit.judges.local.claim import LEANS_BACK, Claim
from pytest_lmunit.judges.local.doubt import DENIAL, DOUBT, NEGATION
from pytest_lmunit.judges.local.words import MONTH, Word, words
from pytest_lmunit.model.sentences import is_claim, is_question, is_refusal, outline, readable, without_markup

# In characters. The model is most accurate on a few sentences, and its cost grows with every token.
_LONGEST_PIECE = 600
_WINDOW = 600
_FULL_WINDOW = 1200
_TERSE = 200

# Text copied from a web page loses its superscripts: "in 1978¹." arrives as "in 19781."
_FOOTNOTED_YEAR = re.compile(
    rf"((?:\bin|{MONTH.pattern}(?: \w{{1,4}},)?) (?:1[5-9]|20)\d\d)[1-9]\d?(?=[.,](?!\d)|$)", re.IGNORECASE
)


@dataclass(frozen=True, eq=False)
class Piece:
    """A sentence, list item or table row."""

    index: int
    source: str
    """As it occurs in the text."""
    text: str
    """As the model reads it."""
    lead: str
    words: list[Word]
    asserts: bool

    @cached_property
    def refuses(self) -> bool:
        return is_refusal(self.text)

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(word.stem for word in self.words)


Window = Sequence[Piece]


@lru_cache(maxsize=16)
def pieces_of(texts: tuple[str, ...]) -> list[Piece]:
    """Cached, because every fact of a case reads the same response."""
    pieces: list[Piece] = []
    for sentence in (sentence for text in texts for sentence in outline(text)):
        asserts = is_claim(sentence) or not (is_refusal(sentence.text) or is_question(sentence.text))
        lead = without_markup(sentence.lead)[-200:] if sentence.role == "item" else ""
        for source in _cut(sentence.text):
            text = _FOOTNOTED_YEAR.sub(r"\1", respelled_dates(readable(sentence._replace(text=source))))
            pieces.append(Piece(len(pieces), source, text, lead, words(text), asserts))
    return pieces


def premise(window: Window) -> str:
    """The pieces in their order, with a list's lead-in before its first item."""
    parts: list[str] = []
    for piece in sorted(window, key=lambda piece: piece.index):
        parts += [part for part in (piece.lead, piece.text) if part and part not in parts]
    return " ".join(part if part[-1] in ".!?:;,。\"'”" else f"{part}." for part in parts)


def _cut(sentence: str) -> Iterator[str]:
    """Overlapping slices of a sentence too long to read at once."""
    start = 0
    while len(sentence) - start > _LONGEST_PIECE:
        end = max(sentence.rfind(" ", start, start + _LONGEST_PIECE), start + _LONGEST_PIECE - 50)
        yield sentence[start:end]
        start = max(sentence.rfind(" ", start, end - 150) + 1, end - 200)
    yield sentence[start:]


class Search:
    """Where in a text the terms of one claim are."""

    def __init__(self, claim: Claim, texts: tuple[str, ...], query: str) -> None:
        self.all_pieces = pieces_of(texts)
        # The right answer may itself be a refusal or a question.
        asserting = [piece for piece in self.all_pieces if piece.asserts or claim.declines]
        self.scale = max(stated_scale(text) for text in (query, *texts))
        self._claim, terms = claim, claim.terms
        self.hits = {piece: {term.stem for term in terms if self.holds(piece, term)} for piece in asserting}
        self._denials = [piece for piece in asserting if self._denies(piece)]
        denied = set(self._denials)
        self.pieces = [piece for piece in asserting if piece not in denied and not self.lies_within(piece, DOUBT)]
        counts = Counter(stem for stems in self.hits.values() for stem in stems)
        # A word that occurs all over the text says little about where the evidence is.
        self.weights = {term.stem: 1 / math.sqrt(max(counts[term.stem], 1)) for term in terms}
        hinted = {hint.stem for hint in claim.asked}
        self.ranked = sorted(
            self.pieces,
            key=lambda piece: (-self._weight(self.hits[piece]), -len(hinted & piece.stems), len(piece.words)),
        )

    @property
    def is_terse(self) -> bool:
        """A longer text has room to name its own subject, and need not leave it to the question."""
        return _size(self.pieces) <= _TERSE

    def holds(self, piece: Piece, term: Word) -> bool:
        if term.quantity is None:
            return term.stem in piece.stems
        return any(
            same_amount(term.quantity, word.quantity, piece.text, self.scale)
            if word.quantity
            else word.stem == term.stem
            for word in piece.words
        )

    def found(self, window: Window) -> set[str]:
        return set().union(*(self.hits[piece] for piece in window))

    def coverage(self, window: Window) -> float:
        return self._weight(self.found(window)) / (self._weight(set(self.weights)) or 1)

    def lies_within(self, piece: Piece, pattern: re.Pattern[str]) -> bool:
        """Whether nearly all that the piece has of the claim is inside wording that the claim itself lacks."""
        rest, count = pattern.subn(" ", piece.text.replace("’", "'"))
        if not count or pattern.search(self._claim.text):
            return False
        outside = replace(piece, words=words(rest))
        return 3 * sum(self.holds(outside, term) for term in self._claim.terms) < len(self.hits[piece])

    def denial(self) -> Piece | None:
        """A piece that calls the claim false, and has all of it or more of it than any piece that asserts something."""
        most = max((len(self.hits[piece]) for piece in self.pieces), default=0)
        enough = max(min(most + 1, len(self.weights)), 0.8 * len(self.weights))
        return next((piece for piece in self._denials if len(self.hits[piece]) >= enough), None)

    def closest(self) -> list[Piece]:
        """The piece that shares the most with the claim."""
        return self.ranked[:1]

    def answering_otherwise(self) -> Piece | None:
        """A piece that has most of the question, more of it than the closest piece has, and less of the claim."""
        asked = {word.stem for word in self._claim.asked} - self.weights.keys()
        closest = self.ranked[0]
        others = (piece for piece in self.pieces if self.hits[piece] < self.hits[closest])
        other = max(others, key=lambda piece: len(asked & piece.stems), default=None)
        least = max(2 * len(asked) / 3, len(asked & closest.stems) + 1)
        return other if other and len(asked & other.stems) >= least else None

    def around(self) -> list[Piece]:
        """The closest piece, those that add terms that it lacks, and the ones that their pronouns point to."""
        if _size(self.pieces) <= _WINDOW // 2:
            return self.ranked
        window = self.closest()
        while len(window) < 3:
            found = self.found(window)
            fitting = [piece for piece in self.ranked if piece not in window and _size([*window, piece]) <= _WINDOW]
            best = max(fitting, key=lambda piece: self._weight(self.hits[piece] - found), default=None)
            if best is None or not self.hits[best] - found:
                break
            window.append(best)
        for piece in window[:]:
            before = self.all_pieces[max(piece.index - 1, 0)]
            if LEANS_BACK.match(piece.text) and before.asserts and before not in window:
                window.append(before)
        return window

    def sweep(self) -> list[list[Piece]]:
        """The whole text in windows that overlap by a piece, the most promising first."""
        windows: list[list[Piece]] = [[]]
        for piece in self.pieces:
            if windows[-1] and _size([*windows[-1], piece]) > _FULL_WINDOW:
                windows.append(windows[-1][-1:])
            windows[-1].append(piece)
        return sorted(windows, key=self.coverage, reverse=True)

    def _denies(self, piece: Piece) -> bool:
        """ "It is not true that it rained" denies "It rained", and states "It did not rain"."""
        if not self.lies_within(piece, DENIAL):
            return False
        denied = " ".join(DENIAL.findall(piece.text.replace("’", "'"))).partition(" that ")[2]
        return bool(NEGATION.search(denied)) == bool(NEGATION.search(self._claim.text))

    def _weight(self, stems: set[str]) -> float:
        return math.fsum(self.weights[stem] for stem in stems)


def _size(window: Window) -> int:
    return sum(len(piece.text) for piece in window)
