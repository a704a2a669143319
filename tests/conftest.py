import importlib
import os
import pkgutil
from pathlib import Path

import pytest

import pytest_lmunit
from tests.support.project import project  # noqa: F401
from tests.support.server_fixture import server  # noqa: F401

AMBIENT = ("OPENAI_", "AZURE_OPENAI_", "ANTHROPIC_", "CONTEXTUAL_", "GITHUB_")

# pytester gives each test a home of its own, where the model would be downloaded again.
os.environ.setdefault("HF_HOME", str(Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "huggingface"))


@pytest.fixture(autouse=True)
def _no_ambient_services(monkeypatch):
    for name in [name for name in os.environ if name.startswith(AMBIENT)]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session", autouse=True)
def _imported_once():
    """pytester forgets the modules that a run imports, and native extensions cannot be imported twice."""
    for module in pkgutil.walk_packages(pytest_lmunit.__path__, "pytest_lmunit."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    for name in ("httpx", "jsonschema", "openpyxl", "sentencex", "filelock", "rich.progress", "tests.support.scripted"):
        importlib.import_module(name)
