"""An HTTP endpoint as the target: one POST of JSON for each answer."""

import json
from typing import Any

from pydantic import ValidationError

from pytest_lmunit.llm.client import Client
from pytest_lmunit.llm.endpoint import Endpoint
from pytest_lmunit.llm.faults import Reply
from pytest_lmunit.model.answer import Answer, Passage
from pytest_lmunit.model.base import as_list
from pytest_lmunit.model.errors import JudgeError, TargetError
from pytest_lmunit.model.fields import FieldError, pick_field
from pytest_lmunit.model.services import TargetSpec, check_url
from pytest_lmunit.model.usage import read_usage
from pytest_lmunit.model.variables import bind_vars
from pytest_lmunit.suites.validation import did_you_mean
from pytest_lmunit.targets.protocol import Prompt

_CONCURRENCY = 8
# As retrieval frameworks name a passage's text.
_PASSAGE_KEYS = ("text", "content", "page_content")


class HttpTarget:
    def __init__(self, spec: TargetSpec) -> None:
        try:
            url = check_url(spec.use)
        except ValueError as error:
            raise TargetError(f"the target {error}") from None
        endpoint = Endpoint(url, spec.api_key_env, spec.api_key_header, spec.headers, needs_key=bool(spec.api_key_env))
        self.concurrency = spec.concurrency or _CONCURRENCY
        self._spec = spec
        self._client = Client(endpoint, spec, is_under_test=True)

    async def answer(self, prompt: Prompt) -> Answer:
        try:
            reply = await self._client.post(self._body(prompt))
        except JudgeError as error:
            raise TargetError(str(error)) from None
        try:
            return self._read(reply)
        except FieldError as error:
            address, said = self._client.endpoint.address, self._client.quote(reply.text)
            raise TargetError(f"cannot read the reply of {address}: {error}; it said: {said}") from None

    async def aclose(self) -> None:
        await self._client.aclose()

    def _body(self, prompt: Prompt) -> dict[str, Any]:
        offered = prompt.as_data()
        if self._spec.body is None:
            return offered | self._spec.extra_body
        variables = prompt.vars | offered

        def look_up(name: str) -> Any:
            if name not in variables:
                message = f"the target's `body` names the var `{name}`, which this case lacks"
                raise TargetError(f"{message}{did_you_mean(name, variables)}")
            return variables[name]

        return {key: bind_vars(value, look_up) for key, value in self._spec.body.items()} | self._spec.extra_body

    def _read(self, reply: Reply) -> Answer:
        if reply.headers.get("content-type", "").startswith("text/event-stream"):
            raise FieldError("it is a stream, so ask for the whole answer at once, such as with `stream: false`")
        whole = _as_json(reply)
        response = pick_field(reply.text, self._spec.response_field) if self._spec.response_field else whole
        if response is None:
            raise FieldError("the response is null")
        context = _passages(pick_field(reply.text, self._spec.context_field)) if self._spec.context_field else None
        usage = read_usage(whole.get("usage")) if isinstance(whole, dict) else None
        return Answer(response, context, usage=usage, seconds=round(reply.seconds, 4))


def _as_json(reply: Reply) -> Any:
    """The reply as data if it is a JSON object, list or string, else as it was written: `3.10` stays `3.10`."""
    if "json" not in reply.headers.get("content-type", ""):
        return reply.text
    try:
        data = json.loads(reply.text)
    except (ValueError, RecursionError):
        raise FieldError("it is sent as JSON, but is not") from None
    return reply.text.strip() if isinstance(data, int | float) else data


def _passages(found: Any) -> tuple[Passage, ...]:
    try:
        return tuple(Passage.model_validate(_id_and_text(item)) for item in as_list(found))
    except ValidationError:
        raise FieldError("`context_field` must lead to passages: texts, or mappings that have a `text`") from None


def _id_and_text(item: Any) -> Any:
    if not isinstance(item, dict):
        return item
    return {"id": item.get("id"), "text": next((item[key] for key in _PASSAGE_KEYS if key in item), None)}
