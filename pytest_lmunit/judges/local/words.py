"""Words as the judge compares them: without case, accents or endings."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from pytest_lmunit.model.quantities import Quantity, quantities

_FUNCTION_WORDS = """a about after again all also am an and any are as at be because been before being both but by can
could d did do does doing during each for from had has have having he her here hers him his how i if in into is it its
itself just ll m may me might more most much must my no nor not of off on once only or other our out over own re s same
shall she should so some such t than that the their theirs them then there these they this those through to too under
until up upon us ve very was we were what when where whether which while who whom whose why will with within would yes
you your don doesn didn isn aren wasn weren hasn haven hadn cannot mr mrs ms dr"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_ORDINAL_VALUES = {word: str(value) for value, word in enumerate(_ORDINALS.split(), 1)}
_MONTHS = "january february march april may june july august september october november december"
_FULL_FORMS = {month[:3]: month for month in _MONTHS.split()} | {"sept": "september", "one": "1"} | _ORDINAL_VALUES

# Chinese and Japanese have no spaces, so each character counts as a word.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_\u3040-\u9fff]{1,2}\d{1,3}\b|[^\W\d_\u3040-\u9fff]+|\d+")
_JOINED = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])|(?<=[A-Za-z]{2})(?=(?:19|20)\d\d\b)")
_ENUMERATOR = re.compile(r"\(\d\) (?=[^\W\d])")
MONTH = re.compile(rf"\b(?:{'|'.join(name.title() for month in _MONTHS.split() for name in (month, month[:3]))})\b")
_MONTH_BEFORE, _MONTH_AFTER = re.compile(rf"{MONTH.pattern}\.? $"), re.compile(rf" (?:of )?{MONTH.pattern}")
_INITIALS = re.compile(r"\b(?:[A-Z]\.){2,6}")


class Word(NamedTuple):
    written: str
    stem: str
    quantity: Quantity | None = None

    @property
    def is_name(self) -> bool:
        """Or the first word of a sentence."""
        return self.written[0].isupper() and self.is_content and not self.quantity

    @property
    def is_content(self) -> bool:
        shouted = len(self.written) > 1 and self.written.isupper()
        return self.written.lower() not in FUNCTION_WORDS or shouted or self.written == "May"


def words(text: str) -> list[Word]:
    """A quantity is one word, however many it is written in."""
    text = _ENUMERATOR.sub(" ", text)
    text = _JOINED.sub(" ", _INITIALS.sub(lambda match: match[0].replace(".", "") + " ", _without_accents(text)))
    found: list[Word] = []
    position = 0
    for quantity in quantities(text):
        start, end = quantity.span
        if not quantity.unit and quantity.value <= 31 and _is_by_a_month(text, start, end):
            quantity = quantity._replace(unit="day of the month")
        found += _plain_words(text[position:start])
        found.append(Word(text[start:end], f"{quantity.value.normalize():f}", quantity))
        position = end
    return found + _plain_words(text[position:])


def _is_by_a_month(text: str, start: int, end: int) -> bool:
    return bool(_MONTH_BEFORE.search(text, max(start - 12, 0), start) or _MONTH_AFTER.match(text, end))


def _plain_words(text: str) -> list[Word]:
    return [Word(written, _stem(written.casefold())) for written in _WORD.findall(text)]


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    from Stemmer import Stemmer

    # A stemmer holds its word, so threads cannot share one.
    return str(Stemmer("english").stemWord(_FULL_FORMS.get(word, word)))


def _without_accents(text: str) -> str:
    return text if text.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
