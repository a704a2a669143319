"""What travels from the process that runs items to the one that reports, which may share no disk with it.

Only built-in types survive xdist's channel, so records go as JSON.
"""

from typing import TypedDict


class CaseParcel(TypedDict):
    json: str
    position: int
    """In its suite."""


class Parcel(TypedDict, total=False):
    """The `lmunit` attribute of a test report."""

    suite: tuple[str, int]
    """The suite's record, and how many verdict items it has."""
    cases: list[CaseParcel]
    verdict: tuple[str, str]
    """The suite and the id of the case whose outcome this report decides."""
    not_scored: bool


class Totals(TypedDict):
    """Sent when a process has run its last item."""

    judges: list[str]
    warnings: list[str]
