import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_lmunit.model.sentences import claims, outline, readable, sentences, without_markup


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dr. Lee paid $3.50 on Jan. 5. She left.", ["Dr. Lee paid $3.50 on Jan. 5.", "She left."]),
        ("退款期限是30天。请联系客服。", ["退款期限是30天。", "请联系客服。"]),
        ("Steps:\r\n1. Log in\r\n2) Pay. Wait.\r\n• Done", ["Steps:", "Log in", "Pay.", "Wait.", "Done"]),
        ("A line that was\nwrapped.\nNext one", ["A line that was\nwrapped.", "Next one"]),
        ("Needs:\n-a visa\n-2 photos of your face\n-3.7", ["Needs:", "a visa", "2 photos of your face", "-3.7"]),
        ("Gov. Ames named two: (1) Ann and (2) Bo.", ["Gov. Ames named two: (1) Ann and (2) Bo."]),
        ("Fees apply. [1][doc-2] So do taxes [3].", ["Fees apply. [1][doc-2]", "So do taxes [3]."]),
        ("One.\n\n---\n```python\nx = 1\n```", ["One.", "x = 1"]),
        (" \n\t", []),
    ],
)
def test_boundaries(text, expected):
    assert sentences(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Hi Sam!",
        "Hello, thanks for getting in touch.",
        "Great question!",
        "I hope this helps.",
        "If you have any other questions, please let me know.",
        "Is there anything else?",
        "I’m sorry, but I can’t help with that.",
        "I don't know.",
        "The documents do not mention a fee.",
        "## Refunds",
        "**Refunds**",
        "Here is what I found:",
    ],
)
def test_what_is_not_a_claim(text):
    assert claims(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Sure, refunds take 5 days [1].",
        "Sorry, the shop is closed.",
        "Sorry but the shop is closed.",
        "Thanks to the new law, fees are capped.",
        "I can't see your order, but refunds take 5 days.",
        "We cannot refund gift cards.",
        "We can't provide refunds on sale items.",
        "Hello Kitty debuted in 1974.",
        "**Refunds take 5 days**",
        "42",
    ],
)
def test_what_is_a_claim(text):
    assert claims(text) == [text]


def test_a_table_row_is_read_with_its_header():
    _, row = outline("| Plan | Price |\n|:--|--:|\n| **Pro** | $30 |")
    assert readable(row) == "Plan: Pro, Price: $30"


def test_plain_keeps_only_the_words():
    assert without_markup("**See** [the\npolicy](https://example.com) [1, 2] for `x`.") == "See the policy for x."


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*'aB1.?!:|-*#[]()"\n 。é\u2028\ud800', "Dr. ", "[1]", "**", ". "])).map("".join))
def test_every_sentence_occurs_in_the_text(text):
    assert all(sentence and sentence in text for sentence in sentences(text))
    assert set(claims(text)) <= set(sentences(text))
