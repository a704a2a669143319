"""Matching a run's suites, cases, unit tests and judges with those of its baseline."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple

from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.report import CaseResult, JudgeResult, Report, UnitResult
from pytest_lmunit.model.settings import Rules
from pytest_lmunit.model.suite import query_as_text
from pytest_lmunit.run.records import fingerprint
from pytest_lmunit.run.scoring import dimension_scores, effective_weights

_REPLAY = (
    "To judge the baseline's stored answers again with this run's judge, without calling a target, run "
    "`pytest --lmunit-replay=OLD.json --lmunit-json=NEW.json` and use NEW.json as the baseline."
)


class IncomparableError(ReportError):
    """Scores can be compared only if the same judge gave them."""

    def __init__(self, difference: str, way_out: str = _REPLAY) -> None:
        super().__init__(f"the baseline was judged differently: {difference}. {way_out}")
        self.difference = difference


class Scores(NamedTuple):
    score: float
    dimensions: dict[str, float]


class Pair(NamedTuple):
    """A case in both runs. Both sides are scored on the unit tests that they share, with today's weights."""

    old: CaseResult
    new: CaseResult
    before: Scores
    after: Scores
    units: list[tuple[UnitResult, UnitResult]]
    is_partial: bool
    is_known: bool


@dataclass
class Pairing:
    pairs: list[Pair] = field(default_factory=list)
    added: list[CaseResult] = field(default_factory=list)
    removed: list[CaseResult] = field(default_factory=list)
    missing: list[CaseResult] = field(default_factory=list)
    skipped: list[CaseResult] = field(default_factory=list)
    edited: list[CaseResult] = field(default_factory=list)
    unscored: list[CaseResult] = field(default_factory=list)


def pair_cases(report: Report, baseline: Report) -> Pairing:
    """May raise `ReportError`, if a unit test has another judge than it had."""
    waiting = {(case.suite, case.id): case for case in baseline.cases}
    # The first release did not list the cases that a partial run left out.
    left_out = {suite.path: set(suite.not_run) for suite in baseline.suites if not suite.complete}
    left_out |= {path: set() for path in baseline.deselected_suites}

    def was_left_out(case: CaseResult) -> bool:
        return case.suite in left_out and (case.id in left_out[case.suite] or not left_out[case.suite])

    pairing = Pairing()
    for new in report.cases:
        old = waiting.pop((new.suite, new.id), None)
        if new.verdict is None:
            continue
        if old is None or (old.verdict is None and old.score is None):
            (pairing.missing if old or was_left_out(new) else pairing.added).append(new)
        elif not same_inputs(old, new):
            pairing.edited.append(new)
        elif old.score is None or new.score is None:
            pairing.unscored.append(new)
        elif pair := pair_case(old, new):
            pairing.pairs.append(pair)
        else:
            pairing.edited.append(new)
    # A case that was deselected or skipped is still in its suite.
    skipped = {suite.path: set(suite.skipped) for suite in report.suites}
    complete = {suite.path for suite in report.suites if suite.complete}
    for case in waiting.values():
        if case.id in skipped.get(case.suite, ()):
            pairing.skipped.append(case)
        elif case.suite in complete:
            pairing.removed.append(case)
    return pairing


def same_inputs(old: CaseResult, new: CaseResult) -> bool:
    return old.fingerprint == new.fingerprint or fingerprint(new) in (old.fingerprint, fingerprint(old))


def same_query(old: CaseResult, new: CaseResult) -> bool:
    return query_as_text(old.query) == query_as_text(new.query) or same_inputs(old, new)


def pair_case(old: CaseResult, new: CaseResult) -> Pair | None:
    old_units, new_units = old.units, new.units
    matches = match_units(old_units, new_units)
    for i, j in matches:
        was, now = old_units[i].judge, new_units[j].judge
        if was and now and was != now:
            raise IncomparableError(f"{new.suite}::{new.id}[{new_units[j].id}] had the judge {was} and has {now}")
    is_partial = not len(matches) == len(old_units) == len(new_units)
    expected_to_hold = [(i, j) for i, j in matches if not new_units[j].xfail]
    is_known = new.xfail is not None or not expected_to_hold
    matches = expected_to_hold or matches
    units = [(old_units[i], new_units[j]) for i, j in matches]
    if len(matches) == len(old_units) == len(new_units) and _weighed_alike(old, new, units):
        assert old.score is not None
        assert new.score is not None
        before, after = Scores(old.score, old.dimensions), Scores(new.score, new.dimensions)
        return Pair(old, new, before, after, units, is_partial, is_known)
    models = [unit for _, unit in units]
    if not any(unit.weight for unit in models):
        return None
    before = _score_again(old, [i for i, _ in matches], models, new.rules)
    after = _score_again(new, [j for _, j in matches], models, new.rules)
    return Pair(old, new, before, after, units, is_partial, is_known)


def match_units(old: Sequence[UnitResult], new: Sequence[UnitResult]) -> list[tuple[int, int]]:
    """Positions in each: by explicit id first, and then the rest by text."""
    matched: dict[int, int] = {}
    keys: list[Callable[[UnitResult], Hashable]] = [
        lambda unit: unit.id if unit.explicit_id else None,
        lambda unit: (unit.turn, unit.kind, unit.of, unit.negate, unit.text),
        # A committed baseline does not hold their text.
        lambda unit: (unit.kind, unit.id) if unit.is_negated_check else None,
    ]
    for key in keys:
        taken = set(matched.values())
        free = defaultdict(list)
        for i in reversed(range(len(old))):
            if i not in taken and (name := key(old[i])) is not None:
                free[name].append(i)
        for j, unit in enumerate(new):
            if j not in matched and (candidates := free.get(key(unit))):
                matched[j] = candidates.pop()
    return [(matched[j], j) for j in sorted(matched)]


def _weighed_alike(old: CaseResult, new: CaseResult, units: list[tuple[UnitResult, UnitResult]]) -> bool:
    same_units = all((was.dimension, was.weight) == (now.dimension, now.weight) for was, now in units)
    return same_units and old.rules.dimensions == new.rules.dimensions


def _score_again(case: CaseResult, positions: list[int], models: list[UnitResult], rules: Rules) -> Scores:
    """Score the unit tests at these positions as if they had the dimensions and weights of `models`."""
    # To the two decimals that a committed baseline keeps, so that rounding is never taken for a change.
    scores = (round(fmean(x.units[position].score or 0 for x in case.attempts), 2) for position in positions)
    units = [model.model_copy(update={"score": score}) for model, score in zip(models, scores, strict=True)]
    dimensions = dimension_scores(units)
    return Scores(sum(share * dimensions[name] for name, share in effective_weights(units, rules).items()), dimensions)


def find_moves(cases: Iterable[tuple[str, str, str]], baseline: Report) -> dict[str, str]:
    """Follow a suite that has been renamed or moved, which would otherwise escape its baseline.

    Takes each case's suite, id and fingerprint. Gives the new path for each old one that is gone, where that is the
    only one to have most of the new suite's cases.
    """
    now, then = _by_suite(cases), _by_suite((case.suite, case.id, case.fingerprint) for case in baseline.cases)
    gone = [path for path in then if path not in now]
    moves: dict[str, str] = {}
    for path in (path for path in now if path not in then):
        alike = [old for old in gone if old not in moves and 2 * len(now[path] & then[old]) > len(now[path])]
        # A change of folder keeps the file's name, which tells apart suites that share a dataset.
        namesakes = [old for old in alike if old.rpartition("/")[2] == path.rpartition("/")[2]]
        if len(candidates := namesakes or alike) == 1:
            moves[candidates[0]] = path
    return moves


def with_moves(baseline: Report, moves: dict[str, str]) -> Report:
    if not moves:
        return baseline
    suites = [suite.model_copy(update={"path": moves.get(suite.path, suite.path)}) for suite in baseline.suites]
    cases = [case.model_copy(update={"suite": moves.get(case.suite, case.suite)}) for case in baseline.cases]
    return baseline.model_copy(update={"suites": suites, "cases": cases})


def _by_suite(cases: Iterable[tuple[str, str, str]]) -> dict[str, set[tuple[str, str]]]:
    by_suite = defaultdict(set)
    for suite, case_id, inputs in cases:
        by_suite[suite].add((case_id, inputs))
    return by_suite


def check_comparable(judges: Sequence[JudgeResult], baseline: Report) -> None:
    """Raise if a judge has changed or been replaced. One that was only added, or is not used this time, is fine."""
    now, then = [judge_traits(judge) for judge in judges], [judge_traits(judge) for judge in baseline.judges]
    gone = [traits for traits in then if traits not in now]
    for new in (traits for traits in now if traits not in then):
        namesakes = [old for old in then if old["judge"] == new["judge"]]
        if namesakes:
            old = namesakes[0]
            changed = [name for name in old | new if old.get(name) != new.get(name)]
            details = [f"{name} was {old.get(name, 'unset')} and is {new.get(name, 'unset')}" for name in changed]
            raise IncomparableError(f"for {new['judge']}, {'; '.join(details)}")
        if gone:
            raise IncomparableError(f"its judge was {gone[0]['judge']} and this run's is {new['judge']}")


def check_modes(report: Report, baseline: Report) -> list[str]:
    """An expected value over log-probabilities is not on the scale of a written score. Known only after a run.

    Raise if the two runs have no mode in common, and return a warning if they only overlap.
    """
    then = {judge.name: set(judge.modes) for judge in baseline.judges}
    warnings = []
    for judge in report.judges:
        old, new = then.get(judge.name), set(judge.modes)
        if old and new and old != new:
            was, now = (" and ".join(sorted(modes)) for modes in (old, new))
            difference = f"the scores of {judge.name} were {was} and are {now}"
            if old.isdisjoint(new):
                raise IncomparableError(difference)
            warnings.append(f"{difference}, so small changes may be the judge's")
    return warnings


def judge_traits(judge: JudgeResult) -> dict[str, Any]:
    traits = {"judge": judge.name, "revision": judge.revision, "prompt version": judge.prompt_version}
    traits["second opinion"] = judge.second_opinion
    return {name: value for name, value in (judge.sampling | traits).items() if value is not None}
