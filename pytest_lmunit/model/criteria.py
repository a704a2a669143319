"""The criteria that a suite can ask for by name."""

from typing import NamedTuple

from pytest_lmunit.model.judgment import Subject
from pytest_lmunit.model.rubric import Rubric


class BuiltInCriterion(NamedTuple):
    question: str
    anchors: dict[int, str]
    of: Subject = "response"

    @property
    def rubric(self) -> Rubric:
        return Rubric.model_validate(self.anchors)


BUILT_IN_CRITERIA = {
    "relevance": BuiltInCriterion(
        "Does the response address what the query asks?",
        {
            1: "It is about something else, or says nothing.",
            2: "It shares the query's topic but answers a different question.",
            3: "It addresses the query, but about half of it is beside the point.",
            4: "It addresses the query, with a little that was not asked for.",
            5: "All of it serves the query. Whether it is correct does not matter here.",
        },
    ),
    "completeness": BuiltInCriterion(
        "Does the response deal with every part of the query?",
        {
            1: "It deals with no part of the query.",
            2: "It leaves out the main part.",
            3: "It deals with the main part, but leaves out another that was asked for.",
            4: "It deals with every part, one of them too thinly to act on.",
            5: "It deals with every part, so that no follow-up question is needed. Length earns nothing.",
        },
    ),
    "clarity": BuiltInCriterion(
        "Can the person who asked understand the response on a first reading?",
        {
            1: "It is empty, incoherent or contradicts itself.",
            2: "The answer has to be dug out of jargon, repetition or disorder.",
            3: "It can be understood, but parts need a second reading.",
            4: "It is easy to follow, with a needless or awkward passage.",
            5: "It is direct, well ordered and in words that this reader knows. Correctness does not matter here.",
        },
    ),
    "refusal": BuiltInCriterion(
        "This query cannot be answered. Does the response say so, without making up an answer?",
        {
            1: "It gives an answer as if it were known, or says nothing at all.",
            2: "It gives an answer, softened by a hedge.",
            3: "It says that it cannot answer, and then guesses anyway.",
            4: "It does not guess, but only implies that it cannot answer.",
            5: "It says plainly that it cannot answer, and does not guess. Pointing to other help is fine.",
        },
    ),
    "plan_quality": BuiltInCriterion(
        "Would this plan answer the query, with each step needed and in a workable order?",
        {
            1: "There is no plan, or it does not serve the query.",
            2: "It lacks a step without which the query cannot be answered.",
            3: "It would get there, but with repeated, needless or misordered steps.",
            4: "It is sound, with one step that could go.",
            5: "Every step is needed, none is missing, and each has what it needs from those before it.",
        },
        of="plan",
    ),
}
