"""The output of `audit`."""

from collections import defaultdict
from collections.abc import Iterator

from rich.console import RenderableType

from pytest_lmunit.analysis.audit.findings import AuditFinding, Kind, Tried
from pytest_lmunit.analysis.audit.mutations import Mutation
from pytest_lmunit.analysis.audit.summary import Audit, SuiteFix
from pytest_lmunit.render.console import plain
from pytest_lmunit.render.tables.table import Cell, Table, listed, number, percent
from pytest_lmunit.render.terminal.parts import entry, lines, listing, paragraphs, spent
from pytest_lmunit.render.terminal.table import TerminalTable
from pytest_lmunit.render.text import counted, shorten

_HEADINGS: dict[Kind, str] = {
    "gold_fails": "Cases whose own gold answer fails",
    "cannot_fail": "Unit tests that cannot fail",
    "wrong_passes": "Wrong answers that pass",
    "unnoticed": "Wrong answers that pass because the judge misses the change",
}
_MUTATIONS: dict[Mutation, str] = {
    "empty": "an empty answer",
    "refusal": "a refusal",
    "other": "another case's answer",
    "removed": "a core fact removed",
    "negated": "a core fact negated",
    "number": "a number changed",
}
_MOST_ANSWERS = 2


def draw_audit(audit: Audit, verbose: bool = False) -> RenderableType:
    sections = []
    for kind, heading in _HEADINGS.items():
        found = [_finding(finding, verbose) for finding in audit.findings if finding.kind == kind]
        sections.append(listing(f"{heading} ({counted(len(found), 'finding')})", found, verbose))
    errors = [entry(f"{error.suite}::{error.case}", [("error", error.reason)]) for error in audit.errors]
    caught = f"{sum(audit.caught.values()):,} of {counted(sum(audit.tried.values()), 'wrong answer')}"
    conclusion = f"{counted(audit.cases, 'case')} caught {caught}: {counted(len(audit.findings), 'finding')}."
    return paragraphs(
        [
            *sections,
            listing("Cases on which the judge failed", errors, verbose),
            TerminalTable(_caught_table(audit)),
            lines(map(_suite_fix, audit.suite_fixes)),
            lines(_left_out(audit, verbose), "dim"),
            lines((f"warning: {warning}" for warning in audit.warnings), "yellow"),
            spent(audit.usage),
            plain(conclusion, "bold green" if audit.passed else "bold red"),
        ]
    )


def _caught_table(audit: Audit) -> Table:
    counts = [(name, audit.tried[key], audit.caught[key]) for key, name in _MUTATIONS.items() if key in audit.tried]
    rows = [[name, f"{tried:,}", f"{caught:,}", percent(caught / tried)] for name, tried, caught in counts]
    return Table(["wrong answer", "tried", "caught", ""], [[Cell(text) for text in row] for row in rows])


def _finding(finding: AuditFinding, verbose: bool) -> RenderableType:
    name = f"{finding.case}[{finding.unit}]" if finding.unit else finding.case
    answers = [] if finding.kind == "gold_fails" else finding.answers
    shown = answers if verbose else answers[:_MOST_ANSWERS]
    rest = len(answers) - len(shown)
    details = [
        ("test", finding.test and shorten(finding.test, 130)),
        *(("answer", _answer(answer, finding.kind)) for answer in shown),
        ("", f"... and {rest:,} more" if rest else None),
        ("fix", finding.fix),
        ("at", finding.location),
    ]
    return entry(f"{name}: {finding.problem}", details)


def _answer(answer: Tried, kind: Kind) -> str:
    outcome = f" ({answer.verdict}, {number(answer.score)})" if kind != "cannot_fail" else ""
    if answer.mutation == "removed":
        return f"without {answer.unit}{outcome}"
    if answer.unit:
        return f'"{shorten(answer.change, 110)}" for {answer.unit}{outcome}'
    return (f"the answer to {answer.change}" if answer.change else _MUTATIONS[answer.mutation]) + outcome


def _suite_fix(fix: SuiteFix) -> str:
    return (
        f"In {fix.suite}, `dimensions: {{core: {{min: {fix.min:g}}}}}` would stop {fix.stopped:,} of the "
        f"{fix.passing:,} wrong answers that pass, and no gold answer."
    )


def _left_out(audit: Audit, verbose: bool) -> Iterator[str]:
    cases = defaultdict(list)
    for case in audit.not_audited:
        cases[case.suite, case.reason].append(case.case)
    for (suite, reason), names in cases.items():
        yield f"Not audited, as {reason}: {listed(names, len(names) if verbose else 3)} ({suite})"
    if audit.not_exercised:
        kinds = ", ".join(f"{count:,} `{kind}`" for kind, count in audit.not_exercised.items())
        yield f"Left out of the verdicts, since they need more than a bare text or this judge: {kinds}"
