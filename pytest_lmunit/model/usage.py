"""Token counts, as the providers report them."""

from typing import Any

from pytest_lmunit.model.services import Tokens


def read_usage(usage: Any) -> Tokens | None:
    """Read the `usage` of OpenAI's chat completions or responses, or of Anthropic's messages. None for all else."""

    def count(owner: Any, *names: str) -> int:
        counts = [owner.get(name) for name in names] if isinstance(owner, dict) else []
        return next((count for count in counts if isinstance(count, int)), 0)

    if not isinstance(usage, dict):
        return None
    # OpenAI counts cached tokens as part of the input, and Anthropic beside it.
    details = usage.get("prompt_tokens_details") or usage.get("input_tokens_details")
    read, written = count(usage, "cache_read_input_tokens"), count(usage, "cache_creation_input_tokens")
    tokens = Tokens(
        input=count(usage, "prompt_tokens") or count(usage, "input_tokens") + read + written,
        cached_input=count(details, "cached_tokens") or read,
        output=count(usage, "completion_tokens", "output_tokens"),
    )
    return tokens if tokens.input or tokens.output else None
