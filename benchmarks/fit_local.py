"""Fit the embedded judge's coefficients, and write them into the package.

Uses the `fit` half of each labelled set, and the minimal pairs that the tests keep. The loss is taken on whole
cases, scored as the product scores them, because people labelled responses and not single facts.
"""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.labelled import Row, labelled_sets, parser, people_passed, remember_logits
from pytest_lmunit.judges.local import LocalJudge
from pytest_lmunit.judges.local.head import COEFFICIENTS_FILE, CONFLICT_CEILING, to_score
from pytest_lmunit.judges.local.reading import Reading
from pytest_lmunit.model.judgment import JudgeRequest
from pytest_lmunit.model.services import JudgeSpec
from pytest_lmunit.suites.splitter import split_gold

PAIRS = Path(__file__).parent.parent / "tests" / "judges" / "local" / "pairs.yaml"
FEATURES = {
    "statement": [
        "entailment",
        "margin",
        "converse_margin",
        "coverage_by_length",
        "focus",
        "names_missing",
        "agreement",
        "refusal",
    ],
    "answer": ["entailment", "coverage", "year_only", "refusal"],
    "yes_or_no": ["agreement"],
    "grounded": ["entailment", "contradiction", "spliced"],
}
NEED_THE_QUERY = ("yes or no", "leaning on the query")
PENALTY = 1e-4


class Example(NamedTuple):
    source: str
    passed: bool
    units: list[tuple[float, list[Reading]]]
    """Each unit test's share of the case's score, and the readings of which it takes the best."""


def example(judge: LocalJudge, source: str, row: Row) -> Example:
    def readings(fact: str) -> list[Reading]:
        return list(judge.readings(JudgeRequest("fact", row["query"], row["response"], fact)).values())

    if "context" in row:
        request = JudgeRequest("grounded", row["query"], row["response"], context=tuple(row["context"]))
        claims = list(judge.readings(request).values())
        # A label on several claims does not say which of them is at fault.
        units = [(1.0, claims)] if len(claims) == 1 else []
    elif isinstance(row.get("gold"), list):
        units = [(1.0, [reading for answer in row["gold"] for reading in readings(answer)])]
    else:
        core, relevant = split_gold(row["gold"]) if "gold" in row else (row["core"], [])
        units = [((0.75 if relevant else 1) / len(core), readings(fact)) for fact in core]
        units += [(0.25 / len(relevant), readings(fact)) for fact in relevant]
    return Example(source, people_passed(row), units)


def pair_rows() -> dict[str, list[Row]]:
    """Each response is judged for the fact, and also serves as a passage that the fact must be grounded in."""
    facts, grounded = [], []
    for kind, pairs in yaml.safe_load(PAIRS.read_text(encoding="utf-8")).items():
        for query, fact, right, wrong in pairs:
            for response, human in ((right, "pass"), (wrong, "fail")):
                facts.append({"query": query, "core": [fact], "response": response, "human": human})
                if kind not in NEED_THE_QUERY and fact.endswith("."):
                    grounded.append({"query": query, "context": [response], "response": fact, "human": human})
    return {"pairs": facts, "grounded pairs": grounded}


def fit(examples: list[Example], features: dict[str, list[str]]) -> dict[str, dict[str, float]]:
    columns = [(form, name) for form, names in features.items() for name in ("intercept", *names)]
    units = [(case, *unit) for case, example in enumerate(examples) for unit in example.units]
    readings = [reading for *_, alternatives in units for reading in alternatives]
    table = np.array([[r.features.get(name, 1) * (r.form == form) for form, name in columns] for r in readings])
    ceilings = np.array([0 if not r.features else CONFLICT_CEILING if r.conflict else 1 for r in readings])
    floors = np.array([-np.inf if r.floor is None else r.floor for r in readings])
    starts = np.cumsum([0] + [len(alternatives) for *_, alternatives in units[:-1]])
    cases, shares = np.array([unit[0] for unit in units]), np.array([unit[1] for unit in units])
    passed = np.array([example.passed for example in examples])
    # A large set counts for more than a small one, but far less than in proportion.
    sizes = Counter(example.source for example in examples)
    weights = np.array([sizes[example.source] ** -0.7 for example in examples])
    chances = [0, 0.5, 1]
    scores = [to_score(chance) for chance in chances]

    def loss(coefficients: np.ndarray) -> float:
        best = np.maximum.reduceat(expit(np.maximum(table @ coefficients, floors)) * ceilings, starts)
        score = np.bincount(cases, shares * np.interp(best, chances, scores))
        # People slip too, so no one row may cost without limit.
        chance = 0.02 + 0.96 * np.interp(score, scores, chances)
        surprise = -np.log(np.where(passed, chance, 1 - chance))
        return np.average(surprise, weights=weights) + PENALTY * coefficients @ coefficients

    fitted: dict[str, dict[str, float]] = {form: {} for form in features}
    for (form, name), value in zip(columns, minimize(loss, np.zeros(len(columns)), method="L-BFGS-B").x, strict=True):
        fitted[form][name] = round(float(value), 3)
    return fitted


def read_examples(sets: dict[str, list[Row]]) -> list[Example]:
    judge = LocalJudge(JudgeSpec(use="local"))
    with ThreadPoolExecutor(judge.concurrency) as pool:
        return list(pool.map(lambda job: example(judge, *job), [(name, row) for name in sets for row in sets[name]]))


def main() -> None:
    arguments = parser(__doc__).parse_args()
    if arguments.memo:
        remember_logits(arguments.memo)
    examples = read_examples(labelled_sets(arguments.data, "fit") | pair_rows())
    text = json.dumps(fit([example for example in examples if example.units], FEATURES), indent=2)
    Path(str(COEFFICIENTS_FILE)).write_text(text + "\n", encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
