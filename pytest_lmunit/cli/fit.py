"""`pytest-lmunit fit`: the threshold and the weights that agree best with people, from stored scores."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from pytest_lmunit.analysis.fitting.fit import Effort, fit
from pytest_lmunit.analysis.fitting.tuning import Example, global_tests
from pytest_lmunit.analysis.pairwise import Pairwise
from pytest_lmunit.cli.arguments import whole_number
from pytest_lmunit.cli.human_labels import add_label_arguments, find_labels
from pytest_lmunit.cli.output import add_json_argument, check_destinations, show
from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.report import SCHEMA_VERSION, CaseResult, Report
from pytest_lmunit.model.report_file import read_record, read_report
from pytest_lmunit.model.settings import Rules
from pytest_lmunit.render.console import progress_bar
from pytest_lmunit.render.tables.table import listed
from pytest_lmunit.render.terminal.fit import draw_fit
from pytest_lmunit.render.text import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("report", type=Path, metavar="REPORT", help="a JSON report, or the JSON that pairwise wrote")
    add_label_arguments(parser)
    parser.add_argument("--suite", metavar="PATH", help="fit this suite alone, as the report names it")
    parser.add_argument("--trials", type=whole_number, metavar="N", help="of each search (default: 30 a weight)")
    parser.add_argument("--seed", type=whole_number, default=1, metavar="N", help="for the folds and the search")
    add_json_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    check_destinations(filter(None, [arguments.json]), [arguments.report, *arguments.labels])
    source = _read(arguments.report)
    examples, warnings = (
        _preferences(source, arguments) if isinstance(source, Pairwise) else _verdicts(source, arguments)
    )
    suites = source.suites if isinstance(source, Report) else []
    examples, rules = _of_one_suite(examples, {suite.path: suite.rules for suite in suites}, arguments.suite)
    examples = _under(rules, examples, warnings)
    with progress_bar() as progress:
        result = fit(examples, rules, Effort(arguments.trials, arguments.seed, progress))
    result.warnings = warnings
    show(result, draw_fit(result), arguments.json)
    return 0


def _read(path: Path) -> Report | Pairwise:
    try:
        return read_report(path)
    except ReportError:
        if not (path.is_file() and b'"a_win_rate"' in path.read_bytes()):
            raise
    return read_record(path, Pairwise, "pairwise comparison", SCHEMA_VERSION, "pairs")


def _verdicts(report: Report, arguments: argparse.Namespace) -> tuple[list[Example], list[str]]:
    labels, warnings = find_labels(report, arguments)
    on_cases = [label for label in labels if label.unit is None]
    examples = [Example((x.case,), bool(x.human)) for x in on_cases if x.is_comparable and x.score is not None]
    if not examples:
        raise ReportError("`fit` learns from labels on whole cases, and no scored case has one")
    if left_out := len(on_cases) - len(examples):
        warnings.append(f"left out {counted(left_out, 'label')} with no score, or with evenly split votes")
    return examples, warnings


def _preferences(pairwise: Pairwise, arguments: argparse.Namespace) -> tuple[list[Example], list[str]]:
    if arguments.labels:
        raise ReportError("a comparison holds its own preferences: give --labels to `pairwise` instead")
    if pairwise.method != "scores":
        raise ReportError(f"{arguments.report} holds no scores: run `pairwise` again, with --scores")
    labelled = [pair for pair in pairwise.pairs if pair.preferred]
    examples = [Example(x.scored, x.preferred == "a") for x in labelled if x.scored and x.preferred != "tie"]
    if not examples:
        raise ReportError(f"no scored pair in {arguments.report} has a `preferred` of a or b")
    left_out = len(labelled) - len(examples)
    return examples, [f"left out {counted(left_out, 'pair')} with no score, or that people tied"] if left_out else []


def _of_one_suite(
    examples: Sequence[Example], suite_rules: dict[str, Rules], wanted: str | None
) -> tuple[list[Example], Rules]:
    """Or of several that share their settings and their global tests, as `extends` makes them do."""
    firsts = {example.cases[0].suite: example.cases[0] for example in reversed(examples)}
    if wanted and Path(wanted).as_posix() not in firsts:
        raise ReportError(f"no label is on a case of {wanted}: the labelled suites are {listed(sorted(firsts))}")
    chosen = [Path(wanted).as_posix()] if wanted else sorted(firsts)
    rules = [suite_rules.get(suite, firsts[suite].rules) for suite in chosen]
    places = {tuple(str(test.location) for test in global_tests(firsts[suite].units)) for suite in chosen}
    if len(places) > 1 or not all(_are_alike(rules[0], other) for other in rules):
        raise ReportError(f"{listed(chosen)} differ in their settings or global tests: choose one with --suite")
    return [example for example in examples if example.cases[0].suite in chosen], rules[0]


def _under(rules: Rules, examples: Sequence[Example], warnings: list[str]) -> list[Example]:
    """Those that the suite's settings govern."""
    tests = _global_shape(examples[0].cases[0])
    kept = [x for x in examples if all(_are_alike(rules, c.rules) and _global_shape(c) == tests for c in x.cases)]
    cause = "whose own threshold, dimensions or global tests differ from the suite's"
    if not kept:
        raise ReportError(f"every label is on a case {cause}")
    if len(kept) < len(examples):
        warnings.append(f"left out {counted(len(examples) - len(kept), 'label')} on cases {cause}")
    return kept


def _are_alike(rules: Rules, other: Rules) -> bool:
    dimensions = [{name: (given.weight, given.min) for name, given in x.dimensions.items()} for x in (rules, other)]
    return rules.threshold == other.threshold and dimensions[0] == dimensions[1]


def _global_shape(case: CaseResult) -> list[tuple[str, str, float]]:
    return [(test.kind, test.dimension, test.weight) for test in global_tests(case.units)]
