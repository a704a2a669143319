import re
from typing import Annotated, Any

from pydantic import AfterValidator

from pytest_lmunit.checks.base import OutputCheck, show
from pytest_lmunit.checks.values import searchable
from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.base import FilledText
from pytest_lmunit.model.judgment import Judgment
from pytest_lmunit.model.suite import Case


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"is not a valid regular expression: {error}") from None
    return pattern


class Regex(OutputCheck):
    """A regular expression matches somewhere in the text."""

    key = "regex"
    regex: Annotated[FilledText, AfterValidator(_compiles)]
    """In Python's syntax. Put it in single quotes."""
    ignore_case: bool = False
    """Count capital and small letters as the same."""

    @property
    def expected(self) -> str:
        return f"a match for {self.regex}"

    def summary(self) -> str:
        return f"matches {self.regex}"

    def check(self, value: Any, case: Case, answer: Answer) -> Judgment:
        pattern = re.compile(self.regex, re.IGNORECASE if self.ignore_case else 0)
        match = next(filter(None, map(pattern.search, searchable(value))), None)
        if match is None:
            return self.outcome(False, "no match" if self.negate else show(value))
        return self.outcome(True, _masked(match) if self.negate else show(match[0]))


def _masked(match: re.Match[str]) -> str:
    """What must not occur is often a secret, so show only enough to find it by."""
    start = match[0][: min(4, len(match[0]) // 2)]
    return f"{show(f'{start}...')} (length {len(match[0])}, at character {match.start() + 1})"
