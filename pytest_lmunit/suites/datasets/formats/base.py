"""What a dataset format has to say about itself."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from itertools import groupby
from typing import Any, ClassVar

from pytest_lmunit.model.answer import as_text
from pytest_lmunit.model.base import as_list, digest
from pytest_lmunit.model.errors import Location, SuiteError
from pytest_lmunit.model.services import Tokens, read_usage
from pytest_lmunit.model.suite import derive_id
from pytest_lmunit.suites.datasets.cells import entries, structure
from pytest_lmunit.suites.datasets.table import Source, Table, header_name, is_blank

QUERY_NAMES = ("query", "user_input", "question", "input", "inputs", "prompt")
NO_COUNTERPART = "has no counterpart here"

Exchange = tuple[dict[str, Any], list[dict[str, Any]]]

_ALIASES = {
    **dict.fromkeys(QUERY_NAMES[1:], "query"),
    **dict.fromkeys(("expected_output", "reference", "ground_truth", "ground_truths", "ideal"), "gold"),
    "actual_output": "response",
    **dict.fromkeys(("retrieved_contexts", "contexts"), "context"),
}


class Format:
    """Our own rows, and those that differ from them only in their headers, such as OpenAI evals'."""

    shared_keys: ClassVar[Set[str]] = frozenset()
    """What it reads of all that a file holds beside its rows."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.names = {header_name(header): header for header in table.headers}
        self.aliases: dict[str, str | None] = dict(_ALIASES)
        """The case key that a header stands for, if the file has no column of that key's own name."""
        self.converts: set[str] = set()
        """The columns that `complete` reads, which then have no other meaning."""
        self.variables: list[Source] = []
        """For a format whose rows hold variables, of which one is the query."""
        self.ignored: dict[str, set[Location]] = {}
        """Each kind of test that the suite leaves out, and the rows that have it."""
        self._labels: Counter[str] = Counter()
        self._seen: Counter[str] = Counter()
        # Many datasets have a column of this name that means something else.
        if not self.holds("usage", _is_usage):
            self.aliases["usage"] = None

    @staticmethod
    def fits(names: Set[str]) -> bool:
        return True

    def complete(self, case: dict[str, Any], values: Mapping[str, Any], location: Location) -> None:
        """Add to `case` what the columns that it `converts` mean. `values` holds the filled ones, by name."""

    def column(self, name: str) -> list[Any]:
        """Its filled values."""
        values = (row.data.get(self.names[name]) for row in self.table.rows) if name in self.names else ()
        return [value for value in values if not is_blank(value)]

    def holds(self, name: str, is_meant: Callable[[Any], bool]) -> bool:
        """Whether the column has a list or a mapping of the kind that is meant."""
        for value in self.column(name):
            with suppress(SuiteError):
                if is_meant(structure(value, self.table.location) if isinstance(value, str) else value):
                    return True
        return False

    def keys_under(self, name: str) -> list[Source]:
        keys = {key: None for value in self.column(name) if isinstance(value, dict) for key in value}
        return [(self.names[name], key) for key in keys]

    def name_case(self, case: dict[str, Any], values: Mapping[str, Any], column: str) -> None:
        """Other tools let several cases have one name. Each of those gets a suffix, which no other row changes."""
        if column in values and "id" not in case:
            self._labels = self._labels or Counter(as_text(label).strip() for label in self.column(column))
            label = as_text(values[column]).strip()
            case["id"] = label if self._labels[label] <= 1 else f"{label}-{digest(case)[:8]}"

    def name_repeat(self, case: dict[str, Any]) -> None:
        """Other tools let rows ask the same thing. Each after the first is named for what it expects."""
        if "id" in case:
            return
        query, rest = as_text(case.get("query")), (case.get("vars") or {}, case.get("response"))
        self._seen[asked := digest(query, rest)] += 1
        if self._seen[asked] > 1:
            self._seen[name := derive_id(query, rest, case.get("gold"), case.get("tests"))] += 1
            case["id"] = f"{name}-{self._seen[name] + 1}"

    def ignores(self, name: str, location: Location) -> bool:
        if name in self.ignored:
            self.ignored[name].add(location)
        return name in self.ignored

    def listed_in(self, value: Any, location: Location) -> list[Any]:
        if isinstance(value, str) and self.table.is_sheet:
            return entries(value, location)
        return as_list(value)

    def mapping_in(self, values: Mapping[str, Any], name: str, location: Location) -> dict[str, Any]:
        value = values.get(name, {})
        mapping = structure(value, location) if isinstance(value, str) else value
        if not isinstance(mapping, dict):
            raise SuiteError.at(location, f"`{name}` must be a mapping")
        return mapping


def _is_usage(value: Any) -> bool:
    if not isinstance(value, dict) or not value:
        return False
    is_own = value.keys() <= Tokens.model_fields.keys() and all(isinstance(count, int) for count in value.values())
    return is_own or read_usage(value) is not None


def exchanges(messages: Sequence[dict[str, Any]], is_users: Callable[[dict[str, Any]], bool]) -> Iterator[Exchange]:
    """A conversation's messages as turns: what the user said, and the messages that answer it."""
    query = None
    for from_user, group in groupby(messages, is_users):
        if from_user:
            query = "\n\n".join(as_text(message.get("content") or "") for message in group)
        else:
            yield ({} if query is None else {"query": query}), list(group)
            query = None
    if query is not None:
        yield {"query": query}, []


def add_tests(case: dict[str, Any], tests: Iterable[Any]) -> None:
    if tests := list(tests):
        case["tests"] = [*as_list(case.get("tests")), *tests]


def no_counterpart(what: str, location: Location, name: str | None = None) -> SuiteError:
    """`name` is what `ignore` would call it."""
    way_out = f"leave it out with `dataset: {{path: ..., ignore: [{name}]}}`" if name else "remove it from the dataset"
    advice = f"{way_out}, and write a `criterion` or a `python` check in the suite"
    return SuiteError.at(location, f"{what} {NO_COUNTERPART}: {advice}")
