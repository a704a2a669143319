"""`pytest-lmunit decompose`: an LLM splits each gold answer into facts, in a file that people review and commit."""

import argparse
import asyncio
from collections.abc import Sequence
from pathlib import Path

from pytest_lmunit.cli.arguments import whole_number
from pytest_lmunit.cli.facts_jobs import FactsJob
from pytest_lmunit.cli.output import add_json_argument, show
from pytest_lmunit.cli.suite_files import find_suites
from pytest_lmunit.llm.chat import ChatModel
from pytest_lmunit.llm.models import CHAT_MODELS
from pytest_lmunit.model.decomposition import Decomposition
from pytest_lmunit.model.errors import JudgeError, LmunitError, shown_path
from pytest_lmunit.model.report import Usage
from pytest_lmunit.model.services import JudgeSpec
from pytest_lmunit.plugin.project import Project, in_project
from pytest_lmunit.render.console import progress_bar
from pytest_lmunit.render.terminal.decomposition import draw_decomposition
from pytest_lmunit.suites.facts_file import facts_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("suites", type=Path, metavar="SUITE", nargs="+", help="a suite file, or a folder of them")
    parser.add_argument("--judge", metavar="SPEC", help="openai:MODEL or anthropic:MODEL (default: the suite's judge)")
    parser.add_argument("--concurrency", type=whole_number, metavar="N", help="how many calls may be under way at once")
    parser.add_argument("--suggest", action="store_true", help="also draft criteria for the cases that have no gold")
    changes = parser.add_mutually_exclusive_group()
    changes.add_argument("--check", action="store_true", help="ask and write nothing; exit 1 if entries are missing")
    changes.add_argument("--prune", action="store_true", help="remove the entries that no case uses")
    add_json_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.json and arguments.json.suffix in (".yaml", ".yml"):
        raise LmunitError(f"--json would overwrite {arguments.json}: name a JSON file, or put --json after the suites")
    suites = list(dict.fromkeys(suite for path in arguments.suites for suite in _suites_in(path, arguments.check)))
    return in_project(suites, lambda project: _decompose(suites, project, arguments))


def _decompose(suites: Sequence[Path], project: Project, arguments: argparse.Namespace) -> int:
    jobs = [FactsJob.survey(suite, project, arguments.suggest) for suite in suites]
    usage = Usage() if arguments.check else asyncio.run(_fill([job for job in jobs if job.missing], arguments))
    for job in jobs:
        # An old entry may hold edits that are yet to be carried over to the one that failed.
        if arguments.prune and job.unused and not job.failures:
            job.prune()
    results = [job.result() for job in jobs]
    outcome = Decomposition(passed=not any(result.missing for result in results), usage=usage, suites=results)
    show(outcome, draw_decomposition(outcome), arguments.json)
    return 0 if outcome.passed else 1


def _suites_in(path: Path, only_with_facts: bool) -> list[Path]:
    """In a folder, a suite with no facts file is content with the built-in splitter, so it passes a check."""
    suites = find_suites(path)
    return [suite for suite in suites if facts_path(suite).exists()] if only_with_facts and path.is_dir() else suites


async def _fill(jobs: Sequence[FactsJob], arguments: argparse.Namespace) -> Usage:
    # All are made first, so that a suite with no model, key or writable file is found before any is paid for.
    models = [_model_for(job, arguments) for job in jobs]
    for job in jobs:
        job.writer.check_layout()
    usage, total = Usage(), sum(len(job.missing) for job in jobs)
    with progress_bar() as update:

        def show_progress() -> None:
            update("drafting", sum(len(job.drafts) + len(job.failures) for job in jobs), total)

        for job, (spec, model) in zip(jobs, models, strict=True):
            show_progress()
            try:
                await job.fill(model, show_progress)
            finally:
                await model.client.aclose()
            tokens, cost = model.meter.tokens, spec.prices and model.meter.tokens.cost(spec.prices)
            usage += Usage(judge_calls=len(job.missing), retries=model.meter.retries, tokens=tokens, cost=cost)
    return usage


def _model_for(job: FactsJob, arguments: argparse.Namespace) -> tuple[JudgeSpec, ChatModel]:
    use = (arguments.judge or "").strip()
    spec = job.judge if use in ("", job.judge.use) else JudgeSpec(use=use)
    spec = spec.model_copy(update={"concurrency": arguments.concurrency or spec.concurrency})
    if spec.backend not in CHAT_MODELS:
        cause = f"`{spec.use}` cannot write facts for {shown_path(job.suite)}"
        raise JudgeError(f"{cause}: name a chat model, with --judge openai:MODEL or --judge anthropic:MODEL")
    model = CHAT_MODELS[spec.backend](spec)
    model.client.endpoint.check()
    return spec, model
