"""The labels that a reader gave in the HTML report, as its download holds them."""

from pathlib import Path
from typing import Literal

from pytest_lmunit.model.base import Record
from pytest_lmunit.model.digest import digest
from pytest_lmunit.model.report import CaseResult
from pytest_lmunit.model.report_file import read_record

LABELS_VERSION = 1


class Label(Record):
    suite: str
    case: str
    unit: str | None = None
    """A unit test's id. None for the case as a whole."""
    human: Literal["pass", "fail"]
    answer: str | None = None
    """The `answer_digest` of the case that the reader saw. A label says nothing of any other answer."""


class LabelsFile(Record):
    schema_version: int = LABELS_VERSION
    labels: list[Label]


def answer_digest(case: CaseResult) -> str:
    return digest([attempt.response for attempt in case.attempts])[:12]


def read_labels(path: Path) -> LabelsFile:
    return read_record(path, LabelsFile, "labels file", LABELS_VERSION, "labels")
