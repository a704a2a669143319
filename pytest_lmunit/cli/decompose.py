"""`pytest-lmunit decompose`: an LLM splits each gold answer into facts, in a file that people review and commit."""

import argparse
import asyncio
import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rich.text import Text

from pytest_lmunit.cli.facts_jobs import FactsJob
from pytest_lmunit.cli.saved_runs import STANDARD_OUTPUT, check_destinations, write
from pytest_lmunit.llm.chat import ChatModel
from pytest_lmunit.llm.models import CHAT_MODELS
from pytest_lmunit.model.errors import JudgeError, LmunitError
from pytest_lmunit.model.report import Usage
from pytest_lmunit.model.services import JudgeSpec
from pytest_lmunit.render.console import counted, make_console, plain, progress_bar, shorten
from pytest_lmunit.suites.facts_file import FactsKey, facts_path, shown_path

_MOST_LISTED = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("suites", type=Path, metavar="SUITE", nargs="+", help="a suite file, or a folder of them")
    parser.add_argument("--judge", metavar="SPEC", help="openai:MODEL or anthropic:MODEL (default: the suite's judge)")
    parser.add_argument("--suggest", action="store_true", help="also draft criteria for the cases that have no gold")
    changes = parser.add_mutually_exclusive_group()
    changes.add_argument("--check", action="store_true", help="ask and write nothing; exit 1 if entries are missing")
    changes.add_argument("--prune", action="store_true", help="remove the entries that no case uses")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the outcome as JSON (- to print it)")


def run(arguments: argparse.Namespace) -> int:
    suites = list(dict.fromkeys(suite for path in arguments.suites for suite in _suites_in(path, arguments.check)))
    check_destinations(filter(None, [arguments.json]), [*suites, *map(facts_path, suites)])
    jobs = [FactsJob.survey(suite, arguments.suggest) for suite in suites]
    usage = Usage() if arguments.check else asyncio.run(_fill([job for job in jobs if job.missing], arguments.judge))
    for job in jobs:
        # An old entry may hold edits that are yet to be carried over to the one that failed.
        if arguments.prune and job.unused and not job.failures:
            job.prune()
    is_complete = all(len(job.drafts) == len(job.missing) for job in jobs)
    if arguments.json:
        outcome = {"passed": is_complete, "usage": usage.model_dump(), "suites": [_as_data(job) for job in jobs]}
        write(arguments.json, json.dumps(outcome, indent=2) + "\n")
    if arguments.json != STANDARD_OUTPUT:
        console = make_console()
        for line in _summary(jobs, usage):
            console.print(line, soft_wrap=True)
    return 0 if is_complete else 1


def _suites_in(path: Path, only_with_facts: bool) -> list[Path]:
    """In a folder, a suite with no facts file is content with the built-in splitter, so it passes a check."""
    path = Path(os.path.normpath(path.absolute()))
    if not path.is_dir():
        return [path]
    found = [suite for pattern in ("*.eval.yaml", "*.eval.yml") for suite in path.rglob(pattern)]
    suites = sorted(suite for suite in found if not any(part[0] == "." for part in suite.relative_to(path).parts))
    if not suites:
        raise LmunitError(f"{shown_path(path)} holds no *.eval.yaml files")
    return [suite for suite in suites if facts_path(suite).exists() or not only_with_facts]


async def _fill(jobs: Sequence[FactsJob], judge: str | None) -> Usage:
    # All are made first, so that a suite with no model, key or writable file is found before any is paid for.
    models = [_model_for(job, judge) for job in jobs]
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


def _model_for(job: FactsJob, judge: str | None) -> tuple[JudgeSpec, ChatModel]:
    spec = job.judge if not (judge or "").strip() or judge == job.judge.use else JudgeSpec(use=judge)
    if spec.backend not in CHAT_MODELS:
        cause = f"`{spec.use}` cannot write facts for {shown_path(job.suite)}"
        raise JudgeError(f"{cause}: name a chat model, with --judge openai:MODEL or --judge anthropic:MODEL")
    model = CHAT_MODELS[spec.backend](spec)
    model.client.endpoint.check()
    return spec, model


def _as_data(job: FactsJob) -> dict[str, Any]:
    def case(key: FactsKey) -> dict[str, Any]:
        wanted = job.missing[key]
        return {"query": wanted.query, "gold": wanted.gold, "location": str(wanted.location)}

    errors = {key: problem.message for key, problem in job.failures.items()}
    return {
        "suite": shown_path(job.suite),
        "facts_file": shown_path(job.writer.path),
        "current": job.current,
        "added": [case(key) | dict(job.drafts[key]) for key in job.missing if key in job.drafts],
        "missing": [case(key) | {"error": errors.get(key)} for key in job.missing if key not in job.drafts],
        "unused": [key._asdict() | {"location": str(location)} for key, location in job.unused.items()],
        "pruned": job.pruned,
        "dropped": sorted(job.dropped),
    }


def _summary(jobs: Sequence[FactsJob], usage: Usage) -> Iterator[Text]:
    if not jobs:
        yield plain("No suite here has a facts file, so there is nothing to check.")
    for job in jobs:
        yield from _job_summary(job)
    if usage.judge_calls:
        tokens = f"{usage.tokens.input:,} tokens in, {usage.tokens.output:,} out"
        cost = "" if usage.cost is None else f", cost {usage.cost:.4f}"
        yield plain(f"{counted(usage.judge_calls, 'call')}, {tokens}{cost}", "dim")
    if any(job.drafts for job in jobs):
        yield plain("Review the new entries, then commit them.")
    if any(key.gold is None for job in jobs for key in job.drafts):
        yield plain("Suggested criteria count from now on, and need a judge other than `local`.")


def _job_summary(job: FactsJob) -> Iterator[Text]:
    missing = [key for key in job.missing if key not in job.drafts]
    counts = {"added": len(job.drafts), "missing": len(missing), "pruned": job.pruned, "unused": len(job.unused)}
    parts = [f"{job.current:,} up to date", *(f"{count:,} {name}" for name, count in counts.items() if count)]
    if job.current or any(counts.values()):
        yield plain(f"{shown_path(job.writer.path)}: {', '.join(parts)}", "bold")
    else:
        yield plain(f"{shown_path(job.suite)}: no gold answers to split", "bold")
    for key in missing[:_MOST_LISTED]:
        problem = job.failures.get(key) or f"{job.missing[key].location}: no entry for {shorten(key.query, 40)!r}"
        yield plain(f"  {problem}", "red")
    if len(missing) > _MOST_LISTED:
        yield plain(f"  ... and {len(missing) - _MOST_LISTED:,} more", "red")
    if missing:
        suggest = " --suggest" if any(key.gold is None for key in missing) else ""
        yield plain(f"  To draft what is missing: pytest-lmunit decompose {shown_path(job.suite)}{suggest}")
    for key, location in list(job.unused.items())[:_MOST_LISTED]:
        yield plain(f"  {location}: no case uses {shorten(key.query, 40)!r}", "yellow")
    if job.unused:
        yield plain("  Carry over any edits that you want to keep; --prune then removes what is unused.")
    if job.dropped:
        yield plain(
            f"  The server refused these fields, which were dropped: {', '.join(sorted(job.dropped))}", "yellow"
        )
