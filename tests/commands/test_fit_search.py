from dataclasses import replace
from random import Random

import pytest

from pytest_lmunit.commands.fit.search import ScoreTable, Tuning, open_weights
from pytest_lmunit.model.settings import Rules
from tests.support.reports import case, unit

DIMENSIONS = ("core", "relevant", "clarity", "fields")


def random_case(random, rules, shared):
    def kind():
        dimension = random.choice(DIMENSIONS)
        flags = {"blocking": random.random() < 0.1, "xfail": random.random() < 0.1}
        judge = None if dimension == "fields" else "local"
        return {"dimension": dimension, "weight": random.choice([0, 1, 1, 2]), "judge": judge, **flags}

    kinds = [*(kind() for _ in range(random.randint(1, 4))), *shared]
    findings = [None] * 9 + ["contradicted"]
    repeats = [
        case(
            "c",
            *(unit(random.choice([2, 3.7, 4.4, 5, 5]), finding=random.choice(findings), **k) for k in kinds),
            rules=rules,
        )
        for _ in range(random.choice([1, 1, 3]))
    ]
    attempts, blocked = [x.attempts[0] for x in repeats], [name for x in repeats for name in x.blocking_failures]
    return repeats[0].model_copy(update={"attempts": attempts, "blocking_failures": blocked})


@pytest.mark.parametrize("seed", range(12))
def test_agrees_with_scoring(seed):
    random = Random(seed)
    options = [{}, {}, {"weight": 0}, {"weight": 0.5}, {"min": 0.6}, {"weight": 0, "min": 0.8}]
    dimensions = {name: random.choice(options) for name in DIMENSIONS}
    rules = Rules(dimensions=dimensions, min_passes=random.choice([None, 2]), block_contradictions=seed % 2)
    shared = [{"dimension": random.choice(DIMENSIONS[:3]), "is_global": True} for _ in range(seed % 3)]
    cases = [random_case(random, rules, shared) for _ in range(30)]
    current = open_weights(cases, rules)
    table = ScoreTable(cases, rules, list(current.tests))
    drawn = ({key: random.uniform(0.05, 2) for key in weights} for weights in (current.dimensions, current.tests))
    for tuning in (Tuning(0.7, *drawn), replace(current, dimensions={})):
        assert table.scores(tuning) == pytest.approx([tuning.assess(x).score or 0 for x in cases])
        for threshold in (0.3, 0.74, 0.88, 1):
            passes = [replace(tuning, threshold=threshold).assess(x).verdict != "fail" for x in cases]
            assert list(table.highest_thresholds(tuning) >= threshold - 1e-9) == passes
