import re
from typing import Any

from pytest_lmunit.checks.base import OutputCheck
from pytest_lmunit.checks.values import Count
from pytest_lmunit.model.answer import Answer, as_text
from pytest_lmunit.model.judgment import Judgment
from pytest_lmunit.model.suite import Case

# Chinese and Japanese have no spaces, so each character counts, as it does in a word processor.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_][^\s{_UNSPACED}]*")


class MaxWords(OutputCheck):
    """The text is no longer than this."""

    key = "max_words"
    max_words: Count
    """Words stand between spaces. Bullets and other bare punctuation do not count."""

    @property
    def expected(self) -> str:
        return f"at most {self.max_words}"

    def summary(self) -> str:
        return f"words: {self.expected}"

    def check(self, value: Any, case: Case, answer: Answer) -> Judgment:
        words = len(_WORD.findall("" if value is None else as_text(value)))
        return self.outcome(words <= self.max_words, str(words))
