"""A chat model with a system prompt as the target."""

from collections.abc import Sequence

from pytest_lmunit.llm.chat import ChatRequest, Completion, Message
from pytest_lmunit.llm.faults import BadReplyError
from pytest_lmunit.llm.models import CHAT_MODELS
from pytest_lmunit.llm.replies import without_thinking
from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.errors import JudgeError, TargetError
from pytest_lmunit.model.services import TargetSpec
from pytest_lmunit.targets.protocol import Prompt


class ChatTarget:
    """Whatever the model says is its answer, a refusal too: asking again would hide what is being tested."""

    def __init__(self, spec: TargetSpec) -> None:
        try:
            self._model = CHAT_MODELS[spec.backend](spec)
        except JudgeError as error:
            raise TargetError(f"the target {error}") from None
        self._spec = spec
        self.concurrency = self._model.concurrency

    async def answer(self, prompt: Prompt) -> Answer:
        request = ChatRequest(self._messages(prompt), self._spec.temperature, self._spec.max_tokens)

        async def attempt(_: Sequence[BadReplyError]) -> Completion:
            # Without its settings it would be another system than the one that the suite names.
            return await self._model.complete(request, needed=("temperature", "max_completion_tokens"))

        try:
            completion = await self._model.client.insist(attempt)
        except JudgeError as error:
            raise TargetError(str(error)) from None
        text = without_thinking(completion.text)
        if completion.ending == "cut off" and not (text.strip() or completion.tool_calls):
            raise TargetError(f"{self._spec.use} reached its token limit before it answered: raise `max_tokens`")
        # A model that was offered no tools has no trajectory, which is not the same as an empty one.
        steps = completion.tool_calls if completion.tool_calls or "tools" in self._spec.extra_body else None
        return Answer(text, steps=steps, usage=completion.usage, seconds=round(completion.seconds, 4))

    async def aclose(self) -> None:
        await self._model.client.aclose()

    def _messages(self, prompt: Prompt) -> list[Message]:
        """The context joins the system prompt, so that the conversation is sent as the case gives it."""
        passages = [f"[{passage.id or number}] {passage.text}" for number, passage in enumerate(prompt.context, 1)]
        system = "\n\n".join(filter(None, [self._spec.system, *(["Context:", *passages] if passages else [])]))
        messages = [{"role": "user", "content": prompt.query}] if isinstance(prompt.query, str) else prompt.query
        return [{"role": "system", "content": system}, *messages] if system else messages
