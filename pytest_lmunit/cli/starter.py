"""The text of the files that `init` writes."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

SCHEMA_FILE = "lmunit.schema.json"

_HEAD = f"""\
# yaml-language-server: $schema={SCHEMA_FILE}

# The embedded judge needs no key. Criteria, such as "Is it polite?", need an LLM:
# judge: openai:MODEL

# To mark a known regression, give its case `xfail: REASON`, or fill an `xfail` column.
"""

EXAMPLE_SUITE = f"""\
{_HEAD}
# To test your own system, name a function that takes `query`, and remove each `response`:
# target: my_module:answer

# To add the rows of a spreadsheet, or of another tool's dataset:
# dataset: questions.csv

cases:
  - id: opening-hours
    query: When is the library open?
    # A gold answer is split into facts, and each fact is a unit test.
    gold: The library opens at 9 am. It is closed on Sundays.
    response: The library opens at 9 am from Monday to Saturday, and it is closed on Sundays.

  - id: loan-period
    query: How long can I keep a book?
    core: # must be stated
      - A book can be borrowed for three weeks.
    relevant: # nice to have
      - A loan can be renewed online.
    tests:
      - max_words: 40
    response: You can borrow a book for three weeks, and you can renew the loan online.
"""

TARGET_STUB = '''\
"""The system under test."""

import pytest


def answer(query, context, vars):
    """Return your system's response to `query`: text, a mapping, or a `pytest_lmunit.Answer`."""
    pytest.skip("no system to test yet: call yours from answer() in {file}")
'''

_GROUNDED = """
# The dataset has no gold answers, so each response is checked against its context.
tests:
  - grounded: true
"""
_NOT_EMPTY = """
# Some rows expect nothing, and all that this asks of them is a response. Give them a `gold`
# answer, or add tests here, such as `- contains: TEXT` or `- criterion: Is it polite?`.
tests:
  - id: not-empty
    regex: '\\S'
"""


class Starter(NamedTuple):
    """A suite for a dataset."""

    options: Mapping[str, str]
    """The dataset's `path`, and its `sheet` and `encoding` if any."""
    columns: Mapping[str, str | None]
    guessed: frozenset[str]
    target: str | None
    lacks_tests: bool
    can_ground: bool

    def text(self) -> str:
        lines = [_HEAD]
        if self.target:
            lines += ["# It answers the rows that have no response. A URL or `openai:MODEL` works too."]
            lines += [f"target: {_scalar(self.target)}", ""]
        lines += ["dataset:", *(f"  {key}: {_scalar(value)}" for key, value in self.options.items())]
        lines += ["  columns:"] if self.columns else []
        for key, header in self.columns.items():
            lines.append(f"    {_scalar(key)}: {_scalar(header)}{' # a guess' if key in self.guessed else ''}")
        tests = (_GROUNDED if self.can_ground else _NOT_EMPTY) if self.lacks_tests else ""
        return "\n".join(lines) + "\n" + tests


def _scalar(text: str | None) -> str:
    if text and re.fullmatch(r"[^\W\d](?:[\w./-]|[ :](?=\w))*", text) and text not in ("null", "true", "false"):
        return text
    return json.dumps(text, ensure_ascii=not (text or "").isprintable())
