"""`openai:MODEL`: OpenAI, Azure, and any server that speaks chat completions."""

from pytest_lmunit.judges.chat_judge import ChatJudge
from pytest_lmunit.llm.openai import OpenAIChat
from pytest_lmunit.model.services import JudgeSpec

# The API documents 20, but Azure and OpenAI's newer models refuse more than this.
_TOP_LOGPROBS = 5


class OpenAIJudge(ChatJudge):
    def __init__(self, spec: JudgeSpec) -> None:
        super().__init__(spec, OpenAIChat(spec), _TOP_LOGPROBS if spec.logprobs else 0)
