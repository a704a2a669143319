"""The one form into which every kind of transcript is read."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from pytest_lmunit.model.services import Tokens

Role = Literal["system", "user", "assistant", "tool"]


class Result(NamedTuple):
    """What a tool returned to the call that has this id."""

    id: Any
    output: Any
    failed: bool = False
    is_final: bool = False
    """Whether the call was only a framework's way to get structured output, so that its arguments are the response."""


class Call(NamedTuple):
    id: Any
    tool: Any
    args: Any
    result: Result | None = None
    """For the formats that keep a call and its result in one block."""
    resumes: bool = False
    """Whether this may be an earlier call with the same id, now approved."""


class Unknown(NamedTuple):
    """Something that could hide a tool call, such as "a block of the type `x`"."""

    what: str


Part = str | Call | Result | Unknown


class Message(NamedTuple):
    role: Role
    parts: Sequence[Part] = ()
    kind: Literal["whole", "chunk", "commentary"] = "whole"
    """A chunk adds to the text before it. Commentary is never the response."""

    @property
    def text(self) -> str:
        return "".join(part for part in self.parts if isinstance(part, str))


class Entry(NamedTuple):
    """One item of a transcript: a message, or a whole reply of an API."""

    messages: Sequence[Message]
    usage: Tokens | None = None


def first(mapping: Mapping[str, Any], *keys: str) -> Any:
    return next((mapping[key] for key in keys if mapping.get(key) is not None), None)
