"""The figures, from real `labels` checks on random answers, against scikit-learn's."""

import random

import numpy
import pytest
from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from sklearn.preprocessing import MultiLabelBinarizer

from pytest_lmunit import evaluate
from pytest_lmunit.model.settings import Gate
from pytest_lmunit.run.classifier import label_metric, label_stats

WEIGHTS = {"billing": 1, "never-due": 1, "never-given": 2, "outage": 0.5, "security": 5}
NAMES = list(WEIGHTS)


def answered(test, response):
    return evaluate(query="Q", response=response, tests=[test])


def figures(rows):
    """As scikit-learn lays them out: precision, recall, F1 and support, each over the labels."""
    return numpy.array(
        [[getattr(row, name) for row in rows] for name in ("precision", "recall", "f1", "support")], float
    )


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("form", ["list", "mapping"])
def test_several_labels_an_answer(seed, form):
    rng = random.Random(seed)
    due, given = (
        [[name for name in NAMES if name != absent and rng.random() < 0.4] for _ in range(30)]
        for absent in ("never-due", "never-given")
    )
    shared = {"weights": WEIGHTS, "groups": {"risk": ["outage", "security"]}}
    cases = [
        answered({"labels": d, "choices": NAMES, **shared}, g)
        if form == "list"
        else answered({"labels": {n: str(n in d).upper() for n in NAMES}, **shared}, {n: n in g for n in NAMES})
        for d, g in zip(due, given, strict=True)
    ]
    truth, predicted = (MultiLabelBinarizer(classes=NAMES).fit_transform(labels) for labels in (due, given))

    stats = label_stats(cases)
    rows = [stats.labels[name] for name in NAMES]
    expected = precision_recall_fscore_support(truth, predicted, zero_division=numpy.nan)
    numpy.testing.assert_allclose(figures(rows), expected)
    assert [row.accuracy for row in rows] == pytest.approx(list(map(accuracy_score, truth.T, predicted.T)))
    assert stats.accuracy == pytest.approx(accuracy_score(truth.ravel(), predicted.ravel()))
    weights = [*WEIGHTS.values()] * 30
    assert stats.weighted_accuracy == pytest.approx(
        accuracy_score(truth.ravel(), predicted.ravel(), sample_weight=weights)
    )
    assert stats.groups == {"risk": pytest.approx(accuracy_score(truth[:, 3:].ravel(), predicted[:, 3:].ravel()))}


def test_one_class_an_answer():
    rng = random.Random(0)
    due, given = rng.choices(["angry", "calm", "sad"], k=40), rng.choices(["angry", "calm", "odd"], k=40)
    stats = label_stats([answered({"labels": {"tone": d}}, {"tone": g}) for d, g in zip(due, given, strict=True)])

    classes = ["angry", "calm", "odd", "sad"]
    rows = [stats.labels[f"tone={name}"] for name in classes]
    numpy.testing.assert_allclose(figures(rows), precision_recall_fscore_support(due, given, zero_division=numpy.nan))
    against_the_rest = [accuracy_score(numpy.array(due) == name, numpy.array(given) == name) for name in classes]
    assert [row.accuracy for row in rows] == pytest.approx(against_the_rest)
    macro = precision_recall_fscore_support(due, given, average="macro", zero_division=0)
    tone = stats.labels["tone"]
    assert (tone.precision, tone.recall, tone.f1) == pytest.approx(macro[:3])
    assert stats.accuracy == tone.accuracy == pytest.approx(accuracy_score(due, given))


@pytest.mark.parametrize("labels", [lambda due: {"spam": due}, lambda due: ["spam"] * due], ids=["mapping", "list"])
def test_unreadable_output_lowers_accuracy_and_recall_but_gives_no_label(labels):
    answers = [(True, {"spam": True}), (True, "{"), (False, "{"), (False, {"spam": False})]
    cases = [answered({"labels": labels(due), "weights": {"spam": 1}}, response) for due, response in answers]
    spam = label_stats(cases).labels["spam"]
    assert (spam.accuracy, spam.recall, spam.precision) == (0.5, 0.5, 1)


@pytest.mark.parametrize(
    ("gate", "value"),
    [
        ({"accuracy": 1}, 4 / 6),
        ({"weighted_accuracy": 1}, 6 / 10),
        ({"accuracy": 1, "group": "g"}, 3 / 4),
        ({"weighted_accuracy": 1, "group": "g"}, 5 / 8),
        ({"weighted_accuracy": 1, "label": "a"}, 1 / 2),
        ({"recall": 1, "label": "A"}, 1 / 2),
        ({"precision": 1, "label": "a"}, 1),
        ({"f1": 1, "label": "a"}, 2 / 3),
        ({"recall": 1, "label": "c"}, None),
        ({"recall": 1, "label": "typo"}, None),
        ({"accuracy": 1, "group": "typo"}, None),
    ],
    ids=str,
)
def test_a_gates_figure(gate, value):
    test = {"labels": "a", "choices": "a, b, c", "weights": {"a": 3}, "groups": {"g": "a, b"}}
    assert label_metric(Gate(**gate), [answered(test, ["a"]), answered(test, ["c"])]) == pytest.approx(value)


def test_no_labels_no_figures():
    assert label_stats([answered({"contains": "a"}, "a")]) is None
