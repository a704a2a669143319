"""The tables of a run against its baseline."""

from collections.abc import Sequence

from pytest_lmunit.model.summary import CaseChange, Change, Comparison
from pytest_lmunit.render.tables.table import STATUS_TONES, Cell, Table, listed, number, signed
from pytest_lmunit.render.text import counted, shorten

_MOST_UNITS = 3


def ranked_changes(comparison: Comparison) -> list[Change]:
    order = ["regressed", "unclear", "improved", "steady"]
    return sorted(comparison.changes, key=lambda c: (order.index(c.status), -abs(c.delta) * (c.status != "steady")))


def change_name(change: Change, comparison: Comparison) -> str:
    return _in_suite(change.name, change.suite, comparison)


def interval_text(change: Change) -> str:
    return f"{signed(change.interval.low)} to {signed(change.interval.high)}" if change.interval else "-"


def status_text(change: Change) -> str:
    return {"unclear": "not proven", "steady": ""}.get(change.status, change.status)


def changes_table(comparison: Comparison, with_steady: bool) -> Table:
    rows = [
        [
            Cell(change_name(change, comparison)),
            *map(Cell, [f"{change.pairs:,}", number(change.before), number(change.after)]),
            Cell(signed(change.delta), STATUS_TONES[change.status]),
            Cell(interval_text(change), "quiet"),
            Cell(status_text(change), STATUS_TONES[change.status]),
        ]
        for change in ranked_changes(comparison)
        if with_steady or change.status != "steady" or change.kind == "score"
    ]
    return Table(["mean of", "cases", "was", "now", "change", "95% interval", ""], rows)


def figure_changes_table(comparison: Comparison) -> Table:
    rows = [
        [Cell(_in_suite(figure.name, figure.suite, comparison)), *map(Cell, map(number, (figure.before, figure.after)))]
        for figure in comparison.figures
        if number(figure.before) != number(figure.after)
    ]
    return Table(["figure (not gated)", "was", "now"], rows)


def case_changes_tables(comparison: Comparison) -> list[Table]:
    return [
        _cases_table("got worse", comparison.regressed, comparison),
        _cases_table("got better", comparison.improved, comparison),
    ]


def left_out(comparison: Comparison, most: int) -> list[str]:
    """A line for each kind of case that was not compared in full."""
    kinds = {
        "added": comparison.added,
        "removed": comparison.removed,
        "edited, so not compared": comparison.edited,
        "with no score in one run": comparison.unscored,
        "marked xfail, so left out of the test": comparison.known,
        "compared on shared unit tests only": comparison.partial,
    }
    lines = [
        f"{counted(len(cases), 'case')} {kind}: {listed([_in_suite(c.id, c.suite, comparison) for c in cases], most)}"
        for kind, cases in kinds.items()
        if cases
    ]
    if comparison.absent_suites:
        lines.append(f"in the baseline but not in this run: {listed(comparison.absent_suites, most)}")
    return [*lines, *comparison.warnings]


def _cases_table(title: str, cases: Sequence[CaseChange], comparison: Comparison) -> Table:
    rows = [
        [
            Cell(_in_suite(case.id, case.suite, comparison)),
            Cell(f"{number(case.before)} -> {number(case.after)}"),
            Cell(_what_changed(case)),
        ]
        for case in cases
    ]
    return Table([title, "score", "what changed"], rows, text_columns=(0, 2))


def _what_changed(case: CaseChange) -> str:
    lines = ["known regression"] * case.known
    if case.verdict_before != case.verdict_after:
        lines.append(f"{case.verdict_before} -> {case.verdict_after}")
    flips = [("lost", unit) for unit in case.lost] + [("gained", unit) for unit in case.gained]
    lines += [f"{word}: {shorten(unit.text, 120)}" for word, unit in flips[:_MOST_UNITS]]
    if len(flips) > _MOST_UNITS:
        lines.append(f"and {len(flips) - _MOST_UNITS:,} more")
    return "\n".join(lines)


def _in_suite(name: str, suite: str, comparison: Comparison) -> str:
    """Changes are sorted by suite, so the two ends tell whether there are several."""
    changes = comparison.changes
    return name if changes and changes[0].suite == changes[-1].suite == suite else f"{suite}: {name}"
