"""No parser crashes on repetitive text. benchmarks/repetitive_text.py measures how their time grows on the same."""

import pytest

from tests.support.checks import is_met
from tests.support.parsers import PARSERS, parse, repetitions


@pytest.mark.parametrize("name", PARSERS)
def test_repetitive_text_is_read_or_refused_with_a_message(name):
    # Long enough for a parser that recurses on each repeat to run out of stack.
    for repetition in repetitions(mixed=20):
        parse(name, repetition.text(1500))


@pytest.mark.parametrize(
    ("test", "sentence"),
    [
        ({"contains": "café"}, "At the cafe\u0301."),
        ({"number": 4817}, "It costs 4,817."),
        ({"regex": "^End$|end"}, "The end."),
    ],
)
def test_a_check_still_finds_what_comes_before_the_repetition(test, sentence):
    for repetition in repetitions(mixed=20, seed=1):
        assert is_met(test, f"{sentence}\n\n{repetition.text(300)}"), repetition


@pytest.mark.parametrize(
    ("test", "piece"), [({"number": 7}, "`"), ({"citations": True}, "`"), ({"contains": "é"}, "\u0301\u0323")]
)
def test_a_very_long_run_of_one_mark_is_scored(test, piece):
    assert not is_met(test, f"It is so. {piece * 100_000}", context="A passage.")
