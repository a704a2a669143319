import pytest

from pytest_lmunit.model.judgment import LabelOutcome
from pytest_lmunit.model.report import Attempt
from tests.support.reports import case, cases, report, unit


def decide(gate, *cases, **fields):
    [result] = report(*cases, gates=[gate], **fields).gates
    return result.passed, result.message


def unjudged(name):
    return case(name, unit(None, unavailable=True))


def unanswered(name):
    return case(name, None, attempts=[Attempt(error="the target failed")])


def labelled(name, expected, found):
    outcome = LabelOutcome(name="urgent", expected=expected, found=found, groups=["triage"])
    return case(name, unit(5 if expected == found else 1, kind="labels", labels=[outcome]))


def test_a_pass_rate_is_met_at_its_limit():
    nine_in_ten = [*cases("good", 9, 5), case("bad", 1)]
    assert decide({"pass_rate": 0.9}, *nine_in_ten) == (True, "pass rate 0.90 meets 0.9 (9 of 10)")
    assert decide({"pass_rate": 0.91}, *nine_in_ten) == (False, "pass rate 0.90 is under 0.91 (9 of 10)")


def test_a_near_miss_shows_enough_digits():
    assert decide({"mean_score": 0.8}, case("a", 3.998)) == (False, "mean score 0.7996 is under 0.8")


def test_float_error_does_not_fail_a_gate():
    assert decide({"mean_score": 0.8}, case("a", 3.5), case("b", 4.5), case("c", 4))[0]


def test_a_segment_gate_counts_only_its_cases():
    gate = {"dimension_mean": 0.8, "dimension": "core", "segment": {"plan": "pro"}}
    run = [*cases("free", 9, 5), case("pro", 3, segments={"plan": "pro"})]
    assert decide(gate, *run) == (False, "mean of core in plan=pro 0.60 is under 0.8")


def test_a_dimension_gate_counts_only_the_cases_that_have_it():
    gate = {"dimension_mean": 0.8, "dimension": "tone"}
    assert decide(gate, case("a", unit(4, dimension="tone")), case("b", 1), case("c", None))[0]
    assert not decide(gate, case("a", unit(4, dimension="tone")), unanswered("b"))[0]


@pytest.mark.parametrize(
    "gate", [{"pass_rate": 0.9}, {"mean_score": 0.9}, {"dimension_mean": 0.9, "dimension": "core"}]
)
def test_a_case_with_no_score_never_helps(gate):
    assert decide(gate, case("a", 5), case("b", None))[0] is False
    assert decide(gate, case("a", 5), unjudged("b"))[0] is None
    assert decide(gate, case("a", 1), unjudged("b"))[0] is False
    assert decide(gate, *cases("a", 20, 5), unjudged("b"))[0] is True


def test_known_regressions_are_left_out():
    known = case("known", 1, xfail="")
    assert decide({"pass_rate": 1}, case("a", 5), known) == (
        True,
        "pass rate 1.00 meets 1 (1 of 1); 1 marked xfail left out",
    )
    assert decide({"pass_rate": 1}, known) == (None, "not applied: each of its cases is a known regression")


def test_a_gate_is_not_applied_to_part_of_a_suite_or_to_nothing():
    assert decide({"pass_rate": 1}, case("a", 1), suite={"complete": False})[0] is None
    assert decide({"pass_rate": 1, "segment": {"plan": "pro"}}, case("a", 5))[0] is None


def test_one_label_fails_under_a_high_accuracy():
    run = [*(labelled(f"calm-{n}", False, False) for n in range(18)), labelled("a", True, True)]
    run.append(labelled("b", True, False))
    assert decide({"accuracy": 0.9}, *run) == (True, "accuracy 0.95 meets 0.9")
    assert decide({"recall": 0.9, "label": "urgent"}, *run) == (False, "recall of urgent 0.50 is under 0.9")


@pytest.mark.parametrize(
    ("gate", "cause"),
    [
        ({"f1": 0.5, "label": "urgnet"}, "the labels are urgent"),
        ({"accuracy": 0.5, "group": "tone"}, "the groups are triage"),
        ({"precision": 0.5, "label": "urgent"}, "it would divide by zero"),
    ],
)
def test_a_figure_with_no_value_fails_its_gate(gate, cause):
    passed, message = decide(gate, labelled("a", True, False))
    assert passed is False
    assert message.endswith(f"has no value: {cause}")


def test_accuracy_is_not_taken_over_the_survivors():
    assert decide({"accuracy": 0.5}, labelled("a", True, True), unanswered("b"))[0] is False
    assert decide({"accuracy": 0.5}, case("a", 5)) == (False, "accuracy has no value: no case has a `labels` test")
