"""How a suite names a judge or a target, and what using one has cost."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from pytest_lmunit.model.base import FilledText, Record, Spec, Text, Weight, with_numbers

JsonBody = Annotated[dict[str, Any], AfterValidator(with_numbers)]


def check_url(url: str) -> str:
    """The complaint does not repeat the URL, which may hold a password."""
    try:
        parts = urlsplit(url.strip())
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound:
        raise ValueError("must be a URL that starts with http:// or https://, such as http://localhost:8000/v1")
    return url.strip()


def public_url(url: str) -> str:
    """Without the user, password and query, where credentials may be."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def _check_variable(name: str) -> str:
    looks_like_key = re.search(r"(?=[A-Za-z]*\d)(?=[A-Z\d]*[a-z])[A-Za-z\d]{20}", name)
    if looks_like_key or not re.fullmatch(r"[A-Za-z_]\w*", name):
        raise ValueError("must be the name of an environment variable, such as MY_API_KEY, and never the key itself")
    return name


class Prices(Spec):
    """What a million tokens cost, in any one currency."""

    input: Weight
    output: Weight = 0
    cached_input: Weight | None = None
    """For input read from the provider's prompt cache. Default: the `input` price."""


class ServiceSpec(Spec):
    """The keys that judges and targets share. Plain text stands for `{use: TEXT}`."""

    use: FilledText
    base_url: Annotated[str, AfterValidator(check_url)] | None = None
    """The server. A key is sent to it only when `api_key_env` names one."""
    api_key_env: Annotated[str, AfterValidator(_check_variable)] | None = None
    """The name of the environment variable that holds the key."""
    api_version: Text | None = None
    """The `api-version` of a classic Azure deployment, or Anthropic's `anthropic-version`."""
    concurrency: Annotated[int, Field(ge=1, le=1024)] | None = None
    """How many requests may be under way at once."""
    timeout: Annotated[float, Field(ge=0)] = 120
    """Seconds to wait for one reply. 0 waits for ever."""
    max_retries: Annotated[int, Field(ge=0)] | None = None
    """How often a request is sent again after a passing fault."""
    temperature: Annotated[float, Field(ge=0)] | None = None
    max_tokens: Annotated[int, Field(ge=1)] | None = None
    """The limit on a reply, thinking included."""
    extra_body: JsonBody = {}
    """Further fields for each request's JSON body, such as `reasoning_effort`. A null removes a field."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"use": value} if isinstance(value, str) else value

    @property
    def backend(self) -> str:
        return self.use.partition(":")[0]

    @property
    def model(self) -> str | None:
        return self.use.partition(":")[2] or None


class JudgeSpec(ServiceSpec):
    """`local`, `lmunit`, `lmunit-open:MODEL`, `openai:MODEL`, `anthropic:MODEL`, or a judge of your own."""

    prices: Prices | None = None
    logprobs: bool = True
    """Whether to ask an LLM for log-probabilities."""
    max_input_tokens: Annotated[int, Field(ge=1)] | None = None
    """Refuse longer input, for a server that would cut it silently."""
    options: dict[str, Any] = {}
    """Settings for a judge of your own."""
    second_opinion: "JudgeSpec | None" = None
    """A judge that decides where this one is unsure, declines, or would turn a case red."""


class TargetSpec(ServiceSpec):
    """`module:function`, `fixture:NAME`, a URL, `openai:MODEL` or `anthropic:MODEL`."""

    system: Text | None = None
    """A chat model's system prompt."""
    headers: dict[str, Text] = {}
    """Headers for an HTTP endpoint. Keep keys out of them: use `api_key_env`."""
    api_key_header: str | None = None
    """The header that carries an HTTP endpoint's key. Default: `Authorization: Bearer KEY`."""
    body: JsonBody | None = None
    """An HTTP endpoint's JSON body, in which `{var: NAME}` stands for `query`, `context`, `vars` or one var."""
    response_field: str | None = None
    """Where the response is in an HTTP endpoint's JSON reply, such as `choices.0.text`."""
    context_field: str | None = None
    """Where the retrieved passages are in that reply."""


class Tokens(Record):
    input: int = 0
    """All input, cached or not."""
    cached_input: int = 0
    output: int = 0

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(
            input=self.input + other.input,
            cached_input=self.cached_input + other.cached_input,
            output=self.output + other.output,
        )

    def cost(self, prices: Prices) -> float:
        cached_price = prices.input if prices.cached_input is None else prices.cached_input
        fresh = self.input - self.cached_input
        return (fresh * prices.input + self.cached_input * cached_price + self.output * prices.output) / 1e6


@dataclass
class Meter:
    """What a client has spent and had to change, replies that could not be used included."""

    tokens: Tokens = field(default_factory=Tokens)
    retries: int = 0
    dropped: set[str] = field(default_factory=set)
    """Request fields that the server refused, and that are no longer sent."""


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
