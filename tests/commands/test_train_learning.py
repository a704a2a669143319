import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from pytest_lmunit.commands.train.learning import Parts, Targets, fit, loss
from pytest_lmunit.commands.train.validation import Learner, Recipe, Truth
from pytest_lmunit.judges.local.heads import to_chance, to_score

NO_PAIRS = np.zeros((0, 2), int)


def labels(yes):
    return Targets(np.array(yes, float), np.full(len(yes), np.nan), NO_PAIRS)


def test_the_gradient_is_that_of_the_loss():
    targets = Targets(np.array([1, 0, 0.75, np.nan]), np.array([5, np.nan, 2, np.nan]), np.array([[3, 1], [0, 3]]))
    odds = np.array([0.3, -1.2, -0.4, 2.0])
    slopes = [(loss(odds + step, targets)[0] - loss(odds - step, targets)[0]) / 2e-6 for step in 1e-6 * np.eye(4)]
    assert loss(odds, targets)[1] == pytest.approx(slopes, abs=1e-6)


@pytest.mark.parametrize("odds", [-2.0, 1.0])
def test_a_rating_is_compared_with_the_score_that_the_judge_would_give(odds):
    targets = Targets(np.array([np.nan]), np.array([to_score(to_chance(odds))]), NO_PAIRS)
    assert loss(np.array([odds]), targets)[0] == pytest.approx(0)


@pytest.mark.parametrize("size", [30, 600])
def test_on_labels_alone_it_is_scikit_learn_s_balanced_logistic_regression(size):
    random = np.random.default_rng(0)
    rows = random.normal(size=(size, 6))
    rows = (rows - rows.mean(0)) / np.sqrt(rows.var(0).sum())
    yes = rows[:, 0] + random.normal(size=size) / 3 > 0.2
    head = fit(Parts.of([[{"x": row}] for row in rows]), labels(yes), {"x": 1}, "mean")
    other = LogisticRegression(C=10, class_weight="balanced", solver="liblinear", tol=1e-8).fit(rows, yes)
    assert [*head.weights["x"], head.bias] == pytest.approx([*other.coef_[0], *other.intercept_], abs=0.05)


def test_it_learns_that_one_bad_part_fails_a_response():
    random = np.random.default_rng(0)
    yes = np.arange(60) % 2
    read = [[{"x": random.normal(size=3) / 4} for _ in range(12)] for _ in yes]
    for parts in read[::2]:
        parts[random.integers(12)]["x"][0] -= 2
    truth = Truth(labels(yes), np.full(60, 3.5), np.arange(60), by_labels=True)
    fitted = Learner(read, truth).choose([Recipe({"x": 1}, pooling) for pooling in ("mean", "lowest")])
    assert (fitted.recipe.pooling, truth.measure(fitted.scores).value) == ("lowest", 1)


def test_what_only_tells_the_queries_apart_does_not_pass_for_learning():
    random = np.random.default_rng(0)
    queries = np.repeat(np.arange(30), 4)
    marks = random.normal(size=(30, 200))
    truth = Truth(labels(queries % 2), np.full(120, 3.5), queries, by_labels=True)
    fitted = Learner([[{"x": marks[query]}] for query in queries], truth).cross_validate(Recipe({"x": 1}))
    assert truth.measure(fitted.scores).interval.low < 0.5
