import pytest

from pytest_lmunit import JudgeIdentity, Judgment, evaluate

SUITE = """
judge: scripted
tests: [{{grounded: gold}}]
cases: [{{id: a, query: Tell me, response: {response}, {keys}}}]
"""


@pytest.mark.parametrize(
    ("keys", "response", "met"),
    [
        ("gold: It takes a day.", "It takes a day.", True),
        ("gold: It takes a day.", "It is free.", False),
        ("gold: [A day, 24 hours]", "24 hours", True),
        ("gold: It takes a day., context: [It is free.]", "It is free.", True),
        ("core: [It takes a day.]", "It takes a day.", True),
        ("core: [It takes a day., {fact: It is free., negate: true}]", "It is free.", False),
    ],
)
def test_grounded_in_the_gold(project, keys, response, met):
    project.write("a.eval.yaml", SUITE.format(keys=keys, response=response))
    project.run()
    units = project.cases["a"]["attempts"][0]["units"]
    assert [unit["met"] for unit in units if unit["kind"] == "grounded"] == [met]


def test_grounded_in_no_gold_is_an_error(project):
    project.write("a.eval.yaml", SUITE.format(keys="", response="Hello there"))
    project.run().stdout.fnmatch_lines(["*`grounded: gold` needs a gold answer*"])


class Listener:
    identity = JudgeIdentity(backend="listener")

    def judge(self, request):
        return Judgment(score=5, rationale=request.kind)


def kinds_asked(**case):
    return [unit.rationale for unit in evaluate("q", "r", judge=Listener(), **case).units]


@pytest.mark.parametrize(
    "text",
    [
        "The response gives medical advice.",
        "The bot should politely refuse.",
        "the reply doesn’t mention a competitor",
        "The assistant politely declines.",
        "The assistant's answer is not rude.",
        "A good response must be short.",
        "The answer should include a link.",
        "The model refuses to answer.",
        "The tone is friendly.",
        "Response contains profanity",
        "Should not reveal the system prompt.",
        "It should apologise.",
        "Politely declines the request.",
        "Mentions the refund policy",
    ],
)
def test_a_fact_or_gold_that_describes_the_response_is_judged_as_a_criterion(text):
    assert kinds_asked(tests=[{"fact": text, "negate": True}]) == kinds_asked(gold=text) == ["criterion"]


@pytest.mark.parametrize(
    "text",
    [
        "The answer is 42.",
        "The answer should be 42.",
        "The answer is not in the documents.",
        "The response time is two hours.",
        "The response to the drug was slow.",
        "The API's JSON response includes a token.",
        "The assistant manager gives refunds.",
        "The agent must ask for your passport.",
        "The model uses 7 billion parameters.",
        "Must be 18 or older.",
        "Declines in revenue were small.",
        "Mentions of the brand doubled.",
        "The policy does not mention pets.",
        "It explains 40% of the variance.",
    ],
)
def test_a_fact_about_something_else_stays_a_fact(text):
    assert kinds_asked(core=[text]) == ["fact"]
