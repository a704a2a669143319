"""The output of `fit`."""

import yaml
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.segment import Segment

from pytest_lmunit.analysis.agreement import PassAgreement
from pytest_lmunit.analysis.fitting.fit import (
    FEWEST_LABELS,
    FEWEST_OF_EACH,
    FOLDS,
    Advice,
    Candidate,
    Fit,
    Gain,
    Measured,
    Proposal,
)
from pytest_lmunit.render.console import plain
from pytest_lmunit.render.tables.table import Cell, Table, percent, share
from pytest_lmunit.render.terminal.parts import entry, kappa, lines, listing, paragraphs
from pytest_lmunit.render.terminal.table import TerminalTable
from pytest_lmunit.render.text import counted, printable, shorten

_NAMES: dict[Candidate, str] = {
    "current": "current settings",
    "uniform": "uniform weights",
    "threshold": "fitted threshold",
    "fitted": "fitted weights",
}
_REASONS: dict[Advice, str] = {
    "within_noise": "the gain from fitting is within noise",
    "no_better_than_constant": "the fitted settings do no better than giving every case the same verdict",
    "too_few_labels": f"the labels are too few. Fitting takes {FEWEST_LABELS} or more",
    "nothing_to_fit": "preferences teach only weights, and these cases have one dimension and no global tests",
}


def draw_fit(result: Fit) -> RenderableType:
    noun = "labelled case" if result.kind == "verdicts" else "preference pair"
    is_fitted = len(result.measured) > 2
    method = f" The fitted rows are cross-validated in {FOLDS} folds." if is_fitted else ""
    return paragraphs(
        [
            plain(f"{counted(result.labels, noun)}.{method}"),
            TerminalTable(_table(result)),
            *(_proposal(result.recommended, result.labels) if result.recommended else [_no_change(result)]),
            lines((f"warning: {warning}" for warning in result.warnings), "yellow"),
        ]
    )


def _table(result: Fit) -> Table:
    def row(name: Candidate, measured: Measured) -> list[Cell]:
        agreement, gain = measured.agreement, measured.gain
        texts = [_NAMES[name], share(agreement.agreement, agreement.interval), kappa(agreement.kappa)]
        texts.append(_points(gain) if gain else "")
        if isinstance(agreement, PassAgreement):
            texts += [f"{agreement.false_passes:,}", f"{agreement.false_fails:,}"]
        return [Cell(text) for text in texts]

    headers = ["", "agreement", "kappa", "gain\nin points"]
    headers += ["false\npasses", "false\nfails"] if result.kind == "verdicts" else []
    return Table(headers, [row(*named) for named in result.measured.items()])


def _points(gain: Gain) -> str:
    return f"{gain.mean * 100:+.1f} ({gain.interval.low * 100:+.1f} to {gain.interval.high * 100:+.1f})"


def _no_change(result: Fit) -> RenderableType:
    needs_both = result.advice == "too_few_labels" and result.kind == "verdicts"
    both = f", with at least {FEWEST_OF_EACH} passes and {FEWEST_OF_EACH} fails" if needs_both else ""
    return plain(f"No change is recommended: {_REASONS[result.advice]}{both}.", "bold")


def _proposal(proposal: Proposal, labels: int) -> list[RenderableType | None]:
    settings = "".join(_as_yaml(key, value) for key, value in proposal.settings.items())
    tests = [
        entry(f"{test.location or test.id}: {shorten(test.text, 100)}", [("weight:", f"{test.weight:g}")])
        for test in proposal.tests
    ]
    return [
        plain("Recommended. Put this in the suite, in place of the same keys:", "bold") if settings else None,
        _Unwrapped(settings) if settings else None,
        listing("Recommended weights for the global tests:", tests, verbose=True),
        plain(
            f"A run with these agrees with {proposal.agreed:,} of these labels ({percent(proposal.agreed / labels)})."
        ),
    ]


def _as_yaml(key: str, value: object) -> str:
    return yaml.safe_dump({key: value}, default_flow_style=None if isinstance(value, dict) else False, sort_keys=False)


class _Unwrapped:
    """Text to paste, which wrapping would break."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Segment(printable(self._text))
