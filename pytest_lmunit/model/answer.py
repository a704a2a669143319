"""What the system under test said, and what it did on the way."""

import json
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, model_validator
from pydantic.dataclasses import dataclass
from pydantic_core import to_jsonable_python

from pytest_lmunit.model.base import OneOrMany, Spec, Text
from pytest_lmunit.model.errors import CheckError
from pytest_lmunit.model.judgment import Subject
from pytest_lmunit.model.services import Tokens, read_usage


class Passage(Spec):
    """A piece of context. Plain text stands for `{text: TEXT}`."""

    id: Text | None = None
    """What a citation calls it. Default: its position, from 1."""
    text: Text
    """What it says."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return value if isinstance(value, dict | Passage) else {"text": value}


class Step(Spec):
    """One tool call of an agent. Plain text stands for `{tool: TEXT}`."""

    tool: Text
    """The tool's name."""
    args: Any = None
    """What it was called with."""
    output: Any = None
    """What it returned."""
    failed: bool = False
    """Whether it returned an error."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"tool": value} if isinstance(value, str) else value

    def __str__(self) -> str:
        return f"{self.tool}({'' if self.args in (None, {}) else as_text(self.args)})"


def _not_none(response: Any) -> Any:
    if response is None:
        raise ValueError("the response is None: for an empty one, give ''")
    return response


def _as_tokens(usage: Any) -> Any:
    return read_usage(to_jsonable_python(usage)) or usage


@dataclass(frozen=True, config=ConfigDict(extra="forbid"))
class Answer:
    """What a target may return when it has more to tell than its response."""

    response: Annotated[Text | dict[str, Any] | list[Any], BeforeValidator(_not_none)]
    """Text, structured output, or a transcript."""
    context: Annotated[tuple[Passage, ...], OneOrMany] | None = None
    """The passages that were retrieved. They replace the case's."""
    steps: tuple[Step, ...] | None = None
    """None when the trajectory is not known; empty when no tool was called."""
    usage: Annotated[Tokens | None, BeforeValidator(_as_tokens)] = None
    """Also as OpenAI or Anthropic reports it."""
    plan: str | None = None
    """What the agent said that it would do."""
    seconds: Annotated[float, Field(ge=0)] | None = None
    """Default: the time that the target took."""

    @property
    def passages(self) -> tuple[str, ...]:
        return tuple(passage.text for passage in self.context or () if passage.text.strip())

    def trajectory(self) -> tuple[Step, ...]:
        if self.steps is None:
            raise CheckError("the answer carries no trajectory: give a transcript, or Answer(response, steps=[...])")
        return self.steps

    def part(self, of: Subject) -> str:
        """The text that a unit test with this `of` looks at."""
        if of == "response":
            return as_text(self.response)
        if of == "context":
            if self.context is None:
                raise CheckError("`of: context` needs context: give the case some, or return Answer(response, context)")
            return "\n\n".join(self.passages)
        if of == "tool_output":
            return "\n\n".join(as_text(step.output) for step in self.trajectory() if step.output is not None)
        steps = (self.steps or ()) if self.plan else self.trajectory()
        calls = [f"{number}. {step}" for number, step in enumerate(steps, 1)]
        return "\n".join([self.plan, *calls] if self.plan else calls)


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
