"""What xdist's controller and its workers tell each other. It is loaded for any xdist run, so it stays light."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import pytest

from pytest_lmunit.plugin.options import is_suite
from pytest_lmunit.run.limiter import Claim, Ledger, LocalLedger, Notify, Settlement

_LEDGER = pytest.StashKey[LocalLedger]()
_BLOCKS_PER_WORKER = 4
_MOST_CASES_IN_A_BLOCK = 256


def prepare_worker(node: Any) -> None:
    config: pytest.Config = node.config
    ledger = config.stash.setdefault(_LEDGER, LocalLedger())
    channel = node.gateway.newchannel()

    def serve(message: tuple[Any, ...] | None) -> None:
        if message is None or message[0] == "withdraw":
            ledger.withdraw(node)
        elif message[0] == "settle":
            ledger.settle(message[1], Settlement(*message[2]))
        else:
            ledger.claim(Claim(*message[2]), lambda settlement: send(message[1], settlement), node)

    def send(number: int, settlement: Settlement | None) -> None:
        # If the worker has died, the end of its channel will withdraw its claims.
        with suppress(OSError):
            channel.send((number, settlement and tuple(settlement)))

    channel.setcallback(serve, endmarker=None)
    node.workerinput["lmunit_ledger"] = channel
    node.workerinput["lmunit_dist"] = config.getoption("dist")
    if config.getoption("lmunit_baseline") or config.getoption("lmunit_replay"):
        from pytest_lmunit.plugin.configuration import configuration_of

        configuration = configuration_of(config)
        if configuration.baseline:
            node.workerinput["lmunit_baseline"] = configuration.baseline.model_dump_json(include={"passed", "judges"})
        if configuration.replay:
            node.workerinput["lmunit_replay"] = configuration.replay.model_dump_json()


class RemoteLedger:
    """The controller's ledger, as a worker sees it."""

    def __init__(self, channel: Any) -> None:
        self._channel = channel
        self._numbers = itertools.count()
        self._waiting: dict[int, Notify] = {}
        channel.setcallback(self._receive)

    def claim(self, claim: Claim, notify: Notify) -> None:
        number = next(self._numbers)
        self._waiting[number] = notify
        self._channel.send(("claim", number, tuple(claim)))

    def settle(self, key: str, settlement: Settlement) -> None:
        self._channel.send(("settle", key, tuple(settlement)))

    def withdraw(self) -> None:
        self._channel.send(("withdraw",))

    def _receive(self, message: tuple[int, Any]) -> None:
        number, settlement = message
        self._waiting.pop(number)(settlement and Settlement(*settlement))


def shared_ledger(config: pytest.Config) -> Ledger | None:
    channel = getattr(config, "workerinput", {}).get("lmunit_ledger")
    return None if channel is None else RemoteLedger(channel)


def owned_together(node_ids: Sequence[str], config: pytest.Config) -> Sequence[object]:
    """For each item, a value that it shares with the items that are sure to be run by the same process."""
    workerinput = getattr(config, "workerinput", {})
    mode = workerinput.get("lmunit_dist", "each")
    if mode == "load":
        return blocks_of(node_ids, workerinput["workercount"], config)
    if mode in ("loadfile", "loadscope"):
        return [node_id.partition("::")[0] for node_id in node_ids]
    return [None] * len(node_ids) if mode == "each" else node_ids


def blocks_of(node_ids: Sequence[str], workers: int, config: pytest.Config) -> list[int]:
    """Number each item by the first item of its block of consecutive cases. Any other test is a block by itself.

    The controller and the workers each work this out from the ids, and so agree without a word.
    """
    in_a_suite = cache(lambda path: is_suite(config.rootpath / path, config))
    cases = [node_id.rpartition("[")[0] if in_a_suite(node_id.partition("::")[0]) else None for node_id in node_ids]
    order = {case: number for number, case in enumerate(dict.fromkeys(filter(None, cases)))}
    size = min(_MOST_CASES_IN_A_BLOCK, math.ceil(len(order) / workers / _BLOCKS_PER_WORKER))
    firsts: dict[int, int] = {}
    return [
        index if case is None else firsts.setdefault(order[case] // size, index) for index, case in enumerate(cases)
    ]
