"""Where requests go, and which key may go with them."""

import html
import os
import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, unquote_to_bytes, urlsplit

from pytest_lmunit.model.errors import JudgeError, JudgeUnavailableError
from pytest_lmunit.model.services import ServiceSpec, check_url, public_url

HIDDEN = "[hidden]"
# Anything shorter is a placeholder such as `EMPTY`, or a setting such as `api-version=2024-10-21`.
_SHORTEST_SECRET = 12
_CREDENTIAL = re.compile("auth|key|token|secret|pass|cookie|session|sig", re.IGNORECASE)
_SCHEME = re.compile(r"\A(bearer|basic|token) +", re.IGNORECASE)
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
        return _spellings_of(key).sub(HIDDEN, text) if len(key) >= _SHORTEST_SECRET else text

    def scrub_error(self, text: str) -> str:
        for secret in sorted(set(filter(None, self._secrets())), key=len, reverse=True):
            text = _spellings_of(secret).sub(HIDDEN, text)
        return _PARTLY_MASKED_KEY.sub(HIDDEN, text)

    def _secrets(self) -> Iterator[str]:
        yield self.key
        query = urlsplit(self.url or "").query
        for name, value in [*self.headers.items(), *parse_qsl(query.replace("+", "%2B"), keep_blank_values=True)]:
            # A server may echo only the token of `Bearer TOKEN`, or one cookie of several.
            parts = [value or name, *re.split(r"[\s;,=]+", _SCHEME.sub("", value))]
            yield from (part for part in parts if len(part) >= (4 if _CREDENTIAL.search(name) else _SHORTEST_SECRET))
        proxies = (url for name, url in os.environ.items() if name.lower().endswith("_proxy"))
        for url in [urlsplit(self.url or "").netloc, *proxies]:
            if login := url.split("://", 1)[-1].rpartition("@")[0]:
                password = login.partition(":")[2] or login
                yield from (password, unquote(password), b64encode(unquote_to_bytes(login)).decode())
                # With a `/`, `?` or `#` in it, the password's start is taken for a port, and shown as a wrong one.
                yield re.split("[/?#]", password)[0]


@lru_cache(maxsize=256)
def _spellings_of(secret: str) -> re.Pattern[str]:
    """As it is, or with its punctuation escaped for JSON, a URL or HTML. A short one counts only as a whole word."""

    def spellings(character: str) -> str:
        if character.isascii() and character.isalnum():
            return character
        code, entity = ord(character), html.escape(character)
        escapes = f"(?i:u{code:04x}|%{code:02x}|&#x0*{code:x};|&#0*{code};)"
        return rf"(?:\\{{0,8}}(?:{re.escape(entity)}|{re.escape(character)}|{escapes}))"

    pattern = "".join(map(spellings, secret))
    return re.compile(pattern if len(secret) >= _SHORTEST_SECRET else rf"(?<!\w){pattern}(?!\w)")


def _join(base: str, path: str) -> str:
    """People paste the whole URL as often as its base, so what the base already ends with is not added again."""
    parts, added = urlsplit(base), urlsplit(path)
    start = parts.path.rstrip("/")
    segment_ends = [found.start() for found in re.finditer("/|$", added.path)]
    overlap = max(end for end in segment_ends if start.endswith(added.path[:end]))
    query = "&".join(filter(None, [parts.query, added.query]))
    return parts._replace(path=start + added.path[overlap:], query=query, fragment="").geturl()
