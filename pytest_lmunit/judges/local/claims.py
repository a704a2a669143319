"""A fact or a response's sentence, made ready to be read: with its question, and its yes or no set apart."""

import re
from dataclasses import dataclass
from functools import cached_property

from pytest_lmunit.judges.local.amounts import respelled_dates
from pytest_lmunit.judges.local.search import Word, terms, words
from pytest_lmunit.model.sentences import asserted, has_verb, is_question, sentences, without_markup

_MOST_WORDS_IN_A_PHRASE = 8
_LONGEST_QUESTION = 300

_ROLE = re.compile(r"(?:^|\n\n)(?:system|developer|user|assistant|tool): ")
_ASKING = re.compile(r"\b(?:what|which|who|whom|when|where|why|how)\b", re.IGNORECASE)
_YES_OR_NO = re.compile(r"(yes|no|true|false|yep|yeah|nope)\s*(?:$|[,.!;:–—]|- )\s*", re.IGNORECASE)
OPENER = re.compile(
    r"^(?:(?:sure|certainly|of course|sorry|unfortunately|however|also|additionally|in short|in summary|overall"
    r"|(?:based on|according to) (?:\w+ ){1,3}(?:context|documents?|passages?|sources?|information|text)(?: \w+)?), )+",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Claim:
    text: str
    """Without a leading "Yes" or "No"."""
    question: str
    """The sentence of the query that asks."""
    is_answer: bool
    """Whether it is a phrase, which means something only with its question."""
    polarity: bool | None
    """Whether it says yes, if it opens with a yes or a no."""
    english: bool

    @classmethod
    def of(cls, text: str, query: str, english: bool, may_be_answer: bool = True) -> "Claim":
        text, question = without_markup(text), _question(query)
        polarity, text = split_polarity(respelled_dates(text)) if english else (None, text)
        is_answer = may_be_answer and bool(question) and is_phrase(text, english)
        # The model reads a sentence differently without its full stop.
        if not is_answer and (text[-1:].isalnum() or text.endswith(("%", ")"))):
            text += "."
        return cls(text, question, is_answer, polarity, english)

    @classmethod
    def of_response(cls, sentence: str, query: str, english: bool, alone: bool) -> "Claim":
        """A claim that a response makes. Only one that stands `alone` can be a bare answer to the query."""
        return cls.of(OPENER.sub("", asserted(sentence)), query, english, alone)

    @cached_property
    def terms(self) -> list[Word]:
        return terms(self.text, self.english)

    @cached_property
    def asked(self) -> list[Word]:
        return terms(self.question, self.english)


def last_user_message(query: str) -> str:
    """Of a query that is a list of messages. An earlier question must not lend its words to this response."""
    if not _ROLE.match(query):
        return query
    return _ROLE.split(f"\n\n{query}".rpartition("\n\nuser: ")[2])[0]


def split_polarity(text: str) -> tuple[bool | None, str]:
    """Whether the text opens with a yes or with a no, and the rest of it."""
    match = _YES_OR_NO.match(text)
    return (match[1].lower()[0] in "yt", text[match.end() :]) if match else (None, text)


def _question(query: str) -> str:
    parts = [without_markup(part) for part in sentences(query)]
    asking = [part for part in parts if is_question(part)][-1:] or [*filter(_ASKING.search, parts)][:1]
    question = (asking or parts or [""])[-1]
    if len(question) > _LONGEST_QUESTION:
        question = question[-_LONGEST_QUESTION:].partition(" ")[2]
    return question if not question or question.endswith(("?", "？", ".", ":")) else f"{question}?"


def is_phrase(text: str, english: bool, most_words: int = _MOST_WORDS_IN_A_PHRASE) -> bool:
    """A few words that are not written as a sentence. Names and numbers alone are a phrase even with a full stop."""
    found = words(text[:_LONGEST_QUESTION], english)
    if len(found) > most_words or (english and has_verb(text)):
        return False
    is_common = (word.is_content and not word.quantity and not word.written[0].isupper() for word in found)
    return not text.endswith((".", "。", "!", "।")) or not any(is_common)
