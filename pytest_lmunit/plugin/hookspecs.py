"""The hooks that a conftest.py or another plugin may implement."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from pytest_lmunit.judges import Judge
    from pytest_lmunit.model.services import JudgeSpec


@pytest.hookspec(firstresult=True)
def pytest_lmunit_judge(spec: JudgeSpec, config: pytest.Config) -> Judge | None:
    """Return the judge that `spec` names, or None to leave it to other plugins and then to the built-in ones.

    For `judge: NAME:MODEL`, `spec.backend` is NAME and `spec.model` is MODEL. It is called once for each spec.
    """
