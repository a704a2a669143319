"""The chat model that a spec names."""

from collections.abc import Callable

from pytest_lmunit.llm.anthropic import AnthropicChat
from pytest_lmunit.llm.chat import ChatModel
from pytest_lmunit.llm.openai import OpenAIChat
from pytest_lmunit.model.services import ServiceSpec

CHAT_MODELS: dict[str, Callable[[ServiceSpec], ChatModel]] = {"openai": OpenAIChat, "anthropic": AnthropicChat}
