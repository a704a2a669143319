from pytest_lmunit.checks.base import Check
from pytest_lmunit.model.base import FilledText
from pytest_lmunit.model.judgment import Judgment


class Contains(Check):
    """The text holds these characters."""

    key = "contains"
    contains: FilledText

    def check(self, text: str) -> Judgment:
        return Judgment(score=5 if self.contains in text else 1, expected=self.contains, found=text[:200])
