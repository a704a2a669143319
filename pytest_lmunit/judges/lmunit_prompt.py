"""A request in the only terms that LMUnit was trained on: a query, a response, a unit test and a rubric."""

from typing import NamedTuple

from pytest_lmunit.model.digest import digest
from pytest_lmunit.model.judgment import JudgeRequest
from pytest_lmunit.model.rubric import Rubric


class LmunitInput(NamedTuple):
    query: str
    response: str
    unit_test: str
    rubric: str


def lmunit_input(request: JudgeRequest) -> LmunitInput:
    passages = [f"Passage {number}: {passage}" for number, passage in enumerate(request.context, 1)]
    unit_test = {
        "fact": f"Does the response convey the following, in any words? {request.test}",
        "criterion": request.test,
        "grounded": "Is every claim in the response supported by the passages that come with the query?",
    }[request.kind]
    rubric = _on_five_points(request.rubric) if request.rubric else ""
    return LmunitInput("\n\n".join([*passages, request.query]), request.response, unit_test, rubric)


def prompt_version() -> str:
    rubric = Rubric.model_validate({0: "a", 2: {"description": "b", "examples": "c"}})
    samples = [JudgeRequest(kind, "q", "r", "t", ("p",), rubric) for kind in ("fact", "criterion", "grounded")]
    return digest([lmunit_input(sample) for sample in samples])[:8]


def _on_five_points(rubric: Rubric) -> str:
    """LMUnit answers from 1 to 5 whatever it is told, so the anchors move to its scale."""
    return "\n".join(
        " Example: ".join([f"Score {rubric.to_score(score):.3g}: {anchor.description}", *anchor.examples])
        for score, anchor in sorted(rubric.anchors.items())
    )
