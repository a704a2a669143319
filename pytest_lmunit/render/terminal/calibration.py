"""The output of `calibrate`."""

from collections.abc import Iterator

from rich.console import RenderableType

from pytest_lmunit.analysis.calibration import Calibration, Disagreement, Group, LengthEffect, Level
from pytest_lmunit.render.console import plain
from pytest_lmunit.render.tables.table import Cell, Table, number, percent, share
from pytest_lmunit.render.terminal.parts import entry, kappa, lines, listing, paragraphs
from pytest_lmunit.render.terminal.table import TerminalTable
from pytest_lmunit.render.text import counted, shorten
from pytest_lmunit.scoring import figure, reaches

_VAGUE_KAPPA = 0.4
_FEW_LABELS = 30


def draw_calibration(calibration: Calibration, verbose: bool = False) -> RenderableType:
    named = {"case": calibration.cases, "unit test": calibration.units}
    levels = {noun: level for noun, level in named.items() if level}
    parts: list[RenderableType | None] = [lines(f"Judge: {judge}" for judge in calibration.judges)]
    for noun, level in levels.items():
        overall = level.overall
        headline = f"{share(overall.agreement, overall.interval)} agreement on {counted(overall.labels, noun)}"
        parts += [
            plain(f"{headline}, kappa {kappa(overall.kappa)}", "bold"),
            TerminalTable(_agreement_table(level).first(None if verbose else 20)),
            lines(_remarks(level)),
            TerminalTable(table) if (table := _people_table(level)) else None,
            listing("Disagreements, worst first", [_disagreement(found) for found in level.disagreements], verbose),
        ]
    parts.append(lines((f"warning: {warning}" for warning in calibration.warnings), "yellow"))
    if calibration.min_agreement is not None:
        parts += [_gate(noun, level, calibration.min_agreement) for noun, level in levels.items()]
    return paragraphs(parts)


def _agreement_table(level: Level) -> Table:
    def row(name: str, group: Group) -> list[Cell]:
        false_passes = f"{group.false_passes:,} of {group.labels - group.human_passes:,}"
        false_fails = f"{group.false_fails:,} of {group.human_passes:,}"
        texts = [name, f"{group.labels:,}", share(group.agreement, group.interval), kappa(group.kappa)]
        return [Cell(text) for text in (*texts, false_passes, false_fails)]

    segments = sorted(level.segments.items(), key=lambda item: item[1].interval.high if item[1].interval else 1)
    groups = [("all", level.overall), *_dimensions(level), *segments]
    return Table(["", "labels", "agreement", "kappa", "false passes", "false fails"], [row(*named) for named in groups])


def _dimensions(level: Level) -> list[tuple[str, Group]]:
    """A dimension that every label is in would only repeat the first row."""
    return [(name, group) for name, group in level.dimensions.items() if group != level.overall]


def _people_table(level: Level) -> Table:
    rows = []
    for name, group in [*_dimensions(level), ("all", level.overall)] if level.overall.voted else []:
        is_vague = group.fleiss_kappa is not None and group.fleiss_kappa < _VAGUE_KAPPA
        remark = Cell("they often differ: is the rubric vague?" if is_vague else "", "warn")
        if group.voted:
            rows.append([Cell(name), Cell(f"{group.voted:,}"), Cell(kappa(group.fleiss_kappa)), remark])
    return Table(["among people", "labels", "Fleiss' kappa", ""], rows, text_columns=(0, 3))


def _remarks(level: Level) -> Iterator[str]:
    overall = level.overall
    if overall.labels:
        commoner = "pass" if 2 * overall.human_passes >= overall.labels else "fail"
        yield f"A judge that always said {commoner} would agree on {percent(overall.majority)}."
    if overall.labels < _FEW_LABELS:
        yield f"With fewer than {_FEW_LABELS} labels, these figures are rough."
    if level.ratings:
        yield f"Scores against {counted(level.ratings.pairs, 'rating')}: Spearman's rho {kappa(level.ratings.rho)}."
    yield from map(_length_remark, level.length)
    if level.unscored:
        yield f"Left out: {counted(level.unscored, 'label')} with no verdict, as after an error."
    if level.split:
        yield f"Left out: {counted(level.split, 'label')} with evenly split votes."


def _length_remark(effect: LengthEffect) -> str:
    correlation, mistakes = effect.correlation, counted(2, effect.mistake).removeprefix("2 ").capitalize()
    chance = "p < 0.001" if correlation.p_value < 0.001 else f"p = {correlation.p_value:.3f}"
    figures = f"rho {correlation.rho:+.2f}, {chance}"
    if not effect.significant:
        return f"{mistakes} show no clear link with length ({figures})."
    otherwise = "" if effect.words_otherwise is None else f" against {effect.words_otherwise:.0f}"
    direction = "longer" if correlation.rho > 0 else "shorter"
    return (
        f"{mistakes} go with {direction} responses: median {effect.words_when_wrong:.0f} words{otherwise} ({figures})."
    )


def _disagreement(found: Disagreement) -> RenderableType:
    if found.rating is not None:
        people = f"people rated it {found.rating:.1f}"
    else:
        people = f"{found.pass_votes} of {found.votes} people passed it" if found.votes > 1 else ""
    name = f"{found.case}[{found.unit}]" if found.unit else found.case
    title = ", ".join(filter(None, [f"{name}: {found.mistake}", f"score {number(found.score)}", people]))
    details = {"query": found.query, "test": found.test, "response": found.response, "judge": found.reason}
    shortened = [(key, text and shorten(text, 125)) for key, text in details.items()]
    return entry(title, [*shortened, ("at", found.location)])


def _gate(noun: str, level: Level, least: float) -> RenderableType | None:
    if (value := level.gated_agreement) is None:
        return None
    holds = reaches(value, least)
    counting = f", counting {level.unscored:,} with no verdict as wrong," if level.unscored else ""
    text = f"agreement on {noun}s{counting} is {figure(value, least, 3)}, and --min-agreement is {least:g}"
    return plain("PASSED  ", "bold green") + plain(text) if holds else plain("FAILED  ", "bold red") + plain(text)
