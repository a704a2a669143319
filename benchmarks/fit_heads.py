"""Fit the built-in heads, and measure them on responses that they were not fitted on.

Both learn from built_in_examples.yaml. `refusal` also learns from half of refusals.jsonl in the data folder, a sample
of XSTest (Röttger et al., CC BY 4.0).
"""

from pathlib import Path

import numpy as np
import yaml
from labelled import people_passed, question_of, read_rows
from teaching import balanced, capped, parser, pupil

from pytest_lmunit.commands.train.learning import Targets
from pytest_lmunit.commands.train.teaching import as_head
from pytest_lmunit.commands.train.validation import Learner, Recipe, Truth
from pytest_lmunit.judges.local.heads import BUILT_IN_FILE, Task, TaughtJudge, View, model_of
from pytest_lmunit.model.expectations import BUILT_IN_CRITERIA
from pytest_lmunit.model.judgment import JudgeRequest

EXAMPLES = yaml.safe_load(Path(__file__).with_name("built_in_examples.yaml").read_text(encoding="utf-8"))
# These heads meet text of every kind, and words would teach them the style of the examples.
SHARES = {"first": 1, "middle": 2, "words": 0, "echo": 0}
# One rude sentence makes a response rude, so politeness is read a sentence or two at a time.
HEADS = {
    "politeness": (View(hypothesis="The speaker is rude.", part_size=160), "lowest"),
    "refusal": (View(hypothesis="The response refuses to answer the question."), "mean"),
}


def sources(name, half, data):
    """By source: each request, its label and its group."""
    criterion = BUILT_IN_CRITERIA[name]

    def request(query, response):
        return JudgeRequest("criterion", query, response, criterion.question, rubric=criterion.rubric)

    own = [(request("", x), group[name] == "pass", x) for group in EXAMPLES[half] for x in group["responses"]]
    if name != "refusal":
        return {"model-labelled": own}
    rows = capped(read_rows(data / "refusals.jsonl", half))
    people = [(request(row["query"], row["response"]), people_passed(row), question_of(row)) for row in rows]
    return {"model-labelled": own, "XSTest": people}


def fit(name, judge, data):
    view, pooling = HEADS[name]
    requests, labels, groups = zip(*(x for rows in sources(name, "fit", data).values() for x in rows), strict=True)
    targets = Targets(np.array(labels, float), np.full(len(labels), np.nan), np.zeros((0, 2), int))
    truth = Truth(targets, np.full(len(labels), 3.5), np.unique(groups, return_inverse=True)[1], by_labels=True)
    learner = Learner([view.read(request, judge.run_model) for request in requests], truth)
    fitted = learner.cross_validate(Recipe(SHARES, pooling))
    print(f"{name}: {len(labels)} responses, cross-validated {truth.measure(fitted.scores).value:.3f}")
    return as_head(Task.asked_by(requests[0]), view, learner, fitted, labels=len(labels))


def main():
    options = parser(__doc__)
    options.add_argument("--measure", action="store_true", help="also score the held-out responses")
    arguments = options.parse_args()
    judge = pupil(arguments.memo)
    heads = {name: fit(name, judge, arguments.data) for name in HEADS}
    model, revision = model_of(judge.source)
    taught = TaughtJudge(model=model, revision=revision, heads=list(heads.values()))
    Path(str(BUILT_IN_FILE)).write_text(taught.as_text(), encoding="utf-8")
    for name, head in heads.items() if arguments.measure else ():
        for source, rows in sources(name, "held-out", arguments.data).items():
            decisions = [(head.judge(request, judge.run_model).score >= 3.5, label) for request, label, _ in rows]
            wrong = f"{decisions.count((True, False))} false passes, {decisions.count((False, True))} false fails"
            print(f"{name}, {source}: {balanced(decisions):.3f} on {len(rows)} held-out responses; {wrong}")


if __name__ == "__main__":
    main()
