"""Does a suite stay green for a wholly reworded answer, and go red for one wrong, dropped or invented sentence?

The answers, in `answers/`, are model-written and model-labelled. Each has three to five sentences.
"""

import argparse
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import yaml

from benchmarks.labelled import Row, remember_inferences, run_rows
from pytest_lmunit.model.report import CaseResult
from pytest_lmunit.model.settings import DEFAULT_MAX_DROP
from pytest_lmunit.run.losses import note_changes
from pytest_lmunit.suites.splitter import split_gold

FOLDER = Path(__file__).with_name("answers")


class Question(NamedTuple):
    number: int
    query: str
    gold: list[str]
    right: list[str]
    wrong: dict[int, str]
    """By position, a sentence of `right` with one detail changed."""
    invented: str
    context: list[str]

    def response(self, changes: dict[int, str]) -> str:
        """The right answer with some sentences replaced, as prose, with courtesies or as a list."""
        said = [text for position, right in enumerate([*self.right, ""]) if (text := changes.get(position, right))]
        if self.number % 4 == 1:
            return " ".join(["Happy to help!", *said, "Let me know if you need anything else."])
        if self.number % 4 == 2:
            return "Here is what you need to know:\n\n" + "\n".join(f"- {text}" for text in said)
        return " ".join(said)

    @property
    def dropped(self) -> int:
        return self.number % len(self.right)


def read_questions(name: str) -> list[Question]:
    """Every other question has its gold alone as context. The rest have it among three other golds."""
    entries = yaml.safe_load((FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))
    facts = [[fact.split(" | ") for fact in entry["facts"]] for entry in entries]
    golds = [" ".join(forms[0] for forms in of_entry) for of_entry in facts]
    return [
        Question(
            n,
            entry["query"],
            [forms[0] for forms in facts[n]],
            [forms[1] for forms in facts[n]],
            {position: forms[2] for position, forms in enumerate(facts[n]) if forms[2:]},
            entry["invented"],
            [golds[n]] if n % 2 else [golds[n - 1], golds[n], golds[n - 2], golds[n - 3]],
        )
        for n, entry in enumerate(entries)
    ]


def single_claims(name: str) -> dict[str, list[Row]]:
    """Rows of one fact or one claim each, to fit on."""
    facts: list[Row] = []
    claims: list[Row] = []
    for question in read_questions(name):
        split = split_gold(" ".join(question.gold)).core
        core = split if len(split) == len(question.gold) else question.gold
        row = {"id": f"{name}{question.number}-", "query": question.query}
        changed = [*question.wrong.items(), (question.dropped, "")]
        facts += [row | {"core": [fact], "response": question.response({}), "human": "pass"} for fact in core]
        facts += [row | {"core": [core[n]], "response": question.response({n: s}), "human": "fail"} for n, s in changed]
        row["context"] = question.context
        claims += [row | {"response": text, "human": "pass"} for text in question.right]
        claims += [row | {"response": text, "human": "fail"} for text in (*question.wrong.values(), question.invented)]
    return {f"{name} facts": facts, f"{name} claims": claims}


def run_answers(questions: list[Question], judge: str, cache_dir: Path | None) -> dict[str, list[CaseResult]]:
    """For each kind of answer, a result for each question."""
    rows: dict[str, list[Row]] = {}
    for question in questions:
        gold, context = {"gold": " ".join(question.gold)}, {"context": question.context}
        for kind, expected, changes in [
            ("gold", gold, dict(enumerate(question.gold))),
            ("right", gold, {}),
            ("wrong", gold, dict([*question.wrong.items()][:1])),
            ("dropped", gold, {question.dropped: ""}),
            ("grounded", context, {}),
            ("invented", context, {len(question.right): question.invented}),
        ]:
            row = {"id": f"q{question.number}", "query": question.query, "response": question.response(changes)}
            rows.setdefault(kind, []).append(row | expected)
    return {kind: run_rows(kind, of_kind, judge, cache_dir).cases for kind, of_kind in rows.items()}


def figures(cases: dict[str, list[CaseResult]]) -> dict[str, list[bool]]:
    def red(kind: str) -> list[bool]:
        return [case.verdict == "fail" for case in cases[kind]]

    def red_beside(baseline: str, kind: str) -> list[bool]:
        compared = [case.model_copy(deep=True) for case in cases[kind]]
        for new, old in zip(compared, cases[baseline], strict=True):
            note_changes(new, old, DEFAULT_MAX_DROP)
        return [case.verdict == "fail" or bool(case.lost) for case in compared]

    return {
        "reworded: green": [not failed for failed in red("right")],
        "reworded: green beside a baseline in the gold's own words": [not x for x in red_beside("gold", "right")],
        "reworded: green under `grounded`": [not failed for failed in red("grounded")],
        "one wrong fact: red": red("wrong"),
        "one wrong fact: red beside a baseline": red_beside("right", "wrong"),
        "one dropped fact: red beside a baseline": red_beside("right", "dropped"),
        "one invented sentence: red under `grounded`": red("invented"),
    }


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("set", nargs="?", default="held-out", choices=[path.stem for path in FOLDER.glob("*.yaml")])
    options.add_argument("--judge", default="local")
    options.add_argument("--memo", type=Path, help="keep the models' outputs in this file, to make later runs quick")
    options.add_argument("--cache-dir", type=Path, help="keep judgments here (default: nowhere)")
    arguments = options.parse_args()
    if arguments.memo:
        remember_inferences(arguments.memo)
    questions = read_questions(arguments.set)
    cases = run_answers(questions, arguments.judge, arguments.cache_dir)
    for name, outcomes in figures(cases).items():
        print(f"{name}: {sum(outcomes)} of {len(outcomes)}")
    for kind in ("right", "dropped"):
        scores = Counter(int(unit.score * 2) / 2 for case in cases[kind] for unit in case.units)
        print(f"facts of {kind} answers, by score rounded down to a half: {dict(sorted(scores.items()))}")
    passed_on = [unit.decided_by is not None for case in cases["right"] for unit in case.units]
    print(f"facts of right answers that got a second opinion: {sum(passed_on)} of {len(passed_on)}")


if __name__ == "__main__":
    main()
