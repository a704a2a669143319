"""Where requests go, and which key may go with them."""

import os
import re
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from pytest_lmunit.model.errors import JudgeError, JudgeUnavailableError
from pytest_lmunit.model.services import ServiceSpec, check_url, public_url

HIDDEN = "[hidden]"
# Anything shorter is a placeholder such as `EMPTY`, or a setting such as `api-version=2024-10-21`.
_SHORTEST_SECRET = 12
_PARTLY_MASKED_KEY = re.compile(r"(?<![\w-])[\w-]+\*{4,}[\w-]+")


class Provider(NamedTuple):
    """A service's own address, and the environment variables that its SDK reads."""

    url: str | None
    url_variable: str
    key_variable: str
    key_header: str | None = None
    """Default: `Authorization: Bearer KEY`."""
    self_hosted: bool = False
    """Whether `url_variable` often names a server that wants no key."""


@dataclass(frozen=True)
class Endpoint:
    url: str | None = field(repr=False)
    key_variable: str | None = None
    key_header: str | None = None
    headers: dict[str, str] = field(default_factory=dict, repr=False)
    needs_key: bool = True
    url_variable: str | None = None

    @classmethod
    def of(cls, spec: ServiceSpec, provider: Provider, path: str, headers: dict[str, str] | None = None) -> "Endpoint":
        """A suite file may come with a pull request, so its `base_url` gets only the key that it names."""
        from_environment = os.environ.get(provider.url_variable, "").strip()
        base = spec.base_url or from_environment or provider.url
        try:
            url = _join(check_url(base), path) if base else None
        except ValueError as error:
            raise JudgeError(f"{provider.url_variable} {error}") from None
        keyless = spec.base_url or (provider.self_hosted and base != provider.url)
        return cls(
            url,
            key_variable=spec.api_key_env or (None if spec.base_url else provider.key_variable),
            key_header=provider.key_header,
            headers=headers or {},
            needs_key=bool(spec.api_key_env) or not keyless,
            url_variable=provider.url_variable,
        )

    @property
    def address(self) -> str | None:
        """The URL as it may be shown and stored."""
        return self.url and public_url(self.url)

    @property
    def key(self) -> str:
        return os.environ.get(self.key_variable, "").strip() if self.key_variable else ""

    def check(self) -> str:
        """Return the URL, if all that a request needs is there."""
        if self.url is None:
            raise JudgeUnavailableError(f"no server is named: set {self.url_variable}, or give a `base_url`")
        if self.needs_key and not self.key:
            raise JudgeUnavailableError(f"no key for {self.address}: set {self.key_variable}")
        return self.url

    def request_headers(self) -> dict[str, str]:
        key = self.key
        if not (key.isascii() and key.isprintable()):
            raise JudgeError(f"{self.key_variable} holds a line break or another character that no key has")
        credential = {self.key_header: key} if self.key_header else {"authorization": f"Bearer {key}"}
        headers = {"content-type": "application/json", "user-agent": "pytest-lmunit", **self.headers}
        return {name.lower(): value for name, value in (headers | credential if key else headers).items()}

    def scrub_reply(self, text: str) -> str:
        """For text that is to be judged or stored, which a placeholder key must not alter."""
        key = self.key
        return text.replace(key, HIDDEN) if len(key) >= _SHORTEST_SECRET else text

    def scrub_error(self, text: str) -> str:
        parts = urlsplit(self.url or "")
        maybe_secret = [*(value for _, value in parse_qsl(parts.query)), *self.headers.values()]
        secrets = [self.key, unquote(parts.password or ""), *(v for v in maybe_secret if len(v) >= _SHORTEST_SECRET)]
        for secret in filter(None, secrets):
            whole_word = rf"(?<!\w){re.escape(secret)}(?!\w)"
            text = re.sub(re.escape(secret) if len(secret) >= _SHORTEST_SECRET else whole_word, HIDDEN, text)
        return _PARTLY_MASKED_KEY.sub(HIDDEN, text)


def _join(base: str, path: str) -> str:
    """People paste the whole URL as often as its base, so what the base already ends with is not added again."""
    parts, added = urlsplit(base), urlsplit(path)
    start = parts.path.rstrip("/")
    segment_ends = [found.start() for found in re.finditer("/|$", added.path)]
    overlap = max(end for end in segment_ends if start.endswith(added.path[:end]))
    query = "&".join(filter(None, [parts.query, added.query]))
    return parts._replace(path=start + added.path[overlap:], query=query, fragment="").geturl()
