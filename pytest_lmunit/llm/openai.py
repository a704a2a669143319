"""OpenAI's chat completions, which Azure, vLLM, llama.cpp, Ollama and Gemini also speak."""

import json
import os
from typing import Any, ClassVar
from urllib.parse import quote

from pytest_lmunit.llm.chat import ChatModel, ChatRequest, Completion, Ending, split_for_cache
from pytest_lmunit.llm.endpoint import Endpoint, Provider
from pytest_lmunit.model.answer import Step
from pytest_lmunit.model.services import ServiceSpec
from pytest_lmunit.model.usage import read_usage

OPENAI = Provider("https://api.openai.com/v1", "OPENAI_BASE_URL", "OPENAI_API_KEY", self_hosted=True)
CLASSIC_AZURE = Provider(None, "AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_API_KEY", "api-key")
_ENDINGS: dict[str, Ending] = {"length": "cut off", "content_filter": "filtered", "error": "malformed"}
_ACCOUNT_HEADERS = {"openai-organization": "OPENAI_ORG_ID", "openai-project": "OPENAI_PROJECT_ID"}


class OpenAIChat(ChatModel):
    optional_fields: ClassVar = {
        "temperature": "temperature",
        "logprobs": "log.?prob",
        "max_tokens": "max_tokens",
        "max_completion_tokens": "max_completion_tokens",
        "response_format": "response.format|json.schema|structured.output",
        "prompt_cache_options": "prompt_cache",
    }
    steady_temperature = 0.0

    def __init__(self, spec: ServiceSpec, provider: Provider = OPENAI) -> None:
        endpoint = _endpoint(spec, provider)
        # Other servers cache a prefix unasked, and may refuse the fields that ask for it.
        super().__init__(spec, endpoint, caches_on_request=endpoint.url == f"{OPENAI.url}/chat/completions")

    def write(self, request: ChatRequest) -> dict[str, Any]:
        dropped = self.meter.dropped
        # Ollama reads only the old name and ignores the new; OpenAI's reasoning models refuse the old one aloud.
        is_renamed = "max_tokens" in dropped or "max_completion_tokens" in self.spec.extra_body
        body: dict[str, Any] = {
            "model": self.spec.model,
            "messages": request.messages,
            "temperature": request.temperature,
            "max_completion_tokens" if is_renamed else "max_tokens": request.max_tokens,
        }
        if request.schema:
            schema = {"name": "reply", "schema": request.schema, "strict": True}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        if request.top_logprobs and "logprobs" not in dropped:
            body |= {"logprobs": True, "top_logprobs": request.top_logprobs}
        if request.cached_length and "prompt_cache_options" not in dropped:
            body["messages"] = split_for_cache(request, {"prompt_cache_breakpoint": {"mode": "explicit"}})
            body["prompt_cache_options"] = {"mode": "explicit"}
        return {name: value for name, value in body.items() if value is not None and name not in dropped}

    def read(self, data: dict[str, Any]) -> Completion:
        choice = data["choices"][0]
        message, reason = choice.get("message") or {}, choice.get("finish_reason")
        content = message.get("content") or message.get("refusal") or ""
        if not isinstance(content, str):
            content = "".join(part["text"] for part in content if part["type"] == "text")
        return Completion(
            content,
            "refused" if message.get("refusal") else _ENDINGS.get(reason, "finished"),
            read_usage(data.get("usage")),
            (choice.get("logprobs") or {}).get("content") or (),
            tuple(_step(call) for call in message.get("tool_calls") or ()),
        )


def _endpoint(spec: ServiceSpec, provider: Provider) -> Endpoint:
    if spec.api_version:
        deployment, version = quote(spec.model or "", safe=""), quote(spec.api_version, safe="")
        path = f"/openai/deployments/{deployment}/chat/completions?api-version={version}"
        return Endpoint.of(spec, CLASSIC_AZURE, path)
    account = {header: os.environ[name] for header, name in _ACCOUNT_HEADERS.items() if os.environ.get(name)}
    return Endpoint.of(spec, provider, "/chat/completions", None if spec.base_url else account)


def _step(call: dict[str, Any]) -> Step:
    if "custom" in call:
        return Step(tool=call["custom"]["name"], args=call["custom"].get("input"))
    arguments = call["function"].get("arguments")
    try:
        return Step(tool=call["function"]["name"], args=json.loads(arguments))
    except (ValueError, TypeError):
        return Step(tool=call["function"]["name"], args=arguments)
