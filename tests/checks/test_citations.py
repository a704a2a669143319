import pytest

from tests.support.checks import is_met, refusal, run_check

CITES = {"citations": True}
PASSAGES = ["Refunds take 5 days.", "Shipping is free.", {"id": "Help v2. FAQ", "text": "Support is by email."}]


@pytest.mark.parametrize(
    ("marks", "found"),
    [
        ("[1]", "[1]"),
        ("[1][2]", "[1] [2]"),
        ("[1, 2]", "[1] [2]"),
        ("[1-2]", "[1] [2]"),
        ("[1, p. 4]", "[1]"),
        ("[^2]", "[2]"),
        ("【1】", "[1]"),
        ("[Source: 2]", "[2]"),
        ("[1](https://example.com)", "[1]"),
        ("[Help v2. FAQ]", "[Help v2. FAQ]"),
        ("[1] [sic] `row[9]` [our site](https://example.com) [x] [see the note] [...]", "[1]"),
    ],
)
def test_marks(marks, found):
    unit = run_check(CITES, f"Refunds take 5 days {marks}.", context=PASSAGES)
    assert (unit.met, unit.found) == (True, found)


@pytest.mark.parametrize(("marks", "unknown"), [("[1][7]", "[7]"), ("[2-3]", "[3]"), ("[1, policy]", "[policy]")])
def test_an_invented_source_is_named(marks, unknown):
    unit = run_check(CITES, f"Refunds take 5 days {marks}.", context=PASSAGES)
    assert (unit.met, unit.found) == (False, f"{unknown}, but the passages are [1] [2] [Help v2. FAQ]")


def test_a_claim_needs_a_citation_and_a_refusal_does_not():
    assert run_check(CITES, "Refunds take 5 days.", context=PASSAGES).found == "no citation"
    assert is_met(CITES, "I don't know.", context=[])
    assert not is_met(CITES, "", context=PASSAGES)


def test_a_field_of_ids():
    assert is_met({**CITES, "field": "sources"}, {"sources": [1, "2"]}, context=PASSAGES)
    assert not is_met({**CITES, "field": "sources"}, {"sources": [9]}, context=PASSAGES)
    assert not is_met({**CITES, "field": "sources"}, {"sources": None}, context=PASSAGES)


def test_no_context_is_an_error():
    assert "needs context" in run_check(CITES, "Yes [1].").error


def test_a_judge_without_supported_is_refused():
    assert "without `supported: true`" in refusal({**CITES, "judge": "local"})


def test_each_claim_is_judged_against_the_passages_that_it_cites(project):
    project.write(
        "a.eval.yaml",
        """
        tests: [{citations: true, supported: true, judge: scripted}]
        cases:
          - id: right
            query: Refunds and support?
            context: &passages [Refunds take 5 days., {id: Help v2. FAQ, text: Support is by email.}]
            response: "Refunds take 5 days [1]. Support is by email. [Help v2. FAQ]\\n\\nSources:\\n[1] Refund policy"
          - id: wrong-passage
            query: Refunds and support?
            context: *passages
            response: Refunds take 5 days [1]. Support is by email [1].
        """,
    )
    project.run().stdout.fnmatch_lines(["*Support is by email. [[]1[]]*"])
    right, wrong = (case["attempts"][0]["units"][0] for case in project.report["cases"])
    assert (right["met"], wrong["met"]) == (True, False)
    assert wrong["unsupported"] == ["Support is by email. [1]"]
