"""A fact as the judge reads it: a statement, or a bare answer that means something only with its query."""

import re
from dataclasses import dataclass
from functools import cached_property

from pytest_lmunit.judges.local.amounts import respelled_dates
from pytest_lmunit.judges.local.grammar import has_predicate
from pytest_lmunit.judges.local.words import Word, words
from pytest_lmunit.model.quantities import Quantity
from pytest_lmunit.model.sentences import (
    Sentence,
    asserted,
    has_verb,
    is_question,
    is_refusal,
    sentences,
    standalone,
    without_markup,
)

LEANS_BACK = re.compile(r"(?:he|she|it|they|this|that|these|those|his|her|its|their|there)\b", re.IGNORECASE)
_ASKING = re.compile(r"\b(?:what|which|who|whom|when|where|why|how)\b", re.IGNORECASE)
_YES_OR_NO = re.compile(r"(yes|no|true|false|yep|yeah|nope)\s*(?:$|[,.!;:–—]|- )\s*", re.IGNORECASE)
_OPENER = re.compile(
    r"^(?:(?:sure|certainly|of course|sorry|unfortunately|however|also|additionally|in short|in summary|overall"
    r"|(?:based on|according to) (?:\w+ ){1,3}(?:context|documents?|passages?|sources?|information|text)(?: \w+)?), )+",
    re.IGNORECASE,
)
_LONGEST_QUESTION = 300
_LONGEST_ANSWER = 8
_MOST_TERMS_IF_SHORT = 7


@dataclass(frozen=True)
class Claim:
    text: str
    """Without a leading "Yes" or "No"."""
    question: str = ""
    """The sentence of the query that asks."""
    is_answer: bool = False
    polarity: bool | None = None
    """Whether it says yes, if it opens with a yes or a no."""

    @classmethod
    def of_fact(cls, fact: str, query: str) -> "Claim":
        polarity, text = split_polarity(respelled_dates(without_markup(fact)))
        question = _question(query)
        if question and _is_bare(text):
            return cls(text, question, True, polarity)
        # The model reads a sentence differently without its full stop.
        return cls(f"{text}." if text[-1:].isalnum() or text.endswith(("%", ")")) else text, question, False, polarity)

    @classmethod
    def of_response(cls, sentence: Sentence, query: str, alone: bool) -> "Claim":
        """A claim that a response makes. Only one that stands `alone` can be a bare answer to the query."""
        text = _OPENER.sub("", asserted(respelled_dates(standalone(sentence))))
        _, rest = split_polarity(text)
        if alone and (not rest or _is_bare(rest)):
            return cls.of_fact(text, query)
        return cls(rest)

    @property
    def declines(self) -> bool:
        return is_refusal(self.text) or is_question(self.text)

    @property
    def is_short(self) -> bool:
        return len(self.terms) <= _MOST_TERMS_IF_SHORT

    @property
    def needs_question(self) -> bool:
        """True of a bare answer, and of a statement such as "It decreased."."""
        return self.is_answer or (bool(self.question) and len(self.terms) <= 2 and bool(LEANS_BACK.match(self.text)))

    @cached_property
    def words(self) -> list[Word]:
        return words(self.text)

    @cached_property
    def terms(self) -> list[Word]:
        """The distinct words that carry its meaning."""
        content = [word for word in self.words if word.is_content] or self.words
        return list({word.stem: word for word in content}.values())

    @cached_property
    def asked(self) -> list[Word]:
        return [word for word in words(self.question) if word.is_content]

    @cached_property
    def amounts(self) -> list[tuple[str, Quantity]]:
        return [(word.written, word.quantity) for word in self.words if word.quantity]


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


def _is_bare(text: str) -> bool:
    """A short phrase with no sign of a verb. A full stop makes a sentence of three words or more."""
    found = words(text)
    if len(found) > _LONGEST_ANSWER or has_verb(text) or has_predicate(found):
        return False
    in_lower_case = sum(word.is_content and word.written.islower() and not word.quantity for word in found)
    return not text.endswith((".", "。", "!")) or in_lower_case == 0
