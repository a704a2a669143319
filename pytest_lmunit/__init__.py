"""Turn LLM eval datasets into pytest suites of natural-language unit tests."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pytest_lmunit.api import evaluate as evaluate
    from pytest_lmunit.api import run_suite as run_suite
    from pytest_lmunit.judges import Judge as Judge
    from pytest_lmunit.model.answer import Answer as Answer
    from pytest_lmunit.model.answer import Passage as Passage
    from pytest_lmunit.model.answer import Step as Step
    from pytest_lmunit.model.errors import JudgeError as JudgeError
    from pytest_lmunit.model.errors import JudgeStoppedError as JudgeStoppedError
    from pytest_lmunit.model.errors import JudgeUnavailableError as JudgeUnavailableError
    from pytest_lmunit.model.errors import LmunitError as LmunitError
    from pytest_lmunit.model.errors import SuiteError as SuiteError
    from pytest_lmunit.model.files import read_report as read_report
    from pytest_lmunit.model.judgment import JudgeIdentity as JudgeIdentity
    from pytest_lmunit.model.judgment import JudgeRequest as JudgeRequest
    from pytest_lmunit.model.judgment import Judgment as Judgment
    from pytest_lmunit.model.report import CaseResult as CaseResult
    from pytest_lmunit.model.report import Report as Report
    from pytest_lmunit.model.services import JudgeSpec as JudgeSpec
    from pytest_lmunit.model.services import Tokens as Tokens
    from pytest_lmunit.plugin.fixture import Evaluator as Evaluator

# Every pytest run imports this package, so nothing is loaded until it is asked for.
_EXPORTS = {
    "api": ["evaluate", "run_suite"],
    "judges": ["Judge"],
    "model.answer": ["Answer", "Passage", "Step"],
    "model.errors": ["JudgeError", "JudgeStoppedError", "JudgeUnavailableError", "LmunitError", "SuiteError"],
    "model.judgment": ["JudgeIdentity", "JudgeRequest", "Judgment"],
    "model.report": ["CaseResult", "Report"],
    "model.files": ["read_report"],
    "model.services": ["JudgeSpec", "Tokens"],
    "plugin.fixture": ["Evaluator"],
}
__all__ = [name for names in _EXPORTS.values() for name in names]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _EXPORTS.items():
            if name in names:
                return getattr(importlib.import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
