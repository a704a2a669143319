"""Finding a claim's words and amounts in a text, to choose what the model reads of a long one."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from pytest_lmunit.judges.local.amounts import respelled_dates, same_amount
from pytest_lmunit.model.quantities import Quantity, quantities
from pytest_lmunit.model.sentences import outline, readable, without_markup

# In characters. The model is most accurate on a few sentences, and its cost grows with every token.
WINDOW = 600
_LEAST_WINDOW = 350
_MOST_PIECES = 20
_SWEPT_WINDOW = 1000
_LONGEST_LEAD = 200
# The share of a claim's terms with which a text is about the same thing.
ON_TOPIC = 0.5
# The share of a claim's terms that other passages must add to the likeliest one.
_WORTH_JOINING = 0.2

_FUNCTIONAL = """a about after again all also am an and any are as at be because been before being both but by can
could d did do does doing during each for from had has have having he her here hers him his how i if in into is it its
itself just ll m may me might more most much must my no nor not of off on once only or other our out over own re s same
shall she should so some such t than that the their theirs them then there these they this those through to too under
until up upon us ve very was we were what when where whether which while who whom whose why will with within would yes
you your don doesn didn isn aren wasn weren hasn haven hadn cannot mr mrs ms dr actually however"""
_FUNCTION_WORDS = frozenset(_FUNCTIONAL.split())
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_MONTHS = "january february march april may june july august september october november december"
_FULL_FORMS = (
    {month[:3]: month for month in _MONTHS.split()}
    | {word: str(value) for value, word in enumerate(_ORDINALS.split(), 1)}
    | {"sept": "september", "one": "1"}
)
_MONTH = re.compile(rf"\b(?:{'|'.join(name.title() for month in _MONTHS.split() for name in (month, month[:3]))})\b")
_MONTH_BEFORE, _MONTH_AFTER = re.compile(rf"{_MONTH.pattern}\.? $"), re.compile(rf" (?:of )?{_MONTH.pattern}")
# Chinese, Japanese and Thai have no spaces, so each character counts as a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u9fff"
# Python takes the vowel signs of Indian scripts for no part of a word.
_LETTER = rf"(?:[^\W\d_{_UNSPACED}]|[\u0900-\u0963\u0981-\u0dff])"
_WORD = re.compile(rf"[{_UNSPACED}]|{_LETTER}{{1,2}}\d{{1,3}}\b|{_LETTER}+|\d+")
_JOINED = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])|(?<=[A-Za-z]{2})(?=(?:19|20)\d\d\b)")
_INITIALS = re.compile(r"\b(?:[A-Z]\.){2,6}")
_ENUMERATOR = re.compile(r"\(\d\) (?=[^\W\d])")
_PRONOUN = re.compile(r"(?:he|she|it|they|this|that|these|those|his|her|its|their|there)\b", re.IGNORECASE)
ROOT_LETTERS = 5

# Frequent words of other languages in the Latin alphabet that are not also English words.
_FOREIGN = """und ist nicht das ein eine einen sind für mit auf von zu im wird werden kann können sie wir ich der dem
le les des est et une du pour dans pas sont vous nous qui que sur avec au aux ce cette il elle de la un en
el los las es una por para con está están puede su al del se y sí não são uma você em os é um dos na
che di della sono è gli più nel het een van niet zijn voor je wij och att är inte för på og er ikke til af av
jest nie się że w z bir ve için bu yang dan untuk tidak adalah dengan của là và không có ja ei ovat"""
_FOREIGN_WORDS = frozenset(_FOREIGN.split())
_LAST_LATIN = "\u024f"
_SAMPLE = 2000


def is_english(text: str) -> bool:
    """Errs towards English: a bare name or number has no language."""
    found = re.findall(r"[^\W\d_]+", text[:_SAMPLE])
    letters = "".join(found)
    if sum(letter > _LAST_LATIN for letter in letters) > max(len(letters) / 4, 1):
        return False
    foreign = len({word.lower() for word in found if not word.isupper()} & _FOREIGN_WORDS)
    return foreign < 2 or foreign <= sum(word.lower() in _FUNCTION_WORDS for word in found if len(word) > 1)


class Word(NamedTuple):
    written: str
    stem: str
    is_content: bool = True
    quantity: Quantity | None = None


def words(text: str, english: bool = True) -> list[Word]:
    """Words without case, accents or endings. In English a quantity is one word, however many it is written in."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)))
    if not english:
        # In most languages, endings vary and function words are short.
        return [
            Word(word, word if word.isdigit() else word.casefold()[:ROOT_LETTERS], len(word) > 3 or not word.islower())
            for word in _WORD.findall(text)
        ]
    text = _JOINED.sub(" ", _INITIALS.sub(lambda match: match[0].replace(".", "") + " ", _ENUMERATOR.sub(" ", text)))
    found: list[Word] = []
    position = 0
    for quantity in quantities(text):
        start, end = quantity.span
        by_a_month = _MONTH_BEFORE.search(text, max(start - 12, 0), start) or _MONTH_AFTER.match(text, end)
        if by_a_month and not quantity.unit and quantity.value <= 31:
            quantity = quantity._replace(unit="day of the month")
        found += map(_english_word, _WORD.findall(text[position:start]))
        found.append(Word(text[start:end], f"{quantity.value.normalize():f}", quantity=quantity))
        position = end
    return [*found, *map(_english_word, _WORD.findall(text[position:]))]


def terms(text: str, english: bool = True) -> list[Word]:
    """The distinct words that carry a text's meaning."""
    found = words(text, english)
    return list({word.stem: word for word in [word for word in found if word.is_content] or found}.values())


@lru_cache(maxsize=50_000)
def _english_word(written: str) -> Word:
    from Stemmer import Stemmer

    folded = written.casefold()
    is_content = folded not in _FUNCTION_WORDS or (len(written) > 1 and written.isupper()) or written == "May"
    # A stemmer holds its word, so threads cannot share one.
    return Word(written, Stemmer("english").stemWord(_FULL_FORMS.get(folded, folded)), is_content)


@dataclass(frozen=True, eq=False)
class Piece:
    """A sentence, list item or table row."""

    index: int
    passage: int
    """Which of the texts it is from."""
    source: str
    """As it occurs in the text."""
    text: str
    """As the model reads it."""
    lead: str
    words: list[Word]

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(word.stem for word in self.words)


Window = Sequence[Piece]


@lru_cache(maxsize=16)
def pieces_of(texts: tuple[str, ...], english: bool) -> list[Piece]:
    """Cached, because every fact of a case reads the same response."""
    pieces: list[Piece] = []
    for passage, sentence in ((n, sentence) for n, text in enumerate(texts) for sentence in outline(text)):
        lead = without_markup(sentence.lead)[-_LONGEST_LEAD:] if sentence.role == "item" else ""
        for source in _slices(sentence.text):
            text = readable(sentence._replace(text=source))
            text = respelled_dates(text) if english else text
            if text:
                pieces.append(Piece(len(pieces), passage, source, text, lead, words(text, english)))
    return pieces


def premise(window: Window) -> str:
    """The pieces in their order, with a list's lead-in before its first item."""
    parts: list[str] = []
    for piece in sorted(window, key=lambda piece: piece.index):
        parts += [part for part in (piece.lead, piece.text) if part and part not in parts]
    return " ".join(part if part[-1] in ".!?:;,。！？।\"'”" else f"{part}." for part in parts)


def _slices(sentence: str) -> Iterator[str]:
    """Overlapping slices of a sentence too long to read at once."""
    start = 0
    while len(sentence) - start > WINDOW:
        end = max(sentence.rfind(" ", start, start + WINDOW), start + WINDOW - 50)
        yield sentence[start:end]
        start = max(sentence.rfind(" ", start, end - 150) + 1, end - 200)
    yield sentence[start:]


class Search:
    """Where in a text the `terms` of one claim are. The question's words, `asked`, break ties."""

    def __init__(self, terms: list[Word], asked: list[Word], pieces: list[Piece], scale: int) -> None:
        self.pieces, self._terms, self._asked, self._scale = pieces, terms, asked, scale
        self.hits = {piece: {term.stem for term in terms if self._holds(piece, term)} for piece in pieces}
        counts = Counter(stem for stems in self.hits.values() for stem in stems)
        # A word that occurs all over the text says little about where the evidence is.
        self.weights = {term.stem: 1 / math.sqrt(max(counts[term.stem], 1)) for term in terms}
        hints = {word.stem for word in asked}
        self.ranked = sorted(
            pieces, key=lambda piece: (-self._weight(self.hits[piece]), -len(hints & piece.stems), len(piece.words))
        )

    @property
    def is_short(self) -> bool:
        return _size(self.pieces) <= WINDOW

    def found(self, window: Window) -> set[str]:
        return set().union(*(self.hits[piece] for piece in window))

    def coverage(self, window: Window) -> float:
        return self._weight(self.found(window)) / (self._weight(set(self.weights)) or 1)

    def window(self) -> list[Piece]:
        """The pieces to read, closest first: all of a short text, or the closest piece and those that add to it."""
        joined = self.ranked if self.is_short else self._closest_pieces()
        passages = self._passages()
        if len(passages) <= 1:
            return joined
        # The model takes sentences from two passages to be about one subject, so they are joined only at need.
        alone = Search(self._terms, self._asked, max(passages, key=self._relevance), self._scale).window()
        adds_terms = len(self.found(joined)) - len(self.found(alone)) > _WORTH_JOINING * len(self._terms)
        # Words cannot show which passages a reworded claim needs, so it gets all of them if they fit.
        return joined if adds_terms or (self.is_short and self.coverage(alone) < ON_TOPIC) else alone

    def _closest_pieces(self) -> list[Piece]:
        window: list[Piece] = []
        best: Piece | None = self.ranked[0]
        while best:
            window.append(best)
            before = self.pieces[max(self.pieces.index(best) - 1, 0)]
            if _PRONOUN.match(best.text) and before not in window:
                window.append(before)
            best = self._next_for(window)
        return window

    def _next_for(self, window: Window) -> Piece | None:
        """The piece that adds the most terms. One that adds none may still be a paraphrase, so a few are let in."""
        size, found, taken = _size(window), self.found(window), set(window)
        fitting = (piece for piece in self.ranked if piece not in taken and size + len(piece.text) <= WINDOW)
        best = max(fitting, key=lambda piece: self._weight(self.hits[piece] - found), default=None)
        has_room = size < _LEAST_WINDOW and len(window) < _MOST_PIECES
        return best if best and (has_room or self.hits[best] - found) else None

    def sweep(self) -> list[list[Piece]]:
        """Each passage in windows that overlap by a piece, the most promising first."""
        windows: list[list[Piece]] = []
        for passage in self._passages():
            windows.append([])
            for piece in passage:
                if windows[-1] and _size([*windows[-1], piece]) > _SWEPT_WINDOW:
                    windows.append(windows[-1][-1:])
                windows[-1].append(piece)
        return sorted(windows, key=self.coverage, reverse=True)

    def _passages(self) -> list[list[Piece]]:
        return [list(pieces) for _, pieces in groupby(self.pieces, lambda piece: piece.passage)]

    def _relevance(self, window: Window) -> float:
        """How much it has of the claim and, for half as much, of the question."""
        hints = {word.stem for word in self._asked if any(word.stem in piece.stems for piece in window)}
        return self._weight(self.found(window)) + len(hints) / 2

    def _holds(self, piece: Piece, term: Word) -> bool:
        if term.quantity is None:
            return term.stem in piece.stems
        return any(
            same_amount(term.quantity, word.quantity, piece.text, self._scale)
            if word.quantity
            else word.stem == term.stem
            for word in piece.words
        )

    def _weight(self, stems: set[str]) -> float:
        return math.fsum(self.weights[stem] for stem in stems)


def _size(window: Window) -> int:
    return sum(len(piece.text) for piece in window)
