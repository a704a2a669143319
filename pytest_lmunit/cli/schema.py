"""`pytest-lmunit schema`."""

import argparse

from pytest_lmunit.suites.schema import schema_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Save it as lmunit.schema.json, and start a suite with `# yaml-language-server: $schema=lmunit.schema.json`."
    )


def run(arguments: argparse.Namespace) -> int:
    print(schema_text(), end="")
    return 0
