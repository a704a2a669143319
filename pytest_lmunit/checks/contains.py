from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from pytest_lmunit.checks.base import OutputCheck, show
from pytest_lmunit.checks.values import comparable, same_value, searchable
from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.base import FilledText, OneOrMany
from pytest_lmunit.model.fields import read_collection
from pytest_lmunit.model.judgment import Judgment
from pytest_lmunit.model.suite import Case


def _read_texts(value: Any) -> Any:
    # Only an array of strings is a list: `[1]` is more likely a citation to look for.
    items = read_collection(value)
    return items if isinstance(items, list) and items and all(isinstance(item, str) for item in items) else value


class Contains(OutputCheck):
    """The text holds these characters, or a field that is a list holds this item."""

    key = "contains"
    contains: Annotated[tuple[FilledText, ...], OneOrMany, BeforeValidator(_read_texts), Field(min_length=1)]
    """Text, or a list of texts."""
    match: Literal["all", "any"] | None = None
    """How many of a list it takes. Default: `all`, or `any` with `negate`, so that none of them may occur."""
    ignore_case: bool = False
    """Count capital and small letters as the same."""

    @property
    def _needs_all(self) -> bool:
        return self.match == "all" if self.match else not self.negate

    @property
    def expected(self) -> str:
        texts = ", ".join(map(show, self.contains))
        return texts if len(self.contains) == 1 else f"{'all' if self._needs_all else 'any'} of {texts}"

    def check(self, value: Any, case: Case, answer: Answer) -> Judgment:
        present = [text for text in self.contains if self._holds(value, text)]
        absent = [text for text in self.contains if text not in present]
        if present and not (absent and self._needs_all):
            return self.outcome(True, ", ".join(map(show, present)))
        return self.outcome(False, f"no {', '.join(map(show, absent))} in {show(value)}" if present else show(value))

    def _holds(self, value: Any, text: str) -> bool:
        if self.field and isinstance(value, list):
            return any(same_value(text, item, self.ignore_case) for item in value)
        wanted = comparable(text, self.ignore_case)
        return any(wanted in comparable(part, self.ignore_case) for part in searchable(value))
