"""What the runner needs of a target, and a user's function as one."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from pytest_lmunit.model.answer import Passage
from pytest_lmunit.model.base import Numeral
from pytest_lmunit.model.errors import TargetError
from pytest_lmunit.model.suite import Query
from pytest_lmunit.model.user_code import declared_parameters


@dataclass(frozen=True, slots=True)
class Prompt:
    """All that a target may know of a case. The expected answer is not part of it."""

    query: Query
    context: tuple[Passage, ...]
    vars: dict[str, Any]
    history: Sequence[dict[str, Any]] = ()
    """In a conversation, the earlier messages."""
    session: str | None = None
    """In a conversation, text that is unique to this attempt of this case."""

    def as_data(self) -> dict[str, Any]:
        """A passage is given as it was written: text, or `{id, text}`."""
        context = [passage.text if passage.id is None else passage.model_dump() for passage in self.context]
        data = {"query": self.query, "context": context, "vars": self.vars}
        return data | {"history": list(self.history), "session": self.session} if self.session else data


class Target(Protocol):
    """The system under test. It may also have `async aclose()`."""

    concurrency: int

    def answer(self, prompt: Prompt) -> Any:
        """Return text, a mapping, a transcript or an `Answer`, or raise `TargetError`. The engine keeps the time.

        A plain method runs on a thread, an async one on a loop.
        """
        ...


class FunctionTarget:
    """A plain function. It may not be thread-safe, so it is called one at a time unless the suite says otherwise."""

    concurrency = 1

    def __init__(self, function: Callable[..., Any], name: str) -> None:
        self._function = function
        self._name = name
        self._declared: dict[tuple[str, ...], tuple[str, ...]] = {}

    def answer(self, prompt: Prompt) -> Any:
        offered = prompt.as_data()
        return self._function(**{name: _plain_copy(offered[name]) for name in self._wanted(tuple(offered))})

    def _wanted(self, offered: tuple[str, ...]) -> tuple[str, ...]:
        if offered not in self._declared:
            try:
                self._declared[offered] = declared_parameters(self._function, offered)
            except TypeError as error:
                is_for_turns = str(error).startswith(("needs `history`", "needs `session`"))
                hint = ": only a case with `turns` has it, so give it a default" * is_for_turns
                raise TargetError(f"the target {self._name} {error}{hint}") from None
        return self._declared[offered]


class AsyncFunctionTarget(FunctionTarget):
    concurrency = 8

    async def answer(self, prompt: Prompt) -> Any:
        return await super().answer(prompt)


def function_target(function: Any, name: str) -> FunctionTarget:
    if not callable(function):
        raise TargetError(f"the target {name} must be a function that takes `query`, not {type(function).__name__}")
    is_async = inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(type(function).__call__)
    return (AsyncFunctionTarget if is_async else FunctionTarget)(function, name)


def _plain_copy(value: Any) -> Any:
    """A target that appends to its messages must not change the next attempt's, or the judge's."""
    if isinstance(value, dict):
        return {key: _plain_copy(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain_copy(item) for item in value]
    return str(value) if isinstance(value, Numeral) else value
