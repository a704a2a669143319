"""The `server` fixture. It is apart from the server, which benchmarks run without pytest."""

import os

import pytest

from tests.support.server import Server


@pytest.fixture
def server(monkeypatch):
    """A healthy judge on loopback, with back-off shortened and the developer's proxies out of reach."""
    for name in list(os.environ):
        if name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setattr("pytest_lmunit.llm.client.FIRST_BACKOFF", 0.002)
    with Server() as running:
        yield running
