"""A table of plain text, and how figures are spelt in one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from pytest_lmunit.model.summary import Change, Figures, Interval, Status

Tone = Literal["", "good", "bad", "warn", "quiet"]

STATUS_TONES: dict[Status, Tone] = {"regressed": "bad", "unclear": "warn", "steady": "", "improved": "good"}


class Cell(NamedTuple):
    text: str
    tone: Tone = ""


@dataclass(frozen=True)
class Table:
    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    """Those that matter most come first, since the rest may be cut."""
    text_columns: tuple[int, ...] = (0,)
    """The other columns hold figures, which are set to the right and never wrapped."""
    note: str = ""

    def __bool__(self) -> bool:
        return bool(self.rows)

    def first(self, most: int | None) -> "Table":
        if most is None or len(self.rows) <= most:
            return self
        return replace(self, rows=self.rows[:most], note=f"... and {len(self.rows) - most:,} more. {self.note}".strip())


def number(value: float | None) -> str:
    return "-" if value is None else f"{value:,.0f}" if value >= 100 else f"{value:.2f}"


def signed(value: float) -> str:
    return f"{value:+.2f}" if round(value, 2) else "0.00"


def percent(value: float | None) -> str:
    if value is None:
        return "-"
    # One failure in a thousand must not read as 100%.
    return f"{min(max(value, 0.01), 0.99) if 0 < value < 1 else value:.0%}"


def share(value: float | None, interval: Interval | None) -> str:
    return percent(value) + (f" ({interval.low * 100:.0f}-{interval.high:.0%})" if interval else "")


def pass_rate(figures: Figures) -> str:
    return share(figures.pass_rate, figures.pass_interval)


def change_cell(change: Change | None) -> Cell:
    if change is None:
        return Cell("-", "quiet")
    # Not colour alone: logs and Markdown have none.
    mark = {"regressed": " !", "unclear": " ?"}.get(change.status, "")
    return Cell(signed(change.delta) + mark, STATUS_TONES[change.status])


def listed(names: Sequence[str], most: int = 5) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def versions_text(versions: dict[str, str]) -> str:
    return ", ".join(f"{name}={version}" for name, version in versions.items())
