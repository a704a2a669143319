from random import Random

import pytest
from sklearn.metrics import cohen_kappa_score

from pytest_lmunit.analysis.stats.cohen_kappa import cohen_kappa


@pytest.mark.parametrize("answers", ["pf", "abt"])
def test_equals_scikit_learn(answers):
    random = Random(1)
    for size in (10, 57, 400):
        firsts = random.choices(answers, k=size)
        seconds = [first if random.random() < 0.6 else random.choice(answers[:2]) for first in firsts]
        assert cohen_kappa(list(zip(firsts, seconds, strict=True))) == pytest.approx(cohen_kappa_score(firsts, seconds))


def test_is_undefined_when_chance_explains_everything():
    assert cohen_kappa([]) is None
    assert cohen_kappa([(True, True)] * 5) is None
    assert cohen_kappa([(True, True), (True, False)]) == 0
