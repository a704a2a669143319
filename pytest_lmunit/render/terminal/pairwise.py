"""The output of `pairwise`."""

from collections.abc import Iterator

from rich.console import RenderableType

from pytest_lmunit.analysis.pairwise import Contest, Pairwise, Winner
from pytest_lmunit.render.console import plain
from pytest_lmunit.render.tables.table import Cell, Table, percent, share
from pytest_lmunit.render.terminal.parts import entry, kappa, lines, listing, paragraphs, spent
from pytest_lmunit.render.terminal.table import TerminalTable
from pytest_lmunit.render.text import counted, shorten

_NAMES: dict[Winner, str] = {"a": "A", "b": "B", "tie": "a tie", "unstable": "unstable", "error": "error"}


def draw_pairwise(result: Pairwise, verbose: bool = False) -> RenderableType:
    how = "asked in both orders" if result.method == "preference" else "by score"
    judged = ", ".join([*result.judges, how])
    unstable = [pair for pair in result.pairs if pair.winner == "unstable"]
    opposed = [pair for pair in result.pairs if {pair.winner, pair.preferred} == {"a", "b"}]
    opposed.sort(key=lambda pair: -abs((pair.score_a or 0) - (pair.score_b or 0)))
    errors = [entry(pair.id, [("error", pair.error)]) for pair in result.pairs if pair.winner == "error"]
    return paragraphs(
        [
            lines([f"A is {result.a} and B is {result.b}. Judge: {judged}."]),
            TerminalTable(_counts_table(result)),
            plain(_conclusion(result), "bold"),
            lines(_agreement(result)),
            listing("Unstable, for review: the order changed the preference", [*map(_pair, unstable)], verbose),
            listing("People preferred the other answer", [*map(_pair, opposed)], verbose),
            listing("Not judged", errors, verbose),
            lines((f"warning: {warning}" for warning in result.warnings), "yellow"),
            spent(result.usage),
        ]
    )


def _counts_table(result: Pairwise) -> Table:
    names: dict[Winner, str] = {"a": "A wins", "b": "B wins", "tie": "tie"}
    names |= {"unstable": "unstable"} if result.method == "preference" else {}
    judged = len(result.pairs) - result.counts["error"]
    rows = [[name, f"{result.counts[key]:,}", percent(result.counts[key] / judged)] for key, name in names.items()]
    rows += [["error", f"{result.counts['error']:,}", ""]] if result.counts["error"] else []
    return Table(["", "pairs", "share"], [[Cell(text) for text in row] for row in rows])


def _conclusion(result: Pairwise) -> str:
    if result.interval is None:
        return "No pair has a winner."
    won = counted(result.counts["a"] + result.counts["b"], "pair")
    better = "A" if result.interval.low > 0.5 else "B" if result.interval.high < 0.5 else "neither"
    return f"A wins {share(result.a_win_rate, result.interval)} of {won} with a winner: {better} is clearly better."


def _agreement(result: Pairwise) -> Iterator[str]:
    if overall := result.agreement:
        figures = f"{share(overall.agreement, overall.interval)} of {counted(overall.labels, 'pair')}"
        yield f"Agreement with `preferred`: {figures}, kappa {kappa(overall.kappa)}."
    if overall and (decided := result.decided_agreement) and decided.labels < overall.labels:
        figures = f"{share(decided.agreement, decided.interval)} of {counted(decided.labels, 'pair')}"
        yield f"Where both chose a winner: {figures}, kappa {kappa(decided.kappa)}."


def _pair(pair: Contest) -> RenderableType:
    scores = "" if pair.score_a is None else f": A scores {pair.score_a:.2f} and B {pair.score_b:.2f}"
    people = f", people chose {_NAMES[pair.preferred]}" if pair.preferred else ""
    details = [("query", pair.query), ("A", pair.response_a), ("B", pair.response_b)]
    for opinion in pair.opinions:
        details.append((f"{_NAMES[opinion.shown_first]} first", f"{_NAMES[opinion.winner]}. {opinion.rationale or ''}"))
    shortened = [(name, shorten(text, 125)) for name, text in details]
    return entry(f"{pair.id}{scores}{people}", [*shortened, ("at", pair.location)])
