import json
import sys
from random import Random

import pytest
import yaml

from pytest_lmunit.model.settings import Rules
from tests.support.commands import as_json, printed, save
from tests.support.reports import case, cases, unit


def label(passes):
    return "pass" if passes else "fail"


def two_dimensions(name, random, least_core=3.5, **fields):
    core, relevant = random.uniform(least_core, 5), random.uniform(1, 5)
    return case(name, core, unit(relevant, dimension="relevant"), **fields), (0.3 * core + 0.7 * relevant) / 5


def test_recovers_planted_weights_and_threshold(project):
    random, made = Random(1), []
    for number in range(200):
        result, true_score = two_dimensions(f"c{number}", random)
        made.append(result.model_copy(update={"human": label(true_score >= 0.6)}))
    found = as_json(project, "fit", save(project, *made))
    settings = found["recommended"]["settings"]
    assert settings["dimensions"]["core"]["weight"] == pytest.approx(0.3, abs=0.07)
    assert settings["threshold"] == pytest.approx(0.6, abs=0.03)
    agreement = {name: measured["agreement"]["agreement"] for name, measured in found["measured"].items()}
    assert agreement["fitted"] > 0.95 > agreement["uniform"] > agreement["current"]


def test_what_it_prints_gives_the_same_verdicts_in_a_real_run(project):
    random, rows = Random(2), []
    for number in range(120):
        core, relevant, kind = (round(random.uniform(least, 5), 2) for least in (3.5, 1, 1))
        scores = {"core": [f"Fact ={core}"], "relevant": [f"More ={relevant}"], "vars": {"kind": f"Kind ={kind}"}}
        rows.append({"query": f"Q{number}", "response": "R", "human": label(core + 3 * kind > 13), **scores})
    project.write("rows.jsonl", "\n".join(map(json.dumps, rows)))
    suite = {
        "judge": "scripted",
        "dataset": "rows.jsonl",
        "dimensions": {"core": {"min": 0.72}},
        "tests": [{"max_words": 5}, {"fact": {"var": "kind"}, "dimension": "relevant"}],
    }

    def agreed():
        project.write("bot.eval.yaml", yaml.safe_dump(suite))
        project.run("-k", "verdict", "--tb=no")
        return as_json(project, "calibrate", "last-report.json")["cases"]["overall"]["agreed"]

    before = agreed()
    _, out, _ = project.command("fit", "last-report.json", "--trials", "30", "--json", "fit.json")
    found = json.loads((project.path / "fit.json").read_text(encoding="utf-8"))
    [test] = found["recommended"]["tests"]
    suite |= yaml.safe_load(next(part for part in out.split("\n\n") if part.startswith("threshold:")))
    suite["tests"][1]["weight"] = test["weight"]
    assert test["weight"] > 3
    assert suite["dimensions"]["core"]["min"] == 0.72
    assert before == found["measured"]["current"]["agreement"]["agreed"]
    assert before < agreed() == found["recommended"]["agreed"]


def test_learns_from_preferences_and_is_repeatable(project):
    random = Random(3)
    a, b = ([two_dimensions(f"c{number}", random, least_core=1) for number in range(300)] for _ in "ab")
    rows = [f"{x.id},{'a' if first > second else 'b'}" for (x, first), (_, second) in zip(a, b, strict=True)]
    project.write("people.csv", "\n".join(["id,preferred", *rows]))
    runs = [save(project, *(x for x, _ in side), name=f"{name}.json") for name, side in (("a", a), ("b", b))]
    project.command("pairwise", *runs, "--labels", "people.csv", "--json", "pairs.json")
    found = as_json(project, "fit", "pairs.json", "--trials=30")
    assert as_json(project, "fit", "pairs.json", "--trials=12") == as_json(project, "fit", "pairs.json", "--trials=12")
    assert list(found["recommended"]["settings"]) == ["dimensions"]
    assert found["recommended"]["settings"]["dimensions"]["core"]["weight"] == pytest.approx(0.3, abs=0.04)


def test_changes_only_the_threshold_when_weights_add_nothing(project):
    random = Random(4)
    made = [two_dimensions(f"c{number}", random)[0] for number in range(100)]
    made = [x.model_copy(update={"human": label(x.score >= 0.8)}) for x in made]
    assert as_json(project, "fit", save(project, *made), "--trials=8")["recommended"]["settings"] == {"threshold": 0.8}


def test_labels_that_are_noise_get_no_recommendation(project):
    random = Random(5)
    made = [two_dimensions(f"c{n}", random, human=label(random.random() < 0.7))[0] for n in range(100)]
    assert "No change is recommended: the gain from fitting is within noise" in printed(
        project, "fit", save(project, *made), "--trials=8"
    )


def test_failing_every_case_is_not_recommended(project):
    made = [*cases("bad", 90, 4, human="fail"), *cases("good", 10, 4, human="pass")]
    assert as_json(project, "fit", save(project, *made))["advice"] == "no_better_than_constant"


@pytest.mark.parametrize(("passes", "fails"), [(14, 15), (4, 60)])
def test_too_few_labels(project, passes, fails):
    run = save(project, *cases("good", passes, 5, human="pass"), *cases("bad", fails, 4, human="fail"))
    assert "No change is recommended: the labels are too few" in printed(project, "fit", run)


def test_answers_to_one_query_are_held_out_together(project):
    # All that a higher threshold gets right is one query, asked 40 times.
    repeated = cases("same", 40, 4, human="fail", query="Same?")
    run = save(project, *repeated, *cases("good", 30, 5, human="pass"), *cases("bad", 30, 1, human="fail"))
    assert as_json(project, "fit", run)["advice"] == "within_noise"


def test_errors_and_cases_with_settings_of_their_own_are_left_out(project):
    made = [
        case("a", 5, human="pass"),
        case("b", None, human="fail"),
        case("c", 5, human="pass", rules=Rules(threshold=0.9)),
    ]
    found = as_json(project, "fit", save(project, *made))
    assert (found["labels"], len(found["warnings"])) == (1, 2)


def test_suites_that_differ_are_fitted_apart(project):
    shared = unit(5, is_global=True, location={"path": "other.eval.yaml", "line": 2})
    run = save(project, case("a", 5, human="pass"), case("b", 5, shared, human="pass", suite="other.eval.yaml"))
    assert "choose one with --suite" in printed(project, "fit", run, status=2)
    assert as_json(project, "fit", run, "--suite", "./other.eval.yaml")["labels"] == 1


def test_labels_on_unit_tests_alone(project):
    assert "labels on whole cases" in printed(project, "fit", save(project, case("a", unit(5, human="pass"))), status=2)


def test_says_how_to_install_optuna(project, monkeypatch):
    monkeypatch.setitem(sys.modules, "optuna", None)
    made = [two_dimensions(f"c{n}", Random(n), human=label(n % 2))[0] for n in range(30)]
    assert 'pip install ".[fit]"' in printed(project, "fit", save(project, *made), status=2)
