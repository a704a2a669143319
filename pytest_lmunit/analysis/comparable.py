"""Scores can be compared only if the same judge gave them."""

from collections.abc import Sequence
from typing import Any

from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.judgment import JudgeIdentity
from pytest_lmunit.model.report import Report

_WAY_OUT = (
    "To judge the baseline's stored answers again with this run's judge, without calling a target, run "
    "`pytest --lmunit-replay=OLD.json --lmunit-json=NEW.json` and use NEW.json as the baseline."
)


def incomparable(difference: str) -> ReportError:
    return ReportError(f"the baseline was judged differently: {difference}. {_WAY_OUT}")


def check_comparable(judges: Sequence[JudgeIdentity], baseline: Report) -> None:
    """Raise if a judge has changed or been replaced. One that was only added, or is not used this time, is fine."""
    now, then = [_traits(judge) for judge in judges], [_traits(judge) for judge in baseline.judges]
    gone = [traits for traits in then if traits not in now]
    for new in (traits for traits in now if traits not in then):
        namesakes = [old for old in then if old["judge"] == new["judge"]]
        if namesakes:
            old = namesakes[0]
            changed = [name for name in old | new if old.get(name) != new.get(name)]
            details = [f"{name} was {old.get(name, 'unset')} and is {new.get(name, 'unset')}" for name in changed]
            raise incomparable(f"for {new['judge']}, {'; '.join(details)}")
        if gone:
            raise incomparable(f"its judge was {gone[0]['judge']} and this run's is {new['judge']}")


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
                raise incomparable(difference)
            warnings.append(f"{difference}, so small changes may be the judge's")
    return warnings


def _traits(judge: JudgeIdentity) -> dict[str, Any]:
    traits = {"judge": judge.name, "revision": judge.revision, "prompt version": judge.prompt_version}
    return {name: value for name, value in (judge.sampling | traits).items() if value is not None}
