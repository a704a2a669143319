"""The embedded judge: natural language inference (NLI) models on the CPU."""

from pytest_lmunit.judges.local.judge import LocalJudge

__all__ = ["LocalJudge"]
