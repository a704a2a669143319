"""Guessing what a dataset's columns mean. Only `init` guesses, and it writes its guesses where they can be changed."""

import re
from collections.abc import Callable

from pytest_lmunit.model.answer import as_text
from pytest_lmunit.suites.datasets.columns import SUITE_ONLY_KEYS, Columns, value_at
from pytest_lmunit.suites.datasets.table import DoubtfulCell, Source, header_name, is_blank

# In the order of choosing: `Expected response` is the gold answer, and `Question type` is a segment.
_WORDS = {
    "": "note|comment|remark|date|time|timestamp|author|owner|reviewer|url|link|score|rating|reason|rationale",
    "id": "id|uid",
    "xfail": "known",
    "segments": "category|topic|type|segment|difficulty|language|locale|domain|tier|product|area|group|theme",
    "context": "context|passage|document|doc|retrieved|evidence|chunk|excerpt",
    "gold": "expected|gold|golden|reference|ideal|correct|truth|right|target|desired|approved|solution",
    "response": "response|output|actual|bot|chatbot|llm|ai|generated|prediction|reply|completion|assistant|agent",
    "query": "question|query|prompt|input|ask|asked|q|request|message|user|customer|task|instruction|problem",
}
_VERDICTS = {"yes", "no", "y", "n", "true", "false", "pass", "fail", "0", "1"}
_MOST_SEGMENT_VALUES = 30


def guess_columns(columns: Columns) -> dict[str, str | None]:
    """The entries of `columns` that would settle the doubts and put the other columns to use."""
    return _Guesser(columns).guess()


def usefulness(columns: Columns) -> int:
    """How many of a case's main keys its columns would fill, to tell a workbook's data from its cover sheet."""
    return len({*columns.sources, *guess_columns(columns)} & {"query", "gold", "core", "response", "context"})


class _Guesser:
    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self.settled = {key for key in columns.sources if key not in columns.doubts}
        doubted = [source[0] for key in columns.doubts for source in columns.sources.get(key, ())]
        self.free = {header: self._values((header,)) for header in [*doubted, *columns.unused]}
        self.free = {header: self.free[header] for header in columns.table.headers if self.free.get(header)}
        self.guesses: dict[str, str | None] = {key: None for key in SUITE_ONLY_KEYS if key in columns.doubts}

    def guess(self) -> dict[str, str | None]:
        if "id" in self.settled and len(set(ids := self._values(self.columns.sources["id"][0]))) < len(ids):
            self.guesses["id"] = None
        if "query" not in self.settled and (variables := self.columns.form.variables):
            self.guesses["query"] = ".".join(max(variables, key=lambda source: _query_likeness(self._values(source))))
            self.settled.add("query")
        for header, values in list(self.free.items()):
            self._guess_by_name(header, values)
        # `Answer` is whichever of the two is left, and the gold answer if both are.
        self._take_first("gold", _is_an_answer)
        self._take_first("response", _is_an_answer)
        if "query" not in self.settled:
            self._guess_by_content()
        return self.guesses

    def _guess_by_name(self, header: str, values: list[str]) -> None:
        words = _words(header)
        key = next(
            (key for key, pattern in _WORDS.items() if any(re.fullmatch(f"({pattern})s?", w) for w in words)), None
        )
        distinct = {value.strip().casefold() for value in values}
        is_verdict = distinct <= _VERDICTS and not words & {"expected", "answer", "gold", "target", "known"}
        if key == "segments" and len(distinct) <= _MOST_SEGMENT_VALUES:
            self._take(f"segments.{header_name(header)}", header)
        elif key in ("", "segments") or (key == "id" and len(distinct) < len(values)) or is_verdict:
            del self.free[header]
        elif key and not (key == "query" and "answer" in words):
            self._take(key, header)

    def _guess_by_content(self) -> None:
        """With headers that say nothing: the column that asks questions, then the texts that follow it."""
        if texts := [header for header, values in self.free.items() if any(map(str.isalpha, "".join(values[:50])))]:
            query = max(texts, key=lambda header: _query_likeness(self.free[header]))
            later = list(self.free)[list(self.free).index(query) + 1 :]
            self._take("query", query)
            if not self.settled & {"gold", "response"}:
                for key, header in zip(("gold", "response"), later, strict=False):
                    self._take(key, header)

    def _take_first(self, key: str, fits: Callable[[str], bool]) -> None:
        # `Answer` before `Model answer`, which in an eval is more often a model's.
        if header := min(filter(fits, self.free), key=lambda header: "model" in _words(header), default=None):
            self._take(key, header)

    def _take(self, key: str, header: str) -> None:
        if key not in self.settled:
            self.settled.add(key)
            self.guesses[key] = header
            del self.free[header]

    def _values(self, source: Source) -> list[str]:
        cells = (value_at(row.data, source) for row in self.columns.table.rows)
        values = (cell.text if isinstance(cell, DoubtfulCell) else cell for cell in cells)
        return [as_text(value) for value in values if not is_blank(value)]


def _words(header: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", header_name(header)))


def _is_an_answer(header: str) -> bool:
    return "answer" in _words(header) or header_name(header) == "a"


def _query_likeness(values: list[str]) -> tuple[int, int]:
    """How many are questions, then how many have several words."""
    return sum(value.rstrip().endswith(("?", "？")) for value in values), sum(" " in value.strip() for value in values)
