"""`NAME.facts.yaml`: the facts that `pytest-lmunit decompose` wrote for a suite's gold answers."""

from pathlib import Path
from typing import Any, NamedTuple

from pytest_lmunit.model.base import FilledText, Spec
from pytest_lmunit.model.errors import Location, SuiteError, shown_path
from pytest_lmunit.suites.cases import FactSource, StaleFactsError, split_facts
from pytest_lmunit.suites.located import locate
from pytest_lmunit.suites.problems import Problems
from pytest_lmunit.suites.specs import Entries
from pytest_lmunit.suites.unit_tests import Entry, entries_of
from pytest_lmunit.suites.validation import validate
from pytest_lmunit.suites.yaml_reader import read_yaml

FORMAT_VERSION = 1


class FactsSpec(Spec):
    version: int
    entries: Entries = []


class FactsEntrySpec(Spec):
    query: FilledText
    gold: FilledText | None = None
    core: Entries = []
    relevant: Entries = []
    tests: Entries = []


class FactsKey(NamedTuple):
    """What an entry is for. Spacing is left out, so that rewrapping a gold answer does not orphan its facts."""

    query: str
    gold: str | None

    @classmethod
    def of(cls, query: str, gold: str | None) -> "FactsKey":
        return cls(_one_line(query), gold and _one_line(gold))


class FactsEntry(NamedTuple):
    location: Location
    tests: list[Entry]


def facts_path(suite: Path) -> Path:
    return suite.with_name(f"{suite.stem.removesuffix('.eval')}.facts.yaml")


def fact_source(suite: Path, problems: Problems) -> FactSource:
    """The suite's facts file if there is one, else the built-in splitter."""
    path = facts_path(suite)
    if not path.exists():
        return split_facts
    entries: dict[FactsKey, FactsEntry] = {}
    with problems.collecting():
        entries = read_facts(path, problems)
    by_query = {key.query: entry for key, entry in entries.items()}

    def facts(query: str, gold: str | None, location: Location) -> list[Entry]:
        key = FactsKey.of(query, gold)
        if key in entries:
            return entries[key].tests
        if gold is None:
            return []
        cause = f"{path.name} has no facts for this query and gold answer"
        if older := by_query.get(key.query):
            cause = f"the facts at {older.location} are for another gold answer than this case's"
        raise StaleFactsError(f"{cause}: run `pytest-lmunit decompose {shown_path(suite)}`")

    return facts


def read_facts(path: Path, problems: Problems) -> dict[FactsKey, FactsEntry]:
    """Faults in single entries go to `problems`. The rest are raised."""
    data, start = read_yaml(path, problems), Location(path)
    if data is None:
        return {}
    version = data.get("version") if isinstance(data, dict) else None
    if str(version).isdecimal() and str(version) != str(FORMAT_VERSION):
        message = f"is in format version {version}, but this release of pytest-lmunit reads only {FORMAT_VERSION}"
        raise SuiteError.at(locate(data, start, "version"), message)
    entries: dict[FactsKey, FactsEntry] = {}
    for index, written in enumerate(validate(FactsSpec, data, start).entries):
        with problems.collecting():
            key, entry = _read_entry(written, locate(data, start, "entries", index))
            if key in entries:
                message = f"has the same query and gold as the entry on line {entries[key].location.line}: remove one"
                raise SuiteError.at(entry.location, message)
            entries[key] = entry
    return entries


def _read_entry(written: Any, location: Location) -> tuple[FactsKey, FactsEntry]:
    spec = validate(FactsEntrySpec, written, location)
    tests = [test for section in ("core", "relevant", "tests") for test in entries_of(written, section, location)]
    return FactsKey.of(spec.query, spec.gold), FactsEntry(location, tests)


def _one_line(text: str) -> str:
    # Half a surrogate pair, which a JSON dataset can hold, cannot be written to YAML.
    return " ".join(text.encode(errors="replace").decode().split())
