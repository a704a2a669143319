"""What an agent's answers took: steps, tools, time and tokens."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median

from pytest_lmunit.model.agent_stats import Spread, TrajectoryStats
from pytest_lmunit.model.report import CaseResult
from pytest_lmunit.model.services import Tokens


def trajectory_stats(cases: Sequence[CaseResult]) -> TrajectoryStats | None:
    """None when no answer carries a trajectory, a time or its tokens."""
    answers = [attempt for case in cases for attempt in case.attempts if attempt.error is None]
    trajectories = [answer.steps for answer in answers if answer.steps is not None]
    seconds = [answer.seconds for answer in answers if answer.seconds is not None]
    usages = [answer.usage for answer in answers if answer.usage is not None]
    if not (trajectories or seconds or usages):
        return None
    calls = Counter(step.tool for steps in trajectories for step in steps)
    return TrajectoryStats(
        trajectories=len(trajectories),
        without_calls=trajectories.count(()),
        steps=_spread([len(steps) for steps in trajectories]),
        distinct_tools=fmean(len({step.tool for step in steps}) for steps in trajectories) if trajectories else None,
        calls=dict(calls.most_common()),
        failed_calls=sum(step.failed for steps in trajectories for step in steps),
        evenness=_evenness(calls),
        seconds=_spread(seconds),
        tokens=sum(usages, Tokens()) if usages else None,
        tokens_per_answer=fmean(usage.input + usage.output for usage in usages) if usages else None,
    )


def _spread(values: Sequence[float]) -> Spread | None:
    if not values:
        return None
    ranked = sorted(values)
    p95 = ranked[math.ceil(len(ranked) * 95 / 100) - 1]
    return Spread(mean=fmean(ranked), median=median(ranked), p95=p95, max=ranked[-1])


def _evenness(calls: Counter[str]) -> float | None:
    if len(calls) < 2:
        return None
    total = calls.total()
    return -sum(count / total * math.log(count / total, len(calls)) for count in calls.values())
