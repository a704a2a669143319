"""`pytest-lmunit audit`: mutation testing for a suite. It calls no target and needs no labels."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from pytest_lmunit.analysis.audit.findings import Examined
from pytest_lmunit.analysis.audit.mutations import AuditPlan, plan_audit, why_not_auditable
from pytest_lmunit.analysis.audit.summary import Forecast, NotAudited, summarise
from pytest_lmunit.api import run_cases
from pytest_lmunit.cli.arguments import whole_number
from pytest_lmunit.cli.judging import add_judge_arguments, with_judge_arguments
from pytest_lmunit.cli.output import add_json_argument, check_destinations, show
from pytest_lmunit.cli.suite_files import find_suites
from pytest_lmunit.engine.records import report_path
from pytest_lmunit.engine.runner import Engine
from pytest_lmunit.model.errors import JudgeError, LmunitError
from pytest_lmunit.model.report import Usage
from pytest_lmunit.model.suite import Suite
from pytest_lmunit.plugin.project import Project, in_project
from pytest_lmunit.render.console import make_console, plain, progress_bar
from pytest_lmunit.render.terminal.audit import draw_audit
from pytest_lmunit.render.text import counted
from pytest_lmunit.suites.loader import load_suite


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("suites", type=Path, metavar="SUITE", nargs="+", help="a suite file, or a folder of them")
    parser.add_argument("-k", default="", metavar="TEXT", dest="keyword", help="only the cases whose id holds this")
    parser.add_argument("--dry-run", action="store_true", help="say how many judge calls it would make, and stop")
    parser.add_argument("--max-calls", type=whole_number, metavar="N", help="do not start if it would make more")
    add_judge_arguments(parser, "each suite's")
    add_json_argument(parser)
    parser.add_argument("-v", "--verbose", action="store_true", help="list every finding and every wrong answer")
    parser.epilog = "Exits with 1 if it finds something, or if a judge failed on some case."


def run(arguments: argparse.Namespace) -> int:
    paths = list(dict.fromkeys(suite for path in arguments.suites for suite in find_suites(path)))
    check_destinations(filter(None, [arguments.json]), paths)
    return in_project(paths, lambda project: _audit(paths, with_judge_arguments(project, arguments), arguments))


def _audit(paths: Sequence[Path], project: Project, arguments: argparse.Namespace) -> int:
    suites = [load_suite(path, project.defaults, project.overrides, must_be_runnable=False) for path in paths]
    plans, not_audited = _plan(suites, arguments.keyword)
    trials = [trial for plan in plans for trial in plan.trials]
    with Engine(project.run, find_judge=project.find_judge) as engine:
        calls = engine.count_calls(trials)
    forecast = (
        f"{counted(len(trials), 'answer')} to {counted(len(plans), 'case')} will take {counted(calls, 'judge call')}."
    )
    if arguments.dry_run:
        show(Forecast(cases=len(plans), answers=len(trials), judge_calls=calls), plain(forecast), arguments.json)
        return 0
    limit = arguments.max_calls or project.run.max_calls
    if limit is not None and calls > limit:
        raise LmunitError(f"{forecast} That is over --max-calls: raise it, or choose cases with -k")
    make_console(sys.stderr).print(plain(forecast))

    with (
        progress_bar() as progress,
        Engine(replace(project.run, max_calls=limit), find_judge=project.find_judge, progress=progress) as engine,
    ):
        results = iter(run_cases(trials, engine, progress))
    cases = [Examined(plan, list(islice(results, len(plan.probes)))) for plan in plans]
    if all(case.error for case in cases):
        raise JudgeError(f"no case could be audited. The first, {cases[0].case.id}: {cases[0].error}")
    warnings = [*(str(warning) for suite in suites for warning in suite.warnings), *engine.warnings]
    audit = summarise(cases, not_audited, sum((judge.usage for judge in engine.judges), Usage()), warnings)
    show(audit, draw_audit(audit, arguments.verbose), arguments.json)
    return int(not audit.passed)


def _plan(suites: Sequence[Suite], keyword: str) -> tuple[list[AuditPlan], list[NotAudited]]:
    plans, not_audited = [], []
    for suite in suites:
        reasons = {case.id: why_not_auditable(case) for case in suite.cases}
        wanted = {case.id for case in suite.cases if keyword.casefold() in case.id.casefold()}
        # All are planned, so that a case is given the same other answer whichever are chosen.
        plans += [plan for plan in plan_audit([c for c in suite.cases if not reasons[c.id]]) if plan.case.id in wanted]
        path = report_path(suite.path, Path.cwd())
        not_audited += [NotAudited(suite=path, case=c, reason=why) for c, why in reasons.items() if why and c in wanted]
    if not_audited and not plans:
        raise LmunitError(f"no case can be audited. The first, {not_audited[0].case}: {not_audited[0].reason}")
    if not plans:
        raise LmunitError(f"no case has {keyword!r} in its id")
    return plans, not_audited
