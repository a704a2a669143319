"""Answer -> Judgment, by a model."""

import importlib
from collections.abc import Callable

from pytest_lmunit.judges.protocol import Judge
from pytest_lmunit.model.services import JudgeSpec

Progress = Callable[[str, int, int | None], None]
"""Takes what is being done, how much of it is done, and how much there is."""

# By name, so that a run imports only the backend that it uses.
REMOTE_JUDGES = {
    "lmunit": "lmunit.LmunitJudge",
    "lmunit-open": "lmunit_open.OpenLmunitJudge",
    "openai": "openai.OpenAIJudge",
    "anthropic": "anthropic.AnthropicJudge",
}
BUILT_IN_JUDGES = ("local", *REMOTE_JUDGES)


def built_in_judge(spec: JudgeSpec, progress: Progress) -> Judge | None:
    if spec.backend == "local":
        from pytest_lmunit.judges.local import LocalJudge

        return LocalJudge(spec, progress)
    if spec.backend not in REMOTE_JUDGES:
        return None
    module, name = REMOTE_JUDGES[spec.backend].split(".")
    judge: Judge = getattr(importlib.import_module(f"{__name__}.{module}"), name)(spec)
    return judge
