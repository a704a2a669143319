"""From a gold answer to the facts that it states, by rule."""

from typing import NamedTuple

from pytest_lmunit.model.sentences import claims


class Facts(NamedTuple):
    core: list[str]
    relevant: list[str]


def split_gold(gold: str) -> Facts:
    return Facts(claims(gold) or [gold.strip()], [])
