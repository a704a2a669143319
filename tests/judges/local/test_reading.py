"""What the model is shown, whatever it answers."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_lmunit.judges.local.claims import Claim, last_user_message
from pytest_lmunit.judges.local.nli import Logits
from pytest_lmunit.judges.local.reading import Reader

NEUTRAL, ENTAILS, CONTRADICTS = Logits(0, 5, 0), Logits(5, 0, 0), Logits(0, 0, 5)
FILLER = " ".join(f"Branch {n} opens early and stocks garden tools." for n in range(100, 140))


def shown(fact, *texts, query="", logits=ENTAILS, grounding=False, english=True):
    pairs = []
    claim = Claim.of(fact, query, english)
    reading = Reader(claim, texts, query, lambda *pair: pairs.append(pair) or logits, grounding).read()
    reading.evidence(True)
    return pairs


def test_a_short_response_is_read_whole_after_its_question():
    pairs = shown("Refunds are free.", "We **refund** you.\n- No charge [1]", query="Hi. What of refunds?")
    assert pairs[0] == ("What of refunds? We refund you. No charge.", "Refunds are free.")


def test_a_question_is_left_out_where_it_would_prove_the_fact():
    query = "Why was it that profit fell?"

    def infer(premise, hypothesis):
        return ENTAILS if query in premise and hypothesis == "Profit fell." else NEUTRAL

    assert Reader(Claim.of("Profit fell.", query, True), ("Ask us.",), query, infer, False).read().logits == NEUTRAL


@pytest.mark.parametrize(
    "query",
    [
        "Cancel it.",
        "user: Is the fee $5?\n\nassistant: Yes.\n\nuser: Cancel it.",
        "system: Amounts are in millions.\n\nuser: Cancel it.\n\nassistant: Is that all?",
    ],
)
def test_only_the_last_user_message_is_the_query(query):
    assert last_user_message(query) == "Cancel it."


def test_a_long_response_is_searched():
    [(premise, _)] = shown("The van is green.", f"{FILLER} The van is green. {FILLER}")
    assert "The van is green." in premise
    assert len(premise) < len(FILLER) / 3


def test_a_reworded_claim_is_read_in_short_passages_together_and_then_apart():
    passages = "Bags cost extra.", "We refund you quickly, and for nothing."
    pairs = shown("Getting your money back is free.", *passages, logits=NEUTRAL, grounding=True)
    assert [premise for premise, _ in pairs[:3]] == [" ".join(passages), *passages]


def test_long_passages_are_joined_only_if_the_claim_needs_both():
    passages = f"{FILLER} The van is green and has a roof rack.", f"The bus is slow. {FILLER}"
    premise = shown("The slow green van has a big new roof rack.", *passages, grounding=True)[0][0]
    assert ("van" in premise, "bus" in premise) == (True, False)
    premise = shown("The van is green and the bus is slow.", *passages, grounding=True)[0][0]
    assert ("van" in premise, "bus" in premise) == (True, True)


def test_a_table_row_that_its_header_makes_long_is_still_read():
    table = f"| {'name ' * 150} | Price |\n|---|---|\n| Pro | $30 |"
    assert "Price: $30" in shown("The Pro plan costs $30.", table)[0][0]


@pytest.mark.parametrize("logits", [NEUTRAL, ENTAILS, CONTRADICTS])
def test_the_model_is_asked_a_bounded_number_of_times(logits):
    response = " ".join(f"Delivery takes {n} days." for n in range(1, 500))
    assert len(shown("Delivery takes 900 days.", response, logits=logits)) < 15


PARTS = ["Yes", "no", ". ", "?", "[1]", "**", "\n- ", "|", "5 days", "$3", "It ", "not ", "fee ", "退", "\ud800", "if "]
TEXT = st.lists(st.sampled_from([*PARTS, "I don't know", "word " * 130]), max_size=8).map("".join)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(TEXT, TEXT, TEXT, TEXT, st.sampled_from([NEUTRAL, ENTAILS, CONTRADICTS]), st.booleans(), st.booleans())
def test_any_text_can_be_read(fact, first, second, query, logits, grounding, english):
    texts = (first, second) if grounding else (first,)
    pairs = shown(fact, *texts, query=query, logits=logits, grounding=grounding, english=english)
    assert all(premise.strip() for premise, _ in pairs)
