"""The options of the commands that ask a judge."""

import argparse
from contextlib import suppress
from pathlib import Path

from pytest_lmunit.cli.arguments import whole_number
from pytest_lmunit.engine.options import RunOptions
from pytest_lmunit.model.files import write_atomically
from pytest_lmunit.model.services import JudgeSpec
from pytest_lmunit.model.settings import Settings

_PYTEST_CACHE = Path(".pytest_cache")


def add_judge_arguments(parser: argparse.ArgumentParser, default_judge: str) -> None:
    group = parser.add_argument_group("judging")
    group.add_argument("--judge", type=_judge, metavar="SPEC", help=f"such as openai:MODEL (default: {default_judge})")
    cache = group.add_mutually_exclusive_group()
    cache.add_argument("--cache-dir", type=Path, metavar="DIR", help="where judgments are kept (default: as pytest's)")
    cache.add_argument("--no-cache", action="store_true", help="neither read nor write the judgment cache")
    group.add_argument("--concurrency", type=whole_number, metavar="N", help="how many calls may be under way at once")


def judge_overrides(arguments: argparse.Namespace) -> Settings:
    return Settings(judge=arguments.judge) if arguments.judge else Settings()


def run_options(arguments: argparse.Namespace) -> RunOptions:
    cache_dir = None if arguments.no_cache else arguments.cache_dir or _in_pytest_cache()
    return RunOptions(cache_dir=cache_dir, concurrency=arguments.concurrency)


def _in_pytest_cache() -> Path:
    # pytest keeps its cache out of git only if it was the one to make the folder.
    if not _PYTEST_CACHE.exists():
        with suppress(OSError):  # The cache will warn of it.
            write_atomically(_PYTEST_CACHE / ".gitignore", "*\n")
    return _PYTEST_CACHE / "d" / "lmunit"


def _judge(text: str) -> JudgeSpec | None:
    return JudgeSpec(use=text.strip()) if text.strip() else None
