"""Fitting settings, measuring them on labels that they were not fitted to, and saying whether to adopt them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import Literal, NamedTuple

from pytest_lmunit.commands.fit.search import Example, Search, Tuning, global_tests, open_weights
from pytest_lmunit.commands.labels import Agreement, PassAgreement
from pytest_lmunit.model.base import Record
from pytest_lmunit.model.report import Place
from pytest_lmunit.model.settings import Rules
from pytest_lmunit.model.suite import query_as_text
from pytest_lmunit.model.summary import Interval
from pytest_lmunit.run.stats import mean_interval

FOLDS = 5
FEWEST_LABELS = 30
FEWEST_OF_EACH = 5

Candidate = Literal["current", "uniform", "threshold", "fitted"]
Advice = Literal["adopt", "within_noise", "no_better_than_constant", "too_few_labels", "nothing_to_fit"]
Decisions = list[bool | None]


class Effort(NamedTuple):
    trials: int | None = None
    """For each search. Default: by the number of weights."""
    seed: int = 0
    progress: Callable[[str, int, int | None], None] = lambda what, done, total: None


class Gain(Record):
    """In agreement, over the current settings."""

    mean: float
    interval: Interval


class Measured(Record):
    agreement: PassAgreement | Agreement
    gain: Gain | None


class GlobalWeight(Record):
    id: str
    text: str
    location: Place | None
    weight: float


class Proposal(Record):
    settings: dict[str, object]
    """As a suite writes them."""
    tests: list[GlobalWeight]
    agreed: int
    """How many of these same labels a run with these settings agrees with."""


class Fit(Record):
    labels: int
    kind: Literal["verdicts", "preferences"]
    advice: Advice
    measured: dict[Candidate, Measured]
    """`threshold` and `fitted` are cross-validated."""
    recommended: Proposal | None = None
    warnings: list[str] = []


def fit(examples: Sequence[Example], rules: Rules, effort: Effort) -> Fit:
    """The cases must share `rules` and their global tests."""
    return _Fitting(examples, rules, effort).run()


class _Fitting:
    def __init__(self, examples: Sequence[Example], rules: Rules, effort: Effort) -> None:
        self._examples, self._rules, self._effort = examples, rules, effort
        self._are_pairs = len(examples[0].cases) == 2
        self._open = open_weights([case for example in examples for case in example.cases], rules)
        self._search = Search(examples, rules, self._open)
        self._groups = _by_query(examples)
        self._weights = len(self._open.dimensions) + len(self._open.tests)
        self._trials = effort.trials or min(30 * self._weights, 200)
        self._done = count(1)

    def run(self) -> Fit:
        dimensions, tests = self._open.dimensions, self._open.tests
        uniform = Tuning(self._rules.threshold, dict.fromkeys(dimensions, 1), dict.fromkeys(tests, 1))
        decisions: dict[Candidate, Decisions] = {
            "current": self._decide(Tuning(self._rules.threshold)),
            "uniform": self._decide(uniform),
        }
        learners: list[Candidate] = [] if self._are_pairs else ["threshold"]
        learners += ["fitted"] if self._weights else []
        recommended = None
        if not learners:
            advice: Advice = "nothing_to_fit"
        elif self._has_too_few():
            advice = "too_few_labels"
        else:
            decisions |= {name: self._cross_validate(name) for name in learners}
            advice, winner = self._choose(decisions, learners)
            recommended = winner and self._propose(self._learn(winner, range(len(self._examples))))
        return Fit(
            labels=len(self._examples),
            kind="preferences" if self._are_pairs else "verdicts",
            advice=advice,
            measured={name: self._measure(made, decisions["current"]) for name, made in decisions.items()},
            recommended=recommended,
        )

    def _has_too_few(self) -> bool:
        passes = sum(example.human for example in self._examples)
        rarer = min(passes, len(self._examples) - passes)
        return len(self._examples) < FEWEST_LABELS or (rarer < FEWEST_OF_EACH and not self._are_pairs)

    def _decide(self, tuning: Tuning) -> Decisions:
        return [tuning.decides(example) for example in self._examples]

    def _learn(self, name: Candidate, chosen: Sequence[int]) -> Tuning:
        if name == "threshold":
            return self._search.best_threshold(list(chosen))

        def on_trial() -> None:
            self._effort.progress("Fitting", next(self._done), (FOLDS + 1) * self._trials)

        return self._search.best_settings(list(chosen), self._trials, self._effort.seed, on_trial)

    def _cross_validate(self, name: Candidate) -> Decisions:
        groups = Random(self._effort.seed).sample(self._groups, len(self._groups))
        decisions: Decisions = [None] * len(self._examples)
        for fold in range(FOLDS):
            held_out = {position for group in groups[fold::FOLDS] for position in group}
            tuning = self._learn(name, [position for position in range(len(decisions)) if position not in held_out])
            for position in held_out:
                decisions[position] = tuning.decides(self._examples[position])
        return decisions

    def _choose(self, made: dict[Candidate, Decisions], learners: list[Candidate]) -> tuple[Advice, Candidate | None]:
        """The simplest change that is clearly a gain, unless a larger one is clearly better still."""
        best: Candidate = "current"
        for name in learners:
            if all(self._gain(made[name], made[rival]).interval.low > 0 for rival in {"current", best}):
                best = name
        if best == "current":
            return "within_noise", None
        agreement = self._measure(made[best], made[best]).agreement
        if isinstance(agreement, PassAgreement) and (agreement.agreement or 0) <= agreement.majority:
            return "no_better_than_constant", None
        return "adopt", best

    def _gain(self, after: Decisions, before: Decisions) -> Gain:
        """Answers to one query go right and wrong together, so the queries are what is counted as independent."""
        changes = [
            (new == x.human) - (old == x.human) for x, new, old in zip(self._examples, after, before, strict=True)
        ]
        scale = len(self._groups) / len(changes)
        interval = mean_interval([scale * sum(changes[n] for n in group) for group in self._groups], -1, 1)
        return Gain(mean=sum(changes) / len(changes), interval=interval or Interval(low=-1, high=1))

    def _measure(self, decisions: Decisions, current: Decisions) -> Measured:
        pairs = [(made, example.human) for made, example in zip(decisions, self._examples, strict=True)]
        agreement = Agreement.of(pairs) if self._are_pairs else PassAgreement.of(pairs)
        return Measured(agreement=agreement, gain=None if decisions is current else self._gain(decisions, current))

    def _propose(self, tuning: Tuning) -> Proposal:
        settings: dict[str, object] = {} if self._are_pairs else {"threshold": tuning.threshold}
        if tuning.dimensions:
            # Whole, since it takes the place of the suite's own mapping.
            dimensions = tuning.applied_to(self._rules).dimensions
            settings["dimensions"] = {name: given.model_dump(exclude_none=True) for name, given in dimensions.items()}
        shared = global_tests(self._examples[0].cases[0].attempts[0].units)
        tests = [
            GlobalWeight(id=shared[n].id, text=shared[n].text, location=shared[n].location, weight=weight)
            for n, weight in tuning.tests.items()
        ]
        agreed = sum(made == example.human for made, example in zip(self._decide(tuning), self._examples, strict=True))
        return Proposal(settings=settings, tests=tests, agreed=agreed)


def _by_query(examples: Sequence[Example]) -> list[list[int]]:
    """Positions. With only a few queries there is nothing to hold out by, so each example stands alone."""
    groups = defaultdict(list)
    for position, example in enumerate(examples):
        groups[query_as_text(example.cases[0].query)].append(position)
    return list(groups.values()) if len(groups) >= 2 * FOLDS else [[position] for position in range(len(examples))]
