import pytest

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
