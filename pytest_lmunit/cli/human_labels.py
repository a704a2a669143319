"""What `calibrate` and `fit` share: finding people's labels for a report."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from pytest_lmunit.analysis.human_labels import Ballot, Labelled, ballots_in, read_ballots
from pytest_lmunit.cli.rows import NAMING_KEYS, CaseIndex, add_row_arguments, read_rows
from pytest_lmunit.model.base import Spec, as_list
from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.labels_file import answer_digest, read_labels
from pytest_lmunit.model.report import CaseResult, Report
from pytest_lmunit.model.votes import Human, Vote
from pytest_lmunit.render.tables.table import listed
from pytest_lmunit.render.text import counted
from pytest_lmunit.suites.problems import Problems
from pytest_lmunit.suites.validation import validate

_UNKNOWN = "on a case or unit test that is not in the report"
_STALE = "on another answer than the report's"


class _LabelRow(Spec):
    human: Human


def add_label_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--labels",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="use these labels instead of the suites': the HTML report's download, or rows with `id` and `human`; "
        "give it once for each person's file",
    )
    parser.add_argument(
        "--pass-rating", type=_rating, default=3.5, metavar="N", help="the least 1-5 rating that passes (default: 3.5)"
    )
    add_row_arguments(parser)


def find_labels(report: Report, arguments: argparse.Namespace) -> tuple[list[Labelled], list[str]]:
    """The labels, of which at least one can be compared with the run, and warnings about them."""
    ballots, warnings = _from_files(report, arguments) if arguments.labels else _from_suites(report)
    labels = read_ballots(ballots, arguments.pass_rating)
    if any(label.is_comparable for label in labels):
        return labels, warnings
    if labels:
        unscored = sum(label.judged is None for label in labels)
        cause = (
            f"no label can be compared: {unscored:,} of {len(labels):,} have no verdict, as after an error, "
            f"and {len(labels) - unscored:,} have evenly split votes"
        )
    elif arguments.labels:
        cause = f"no label in {listed([str(path) for path in arguments.labels])} is about {arguments.report}"
    else:
        cause = (
            f"{arguments.report} has no labels: add `human: pass` or `human: fail` to cases or unit tests and run "
            "them again, or label them in the HTML report and name its download with --labels"
        )
    raise ReportError("\n".join([cause, *warnings]))


def _from_suites(report: Report) -> tuple[list[Ballot], list[str]]:
    ballots = list(ballots_in(report))
    live = sum(ballot.case.live for ballot in ballots)
    doubt = f"a target answered afresh for {counted(live, 'label')}, which people may have given to another answer"
    return ballots, [doubt] if live else []


def _from_files(report: Report, arguments: argparse.Namespace) -> tuple[list[Ballot], list[str]]:
    """Labels on the same thing, in one file or several, are votes on it."""
    reader = _LabelReader(report, arguments)
    merged: dict[tuple[str, str, str | None], Ballot] = {}
    for path in dict.fromkeys(arguments.labels):
        for ballot in reader.read(path):
            key = ballot.case.suite, ballot.case.id, ballot.unit.id if ballot.unit else None
            merged.setdefault(key, ballot._replace(votes=[])).votes.extend(ballot.votes)
    reader.problems.raise_errors()
    left_out = [f"left out {counted(len(x), 'label')} {why}: {listed(x)}" for why, x in reader.left_out.items() if x]
    return list(merged.values()), [*map(str, reader.problems.warnings), *left_out]


class _LabelReader:
    def __init__(self, report: Report, arguments: argparse.Namespace) -> None:
        self.problems = Problems()
        self.left_out: dict[str, list[str]] = {_UNKNOWN: [], _STALE: []}
        self._cases = CaseIndex(report.cases)
        self._arguments = arguments

    def read(self, path: Path) -> Iterator[Ballot]:
        is_download = path.suffix.casefold() == ".json" and path.is_file() and b'"schema_version"' in path.read_bytes()
        return self._download(path) if is_download else self._rows(path)

    def _download(self, path: Path) -> Iterator[Ballot]:
        for label in read_labels(path).labels:
            case = self._cases.find(label.suite, label.case)
            if case and label.answer not in (None, answer_digest(case)):
                self.left_out[_STALE].append(label.case)
            else:
                yield from self._ballot(case, label.case, label.unit, [label.human], str(path))

    def _rows(self, path: Path) -> Iterator[Ballot]:
        rows = read_rows(path, self._arguments, self.problems, (*NAMING_KEYS, "unit"), needs_query=False)
        labelled = [row for row in rows if "human" in row.data]
        if rows and not labelled:
            message = "no row has a label: put them under `human`, or name their column with --columns human=HEADER"
            self.problems.error(rows[0].location, message)
        for row in labelled:
            with self.problems.collecting():
                votes = as_list(validate(_LabelRow, {"human": row.data["human"]}, row.location).human)
                name, unit = row.data.get("case", row.data.get("id")), row.data.get("unit")
                unit = None if unit is None else str(unit)
                yield from self._ballot(self._cases.named_by(row), str(name), unit, votes, str(row.location))

    def _ballot(
        self, case: CaseResult | None, name: str, unit_id: str | None, votes: list[Vote], source: str
    ) -> Iterator[Ballot]:
        unit = next((unit for unit in case.units if unit.id == unit_id), None) if case else None
        if case is None or (unit_id and unit is None):
            self.left_out[_UNKNOWN].append(f"{name}[{unit_id}]" if unit_id else name)
        elif votes:
            yield Ballot(case, unit, votes, source)


def _rating(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 1 < float(text) <= 5:
        raise argparse.ArgumentTypeError(f"must be over 1 and at most 5, not {text!r}")
    return float(text)
