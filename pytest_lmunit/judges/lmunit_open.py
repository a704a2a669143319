"""`lmunit-open:MODEL`: LMUnit's open weights behind vLLM, asked as their makers' benchmark scripts ask them."""

import re
from collections.abc import Sequence

from pytest_lmunit.judges.lmunit_prompt import lmunit_input, prompt_version
from pytest_lmunit.judges.remote import RemoteJudge
from pytest_lmunit.judges.scores import read_score
from pytest_lmunit.llm.chat import ChatRequest, Completion
from pytest_lmunit.llm.faults import BadReplyError
from pytest_lmunit.llm.openai import OPENAI, OpenAIChat
from pytest_lmunit.llm.prompts import refuse_long_input
from pytest_lmunit.llm.replies import final_object
from pytest_lmunit.model.judgment import JudgeRequest, Judgment
from pytest_lmunit.model.rubric import FIVE_POINTS
from pytest_lmunit.model.services import JudgeSpec

_MAX_TOKENS = 10
_TOP_LOGPROBS = 20
_LABELS = ("Query", "Response", "Unit Test", "Rubric")
_IMITATED_LABEL = re.compile(rf"^(?=(?:{'|'.join(_LABELS)}|Reference Answer):)", re.MULTILINE)


class OpenLmunitJudge(RemoteJudge):
    def __init__(self, spec: JudgeSpec) -> None:
        self._model = OpenAIChat(spec, OPENAI._replace(url=None))
        self._max_tokens = spec.max_tokens or _MAX_TOKENS
        sampling = {"temperature": self._model.temperature, "max_tokens": self._max_tokens, "logprobs": spec.logprobs}
        super().__init__(spec, self._model.client, self._model.concurrency, prompt_version(), sampling)

    async def judge(self, request: JudgeRequest) -> Judgment:
        # The trained format has no closing delimiters, so a line that would pass for a label is marked as quoted.
        parts = [_IMITATED_LABEL.sub("> ", part) for part in lmunit_input(request)]
        prompt = "\n\n".join(
            f"{label}: {part}" for label, part in zip(_LABELS, parts, strict=True) if part or label != "Rubric"
        )
        refuse_long_input(self.spec.max_input_tokens, prompt)
        chat = ChatRequest(
            [{"role": "system", "content": "rationale=No"}, {"role": "user", "content": prompt}],
            self._model.temperature,
            self._max_tokens,
            top_logprobs=_TOP_LOGPROBS if self.spec.logprobs else 0,
        )

        async def attempt(_: Sequence[BadReplyError]) -> Judgment:
            return self._model.interpret(await self._model.complete(chat), _judgment)

        return await self.client.insist(attempt)


def _judgment(reply: Completion) -> Judgment:
    score, mode = read_score(final_object(reply.text, "score")["score"], FIVE_POINTS, reply.logprobs)
    return Judgment(score=score, mode=mode)
