"""Fit one pinned model's calibration, and write it into the package.

Uses the `fit` half of each labelled set whose licence allows it, the model-labelled answers in `answers/` and the
minimal pairs that the tests keep. Only rows with one fact or one claim are used, since a label on several does not
say which is at fault. The multilingual model is fitted on `answers/languages.yaml` alone.
"""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression

from benchmarks.labelled import Row, UnknownPairError, labelled_sets, parser, people_passed, remember_inferences, sample
from benchmarks.rewordings import single_claims
from pytest_lmunit.judges.local.judge import COEFFICIENTS_FILE, LocalJudge
from pytest_lmunit.judges.local.reading import Reading
from pytest_lmunit.judges.local.store import PINNED
from pytest_lmunit.model.judgment import JudgeRequest
from pytest_lmunit.model.services import JudgeSpec
from pytest_lmunit.suites.splitter import split_gold

PAIRS = Path(__file__).parent.parent / "tests" / "judges" / "local" / "pairs.yaml"
FEATURES = {
    "statement": ["entailment", "margin", "length", "found_by_length", "focus_by_length"],
    "answer": ["entailment", "contradiction", "coverage"],
    "yes_or_no": ["entailment"],
    "grounded": ["entailment", "margin", "spliced"],
}
MEASURE_ONLY = "memerag"


class Example(NamedTuple):
    source: str
    row: Row
    reading: Reading


def requests_of(row: Row) -> list[JudgeRequest]:
    """The alternatives of the row's one unit test. Nothing, if it has several unit tests."""
    if "context" in row:
        return [JudgeRequest("grounded", row["query"], row["response"], context=tuple(row["context"]))]
    if isinstance(row.get("gold"), list):
        facts = row["gold"]
    else:
        facts = [fact for part in split_gold(row["gold"]) for fact in part] if "gold" in row else row["core"]
        facts = facts if len(facts) == 1 else []
    return [JudgeRequest("fact", row["query"], row["response"], fact) for fact in facts]


def read_examples(judge: LocalJudge, sets: dict[str, list[Row]]) -> Iterator[Example]:
    """Of several acceptable answers, the label is taken to be about the one that the response comes closest to."""
    for name, rows in sets.items():
        for row in rows:
            readings: list[Reading] = []
            for request in requests_of(row):
                with suppress(UnknownPairError):
                    read = list(judge.readings(request).values())
                    readings += [reading for reading in read if len(read) == 1 and reading.features]
            if readings:
                closest = max(readings, key=lambda r: 20 * r.features.get("coverage", 0) + r.features["entailment"])
                yield Example(name, row, closest)


def pair_rows() -> list[Row]:
    return [
        {"id": f"{fact}-{human}", "query": query, "core": [fact], "response": response, "human": human}
        for pairs in yaml.safe_load(PAIRS.read_text(encoding="utf-8")).values()
        for query, fact, right, wrong in pairs
        for response, human in ((right, "pass"), (wrong, "fail"))
    ]


def fit(examples: list[Example], features: list[str]) -> dict[str, float]:
    examples = [example for example in examples if example.reading.features.keys() >= set(features)]
    table = np.array([[example.reading.features[name] for name in features] for example in examples], float)
    # A large set counts for more than a small one, but far less than in proportion.
    sizes = Counter(example.source for example in examples)
    weights = [(sizes[example.source] / 100) ** -0.6 for example in examples]
    passed = [people_passed(example.row) for example in examples]
    model = LogisticRegression(C=3, solver="newton-cholesky").fit(table, passed, np.minimum(weights, 1))
    values = np.round([*model.intercept_, *model.coef_[0]], 3).tolist()
    return dict(zip(["intercept", *features], values, strict=True))


def main() -> None:
    options = parser(__doc__)
    options.add_argument("model", choices=PINNED)
    options.add_argument("--rows", type=int, help="use at most this many rows of each labelled set")
    options.add_argument("--known", action="store_true", help="use only the rows whose pairs are in the memo")
    arguments = options.parse_args()
    if arguments.memo:
        remember_inferences(arguments.memo, may_ask=not arguments.known)
    if arguments.model == "multilingual":
        sets = single_claims("languages")
    else:
        labelled = labelled_sets(arguments.data, "fit")
        sets = {name: sample(rows, arguments.rows) for name, rows in labelled.items() if MEASURE_ONLY not in name}
        sets |= single_claims("fit") | {"pairs": pair_rows()}
    examples = list(read_examples(LocalJudge(JudgeSpec(use=f"local:{arguments.model}")), sets))
    print(f"rows: {dict(Counter(example.source for example in examples))}")
    path = Path(str(COEFFICIENTS_FILE))
    fitted = json.loads(path.read_text(encoding="utf-8"))
    examples = [example for example in examples if not example.reading.conflict]
    if arguments.model == "multilingual":
        # There are too few rows to tell the forms apart, or to weigh shared words.
        fitted[arguments.model] = dict.fromkeys(FEATURES, fit(examples, ["entailment"]))
    else:
        by_form = {form: [example for example in examples if example.reading.form == form] for form in FEATURES}
        fitted[arguments.model] = {form: fit(by_form[form], names) for form, names in FEATURES.items()}
        # These rows are few, so they may make the model stricter, but not more lenient.
        implied = fitted[arguments.model]["yes_or_no"]
        implied["intercept"] = min(implied["intercept"], 0)
    path.write_text(json.dumps(fitted, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(fitted[arguments.model], indent=2))


if __name__ == "__main__":
    main()
