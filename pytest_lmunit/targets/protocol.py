"""What the engine needs of a target."""

from dataclasses import dataclass
from typing import Any, Protocol

from pytest_lmunit.model.answer import Passage
from pytest_lmunit.model.suite import Query


@dataclass(frozen=True, slots=True)
class Prompt:
    """All that a target may know of a case. The expected answer is not part of it."""

    query: Query
    context: tuple[Passage, ...]
    vars: dict[str, Any]

    def as_data(self) -> dict[str, Any]:
        """A passage is given as it was written: text, or `{id, text}`."""
        context = [passage.text if passage.id is None else passage.model_dump() for passage in self.context]
        return {"query": self.query, "context": context, "vars": self.vars}


class Target(Protocol):
    """The system under test. It may also have `async aclose()`."""

    concurrency: int

    def answer(self, prompt: Prompt) -> Any:
        """Return text, a mapping, a transcript or an `Answer`, or raise `TargetError`. The engine keeps the time.

        A plain method runs on a thread, an async one on a loop.
        """
        ...
