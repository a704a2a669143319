"""How often the baseline gate fires, by seeded simulation: `python -m benchmarks.baseline_gate [RUNS]`."""

import math
import random
import sys
from pathlib import Path

from pytest_lmunit import JudgeIdentity, Judgment
from pytest_lmunit.model.errors import Location
from pytest_lmunit.model.report import SuiteResult
from pytest_lmunit.model.settings import RunOptions, Settings
from pytest_lmunit.report.figures import analyse
from pytest_lmunit.run.baseline import Baseline, compare
from pytest_lmunit.run.records import assemble_report
from pytest_lmunit.run.runner import Job, Runner
from pytest_lmunit.run.stats import wilson_interval
from pytest_lmunit.suites.cases import inline_case
from tests.support.reports import case, report, unit

CASES, SEGMENTS = 100, 5
# Core and relevant vary on their own, each by as much as gives the differences in score a deviation of 0.08.
UNIT_NOISE = 5 * 0.08 / math.hypot(0.75, 0.25)


def shifted(rng, first_segment, other_segments):
    """One run against its baseline, with these mean changes in score."""
    old, new = [], []
    for number in range(CASES):
        segment = number % SEGMENTS
        before = [rng.uniform(2.8, 3.4) for _ in range(2)]
        shift = 5 * (other_segments if segment else first_segment)
        after = [min(5, max(1, rng.gauss(score + shift, UNIT_NOISE))) for score in before]
        for run, (core, relevant) in ((old, before), (new, after)):
            units = unit(core, "core"), unit(relevant, "relevant", dimension="relevant")
            run.append(case(str(number), *units, segments={"topic": str(segment)}))
    return compare(report(*new), Baseline(report(*old)))


def flaky(rng, segments):
    """Nothing changed, and each case scores 1 or 5 by the toss of a coin: the hardest noise for a t-test."""

    def run():
        return report(*(case(str(n), rng.choice([1, 5]), segments={"topic": str(n % segments)}) for n in range(CASES)))

    return compare(run(), Baseline(run()))


def names_the_segment(comparison):
    return any(change.name == "topic=0" and change.status == "regressed" for change in comparison.changes)


def false_alarm(rng):
    return shifted(rng, 0, 0).passed is False


def detection(rng):
    """Draws again when, by chance, the overall mean did not rise."""
    while (comparison := shifted(rng, -0.1, 0.04)).changes[0].delta <= 0:
        pass
    return names_the_segment(comparison)


class LiteralJudge:
    """It has no noise of its own, so that only the target's is measured."""

    identity = JudgeIdentity(backend="literal")

    async def judge(self, request):
        return Judgment(score=5 if request.test in request.response else 1)


def is_red(rng, loses, rewords=True):
    """Whether a real run fails a baseline of one attempt. A tenth of the facts have a chance of 0.5 to 0.95."""
    facts = {f"q{n}": [f"Fact {k} of case {n} holds." for k in range(4)] for n in range(CASES)}
    every = [fact for of_case in facts.values() for fact in of_case]
    chances = {fact: rng.uniform(0.5, 0.95) for fact in rng.sample(every, len(every) // 10)}

    def target(query):
        stated = [fact for fact in facts[query] if rng.random() < chances.get(fact, 1)]
        return " ".join([*stated, f"Ref {rng.random()}." * rewords])

    keys = {"target": {"use": "fixture:target", "timeout": 0}}
    here = Location(Path("simulated.eval.yaml").absolute())
    cases = [inline_case({"query": q, "core": core, **keys}, here, Settings(), Settings()) for q, core in facts.items()]

    def run(baseline=None):
        with Runner(RunOptions(), find_judge=lambda _: LiteralJudge()) as runner:
            jobs = [Job(case, function=target, shares_function=True, baseline=baseline) for case in cases]
            results = runner.run_all(jobs)
        return analyse(assemble_report([SuiteResult(path=results[0].suite)], results, runner.judges, [], 0), baseline)

    baseline = Baseline(run())
    if loses:
        chances[rng.choice(every)] = 0
    return not run(baseline).baseline.passed


TARGET_SCENARIOS = {
    "flaky target, nothing changed": lambda rng: is_red(rng, loses=False),
    "flaky target, one fact lost": lambda rng: is_red(rng, loses=True),
    "flaky target with fixed wording, nothing changed": lambda rng: is_red(rng, loses=False, rewords=False),
    "flaky target with fixed wording, one fact lost": lambda rng: is_red(rng, loses=True, rewords=False),
}
SCENARIOS = {
    "nothing changed": false_alarm,
    "nothing changed, coin tosses, 5 segments": lambda rng: flaky(rng, 5).passed is False,
    "nothing changed, coin tosses, 25 segments": lambda rng: flaky(rng, 25).passed is False,
    "one segment drops 0.1, the mean rises": detection,
    "one segment drops 0.05": lambda rng: names_the_segment(shifted(rng, -0.05, 0)),
    "every segment drops 0.04": lambda rng: shifted(rng, -0.04, -0.04).passed is False,
}


def fired(scenario, runs):
    rng = random.Random(0)
    return sum(scenario(rng) for _ in range(runs))


def main(runs=2000):
    # These go through the runner, which is slower.
    for scenarios, size in [(TARGET_SCENARIOS, runs // 10), (SCENARIOS, runs)]:
        for name, scenario in scenarios.items():
            count = fired(scenario, size)
            interval = wilson_interval(count, size)
            print(f"{name:50}{count / size:7.1%}  ({interval.low:.1%} to {interval.high:.1%})", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
