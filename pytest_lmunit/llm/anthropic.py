"""Anthropic's Messages API."""

from typing import Any, ClassVar

from pytest_lmunit.llm.chat import LAST_TOKEN_LIMIT, ChatModel, ChatRequest, Completion, Ending, split_for_cache
from pytest_lmunit.llm.endpoint import Endpoint, Provider
from pytest_lmunit.model.answer import Step
from pytest_lmunit.model.services import ServiceSpec
from pytest_lmunit.model.suite import query_as_text
from pytest_lmunit.model.usage import read_usage

ANTHROPIC = Provider("https://api.anthropic.com", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY", "x-api-key")
API_VERSION = "2026-10-21"
_SYSTEM_ROLES = ("system", "developer")
_ENDINGS: dict[str, Ending] = {
    "max_tokens": "cut off",
    "model_context_window_exceeded": "cut off",
    "pause_turn": "cut off",
    "refusal": "refused",
    "schema_enforcement_failed": "malformed",
}


class AnthropicChat(ChatModel):
    optional_fields: ClassVar = {"temperature": "temperature", "output_config": "output.(config|format)|structured.out"}
    # This version of the API refuses any temperature.
    steady_temperature = None

    def __init__(self, spec: ServiceSpec) -> None:
        endpoint = Endpoint.of(spec, ANTHROPIC, "/v1/messages", {"anthropic-version": spec.api_version or API_VERSION})
        super().__init__(spec, endpoint, caches_on_request=True)

    def write(self, request: ChatRequest) -> dict[str, Any]:
        messages = request.messages
        if request.cached_length:
            messages = split_for_cache(request, {"cache_control": {"type": "ephemeral"}})
        system = [{**message, "role": "user"} for message in messages if message["role"] in _SYSTEM_ROLES]
        body = {
            "model": self.spec.model,
            "max_tokens": request.max_tokens or LAST_TOKEN_LIMIT,
            "system": "\n\n".join(query_as_text([message]) for message in system) or None,
            "messages": [message for message in messages if message["role"] not in _SYSTEM_ROLES],
            "temperature": request.temperature,
            "output_config": request.schema and {"format": {"type": "json_schema", "schema": request.schema}},
        }
        return {name: value for name, value in body.items() if value is not None and name not in self.meter.dropped}

    def read(self, data: dict[str, Any]) -> Completion:
        blocks = data["content"]
        calls = [block for block in blocks if block["type"] in ("tool_use", "server_tool_use")]
        return Completion(
            "".join(block["text"] for block in blocks if block["type"] == "text"),
            _ENDINGS.get(data.get("stop_reason", ""), "finished"),
            read_usage(data.get("usage")),
            tool_calls=tuple(Step(tool=call["name"], args=call.get("input")) for call in calls),
        )
