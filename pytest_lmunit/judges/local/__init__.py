"""The embedded judge: an NLI model on the CPU, with rules for what such a model gets wrong."""

from pytest_lmunit.judges.local.judge import LocalJudge

__all__ = ["LocalJudge"]
