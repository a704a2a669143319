"""`lmunit`: Contextual AI's hosted LMUnit."""

from collections.abc import Sequence

from pytest_lmunit.judges.lmunit_prompt import lmunit_input, prompt_version
from pytest_lmunit.judges.remote import RemoteJudge
from pytest_lmunit.judges.scores import written_score
from pytest_lmunit.llm.client import Client
from pytest_lmunit.llm.endpoint import Endpoint, Provider
from pytest_lmunit.llm.faults import BadReplyError
from pytest_lmunit.llm.prompts import estimate_tokens, refuse_long_input
from pytest_lmunit.model.errors import JudgeError
from pytest_lmunit.model.judgment import JudgeRequest, Judgment
from pytest_lmunit.model.rubric import FIVE_POINTS
from pytest_lmunit.model.services import JudgeSpec, Tokens

CONTEXTUAL = Provider("https://api.contextual.ai/v1", "CONTEXTUAL_AI_BASE_URL", "CONTEXTUAL_API_KEY")
MAX_INPUT_TOKENS = 7000
_CONCURRENCY = 8


class LmunitJudge(RemoteJudge):
    def __init__(self, spec: JudgeSpec) -> None:
        if spec.model:
            raise JudgeError(f"the hosted `lmunit` takes no model; for the open weights write lmunit-open:{spec.model}")
        client = Client(Endpoint.of(spec, CONTEXTUAL, "/lmunit"), spec)
        super().__init__(spec, client, spec.concurrency or _CONCURRENCY, prompt_version(), {})

    async def judge(self, request: JudgeRequest) -> Judgment:
        query, response, unit_test, rubric = lmunit_input(request)
        if rubric:
            unit_test += f"\n\nRubric:\n{rubric}"
        refuse_long_input(self.spec.max_input_tokens or MAX_INPUT_TOKENS, query, response, unit_test)
        body = {"query": query, "response": response, "unit_test": unit_test, **self.spec.extra_body}

        async def attempt(_: Sequence[BadReplyError]) -> Judgment:
            data = self.client.read_object(await self.client.post(body))
            # The service reports no usage.
            self.meter.tokens += Tokens(input=estimate_tokens(query, response, unit_test))
            try:
                return Judgment(score=written_score(data.get("score"), FIVE_POINTS))
            except BadReplyError as error:
                raise BadReplyError(f"{error}: {self.client.quote(str(data))}") from None

        return await self.client.insist(attempt)
