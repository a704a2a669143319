"""The JSON report: the one record of a run, from which every other output is drawn."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from pytest_lmunit.model.answer import Passage, Step
from pytest_lmunit.model.base import Record
from pytest_lmunit.model.judgment import Finding, Human, JudgeIdentity, LabelOutcome, Subject
from pytest_lmunit.model.services import Tokens
from pytest_lmunit.model.settings import DEFAULT_MAX_DROP, Gate, Rules
from pytest_lmunit.model.suite import Query, with_history
from pytest_lmunit.model.summary import Comparison, GateResult, SuiteSummary

SCHEMA_VERSION = 1

Verdict = Literal["pass", "review", "fail", "error", "incomplete"]
Outcome = Literal["passed", "failed", "error", "skipped", "xfailed", "xpassed", "tolerated"]
TEXT_CHECKS = ("contains", "equals", "regex", "number", "json_schema", "python")
"""The checks that, negated, may be looking for a secret."""


class Place(Record):
    """A line of a suite or a row of a dataset. The path is relative to pytest's rootdir, with forward slashes."""

    path: str
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class Overruled(Record):
    """What the judge made of a unit test that a person has decided. The fields are those of a `UnitResult`."""

    score: float | None = None
    met: bool | None = None
    finding: Finding | None = None
    evidence: str | None = None
    rationale: str | None = None
    error: str | None = None
    unavailable: bool = False
    unsupported: tuple[str, ...] = ()


class UnitResult(Record):
    """One unit test on one answer. With no score, `error` says why."""

    id: str
    dimension: str
    kind: str = "fact"
    text: str = ""
    score: float | None = None
    """After `negate`."""
    met: bool | None = None
    finding: Finding | None = None
    evidence: str | None = None
    rationale: str | None = None
    error: str | None = None
    unavailable: bool = False
    """Whether it was let off because its judge could not be asked (`--lmunit-unavailable=skip`)."""
    unsupported: tuple[str, ...] = ()
    expected: str | None = None
    found: str | None = None
    labels: tuple[LabelOutcome, ...] = ()
    lost_in: Literal["retrieval", "generation"] | None = None
    """For an unmet fact that was also tested on the context: where it went missing."""
    judge: str | None = None
    """The name of its judge. None when code scores it."""
    decided_by: str | None = None
    """The judge that gave a second opinion, if one did."""
    overruled: Overruled | None = None
    """Given when a person decided it, through `corrections`, whether or not the judge agreed."""
    weight: float = 1
    blocking: bool = False
    negate: bool = False
    met_at: float = 3.5
    of: Subject = "response"
    turn: int | None = None
    """In a conversation, the turn that it is about, from 1. None for the whole."""
    is_global: bool = False
    explicit_id: bool = False
    xfail: bool = False
    xfail_reason: str | None = None
    human: Human = None
    location: Place | None = None
    written: dict[str, Any] | None = None
    """The test as a suite would write it, with its vars filled in. None when `kind` and `text` say it all."""

    @property
    def is_negated_check(self) -> bool:
        return self.negate and self.kind not in ("fact", "criterion", "grounded")

    @property
    def forbids_text(self) -> bool:
        return self.negate and self.kind in TEXT_CHECKS


class Reply(Record):
    """What was answered, to a case or in one turn of it."""

    response: Any = None
    context: tuple[Passage, ...] | None = None
    steps: tuple[Step, ...] | None = None
    plan: str | None = None
    seconds: float | None = None
    usage: Tokens | None = None
    unread: str | None = None
    """Why `steps` may not be all of the calls."""
    transcript: Any = None
    """What the response was taken from. Kept only where a check's `field` leads into it."""

    @property
    def shown_response(self) -> str | None:
        """As text, with structured output indented."""
        if self.response is None or isinstance(self.response, str):
            return self.response
        return json.dumps(self.response, indent=2, ensure_ascii=False, default=str)


class Attempt(Reply):
    """One answer to a case, and its scores."""

    turns: list[Reply] = Field(default_factory=list)
    """For a conversation, the reply in each of the case's `turns`. The fields above then add these up."""
    cost: float | None = None
    """Of `usage`, at the target's `prices`."""
    error: str | None = None
    """Why there is no answer."""
    verdict: Verdict | None = None
    score: float | None = None
    dimensions: dict[str, float] = Field(default_factory=dict)
    units: list[UnitResult] = Field(default_factory=list)

    @property
    def shown_response(self) -> str | None:
        return "\n\n".join(turn.shown_response or "" for turn in self.turns) if self.turns else super().shown_response

    def reply_for(self, unit: UnitResult | None) -> Reply:
        """The part that a unit test is about."""
        return self.turns[unit.turn - 1] if unit and unit.turn and self.turns else self

    @property
    def has_forbidden_text(self) -> bool:
        """Such an answer may hold a secret, which a log, a comment or a committed file would publish."""
        return not self.error and any(unit.forbids_text and not unit.met for unit in self.units)


class Reliability(Record):
    """How alike a case's repeats were."""

    passes: int
    stdev: float
    agreement: float
    """The share of the answers that equal the commonest one."""
    field_agreement: dict[str, float] = {}
    flipping: list[str] = []
    """The ids of the unit tests that were met in some attempts and not in others."""


class PreviousUnit(Record):
    score: float
    met: bool
    """In every attempt."""
    evidence: str | None = None


class Previous(Record):
    """A case as its baseline has it."""

    response: Any = None
    """None if it held forbidden text."""
    turns: list[Any] = []
    """For a conversation, the response in each turn."""
    score: float | None = None
    """On the unit tests that both runs have. None if the case was edited."""
    units: dict[str, PreviousUnit] = {}
    """By the ids that they have in this run."""
    committed: bool = False
    """Whether the baseline is the suite's `NAME.baseline.yaml`."""


class Turn(Record):
    """What is given of one turn of a conversation."""

    query: str
    """Empty where the assistant speaks first."""
    gold: str | list[str] | None = None
    context: tuple[Passage, ...] | None = None
    """What a target was given. A stored response's context is in its reply."""
    live: bool = False


class CaseResult(Record):
    suite: str
    id: str
    query: Query
    """For a conversation, the user's messages."""
    turns: list[Turn] = Field(default_factory=list)
    gold: str | list[str] | None = None
    context: tuple[Passage, ...] | None = None
    """What a target was given. A stored response's context is in its attempt."""
    vars: dict[str, Any] = Field(default_factory=dict)
    segments: dict[str, str] = Field(default_factory=dict)
    human: Human = None
    verdict: Verdict | None = None
    """None when only some of its unit tests were selected, so that the case was not gated."""
    outcome: Outcome | None = None
    """What the verdict comes to, given the case's marks and its suite's gates."""
    outcome_reasons: list[str] = Field(default_factory=list)
    """What led to the outcome, beside the verdict's `reasons`."""
    reasons: list[str] = Field(default_factory=list)
    score: float | None = None
    dimensions: dict[str, float] = Field(default_factory=dict)
    blocking_failures: list[str] = Field(default_factory=list)
    lost: list[str] = Field(default_factory=list)
    """The ids of the unit tests that the baseline met, and that are now clearly unmet."""
    flaky: list[str] = Field(default_factory=list)
    """Those that would be lost, but were met in another attempt or on asking again."""
    asked_again: int = 0
    """The target's extra calls, made to tell the two apart."""
    previous: Previous | None = None
    """Given when the response, or what it meets, differs from the baseline's."""
    xfail: str | None = None
    """For a known regression, its reason (which may be empty)."""
    live: bool = False
    """Whether a target answered, rather than a stored response."""
    target: str | None = None
    judge: str | None = None
    """As the settings name it. Each unit test names the judge that scored it."""
    reliability: Reliability | None = None
    rules: Rules = Rules.model_construct()
    fingerprint: str = ""
    """Changes when the query, vars, given context or gold answer does."""
    location: Place | None = None
    attempts: list[Attempt] = Field(default_factory=list)

    def query_for(self, attempt: Attempt, unit: UnitResult | None) -> Query:
        """For the unit test of a turn, that turn's query after all that was said before it."""
        if not (unit and unit.turn and attempt.turns):
            return self.query
        return with_history((t.query for t in self.turns), (reply.response for reply in attempt.turns), unit.turn)

    @property
    def passed(self) -> bool:
        return self.verdict in ("pass", "review")

    @property
    def units(self) -> list[UnitResult]:
        """Each unit test, from the attempt in which it did worst."""
        return [min(attempts, key=lambda unit: unit.score or 0) for attempts in self.attempts_by_unit]

    @property
    def attempts_by_unit(self) -> list[tuple[UnitResult, ...]]:
        """For each unit test, its result in each attempt."""
        return list(zip(*(attempt.units for attempt in self.attempts if attempt.units), strict=True))


class Evaluation(CaseResult):
    """True only if it passed, so that `assert evaluate(...)` can fail."""

    def __bool__(self) -> bool:
        return self.passed

    def __repr_args__(self) -> Iterator[tuple[str, Any]]:
        # pytest prints this for a failed `assert`, where the response would not be redacted.
        yield from ((name, getattr(self, name)) for name in ("verdict", "score", "dimensions", "blocking_failures"))


class SuiteGate(Record):
    gate: Gate
    location: Place


class SuiteResult(Record):
    path: str
    rules: Rules = Rules.model_construct()
    judge: str = "local"
    target: str | None = None
    repeats: int = 1
    versions: dict[str, str] = {}
    weight: float = 1
    max_drop: float = DEFAULT_MAX_DROP
    complete: bool = True
    """Whether every case's verdict was selected and reached. Gates apply only then."""
    skipped: list[str] = []
    """The ids of the cases that a mark or a fixture skipped."""
    not_run: list[str] = []
    """The ids of the cases whose verdict was deselected or never reached."""
    gates: list[SuiteGate] = []
    warnings: list[str] = []
    summary: SuiteSummary | None = None


class Usage(Record):
    judge_calls: int = 0
    cache_hits: int = 0
    """Requests that needed no call: they were in the cache, or the same as another in this run."""
    retries: int = 0
    tokens: Tokens = Tokens()
    cost: float | None = None

    def __add__(self, other: "Usage") -> "Usage":
        costs = [cost for cost in (self.cost, other.cost) if cost is not None]
        return Usage(
            judge_calls=self.judge_calls + other.judge_calls,
            cache_hits=self.cache_hits + other.cache_hits,
            retries=self.retries + other.retries,
            tokens=self.tokens + other.tokens,
            cost=round(sum(costs), 10) if costs else None,
        )


class JudgeResult(JudgeIdentity):
    """A judge's identity, and how it was used."""

    second_opinion: str | None = None
    """The name of the judge to which it passes requests on."""
    modes: list[Literal["logprobs", "written"]] = []
    """Where its scores came from."""
    dropped: list[str] = []
    """Request fields that the server refused."""
    usage: Usage = Usage()


class Report(Record):
    schema_version: int = SCHEMA_VERSION
    passed: bool
    """Whether nothing failed: no case, gate or baseline, nor any other test of the same pytest run."""
    created: datetime | None = None
    seconds: float | None = None
    score: float | None = None
    """The weighted mean of the suites' scores."""
    versions: dict[str, str] = {}
    """Those of every suite, and each `--lmunit-var`."""
    usage: Usage = Usage()
    judges: list[JudgeResult] = []
    warnings: list[str] = []
    errors: list[str] = []
    """What failed outside any case, such as a suite that could not be read."""
    gates: list[GateResult] = []
    baseline: Comparison | None = None
    suites: list[SuiteResult] = []
    deselected_suites: list[str] = []
    """Those that were collected, but of which no item was selected."""
    cases: list[CaseResult] = []
