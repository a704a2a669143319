"""The options of the commands that ask a judge."""

import argparse
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pytest_lmunit.cli.arguments import whole_number
from pytest_lmunit.model.files import write_atomically
from pytest_lmunit.model.services import JudgeSpec
from pytest_lmunit.model.settings import Settings
from pytest_lmunit.plugin.project import Project


def add_judge_arguments(parser: argparse.ArgumentParser, default_judge: str) -> None:
    group = parser.add_argument_group("judging")
    group.add_argument("--judge", type=_judge, metavar="SPEC", help=f"such as openai:MODEL (default: {default_judge})")
    cache = group.add_mutually_exclusive_group()
    cache.add_argument("--cache-dir", type=Path, metavar="DIR", help="where judgments are kept (default: as pytest's)")
    cache.add_argument("--no-cache", action="store_true", help="neither read nor write the judgment cache")
    group.add_argument("--concurrency", type=whole_number, metavar="N", help="how many calls may be under way at once")


def with_judge_arguments(project: Project, arguments: argparse.Namespace) -> Project:
    """The command's own options beat the project's configuration."""
    cache_dir = None if arguments.no_cache else arguments.cache_dir or project.run.cache_dir
    if cache_dir == project.run.cache_dir and project.pytest_cache and not project.pytest_cache.exists():
        # pytest keeps its cache out of git only if it was the one to make the folder.
        with suppress(OSError):  # The cache will warn of it.
            write_atomically(project.pytest_cache / ".gitignore", "*\n")
    return replace(
        project,
        overrides=Settings(judge=arguments.judge) if arguments.judge else Settings(),
        run=replace(project.run, cache_dir=cache_dir, concurrency=arguments.concurrency or project.run.concurrency),
    )


def _judge(text: str) -> JudgeSpec | None:
    return JudgeSpec(use=text.strip()) if text.strip() else None
