"""What a judge is asked, and what it or a check answers."""

from dataclasses import dataclass
from typing import Any, Literal

from pytest_lmunit.model.base import Record, Score
from pytest_lmunit.model.rubric import Rubric

Finding = Literal["stated", "partial", "omitted", "contradicted"]
Subject = Literal["response", "context", "plan", "tool_output"]


@dataclass(frozen=True, slots=True)
class JudgeRequest:
    """One question for a judge. It holds all that the score may depend on, so it is also the cache key."""

    kind: Literal["fact", "criterion", "grounded"]
    query: str
    response: str
    """The text under judgment: the response, or the part of the answer that `of` names."""
    test: str = ""
    """The fact or the criterion. Empty for `grounded`."""
    context: tuple[str, ...] = ()
    """The passages. Empty for a fact, which the response must state by itself."""
    rubric: Rubric | None = None
    of: Subject = "response"


class LabelOutcome(Record):
    """Whether one label was due in one answer, and whether it was given."""

    name: str
    expected: bool | str
    """Text for a label that takes one of several values."""
    found: bool | str | None
    """None when the output could not be read, which is wrong whatever was expected."""
    weight: float = 1
    groups: tuple[str, ...] = ()


class Judgment(Record):
    """A score from 1 to 5, with the reasons for it."""

    score: Score
    finding: Finding | None = None
    evidence: str | None = None
    """Words that occur in the judged text."""
    rationale: str | None = None
    unsupported: tuple[str, ...] = ()
    """For `grounded`: each claim that the passages do not back."""
    expected: str | None = None
    found: str | None = None
    labels: tuple[LabelOutcome, ...] = ()
    mode: Literal["logprobs", "written"] | None = None
    """For an LLM: whether the score is an expected value over log-probabilities, or the one that it wrote."""
    warning: str | None = None
    """A reason to doubt the score. The run's summary shows each distinct one once."""


class JudgeIdentity(Record):
    """All that makes one judge's scores differ from another's. Known without a request or a loaded model."""

    backend: str
    model: str | None = None
    revision: str | None = None
    prompt_version: str | None = None
    sampling: dict[str, Any] = {}
    endpoint: str | None = None
    """The server, without credentials. It separates cache entries, but does not stop two reports being compared."""

    @property
    def name(self) -> str:
        return f"{self.backend}:{self.model}" if self.model else self.backend
