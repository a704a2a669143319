"""`anthropic:MODEL`. The API gives no log-probabilities, so scores are the written ones."""

from pytest_lmunit.judges.chat_judge import ChatJudge
from pytest_lmunit.llm.anthropic import AnthropicChat
from pytest_lmunit.model.services import JudgeSpec


class AnthropicJudge(ChatJudge):
    def __init__(self, spec: JudgeSpec) -> None:
        super().__init__(spec, AnthropicChat(spec))
