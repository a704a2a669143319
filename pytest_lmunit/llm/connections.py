"""Posting to one URL with httpx. That is slow to import, so nothing imports this module before there is a request."""

import asyncio
import ssl
import time

import httpx

from pytest_lmunit.llm.faults import Cause, Fault, Reply

_TIMEOUTS = {"timeout": httpx.Timeout(None, connect=10).as_dict()}
# Under the two seconds after which the quickest servers close an idle connection, just as it may be used again.
_LIMITS = httpx.Limits(keepalive_expiry=1.5)
_AT_ONCE = 0.001
_BAD_SETTINGS = (OSError, ImportError, ValueError, httpx.InvalidURL)


class Connections:
    """No cookie passes from one request to the next, and no redirect is followed.

    Each request under way has a client of its own, because httpx scans a client's whole pool on every request, in time
    that grows with the square of its connections.
    """

    def __init__(self, url: str, headers: dict[str, str]) -> None:
        try:
            self._url = httpx.URL(url)
        except httpx.InvalidURL:
            raise Fault(Cause.ADDRESS, "is not a URL that can be asked") from None
        try:
            # The clients share it, since loading the certificates takes longer than most requests.
            is_secure = self._url.scheme == "https"
            self._tls = httpx.create_ssl_context() if is_secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        except _BAD_SETTINGS as error:
            raise _settings_fault(error) from None
        self._headers = httpx.Headers(headers, encoding="utf-8")
        self._headers.setdefault("accept-encoding", "gzip")
        self._idle: list[httpx.AsyncClient] = []

    async def post(self, content: bytes, timeout: float) -> Reply:
        started = time.perf_counter()
        request = httpx.Request("POST", self._url, headers=self._headers, content=content, extensions=_TIMEOUTS)
        is_reused = bool(self._idle)
        client = self._idle.pop() if is_reused else self._open()
        try:
            async with asyncio.timeout(timeout or None):
                response = await client.send(request, follow_redirects=False)
        except BaseException as error:
            await client.aclose()
            raise _fault_for(error, timeout, is_reused) or error from None
        self._idle.append(client)
        return Reply(response.status_code, response.headers, response.text, time.perf_counter() - started)

    async def aclose(self) -> None:
        while self._idle:
            await self._idle.pop().aclose()

    def _open(self) -> httpx.AsyncClient:
        try:
            return httpx.AsyncClient(verify=self._tls, limits=_LIMITS)
        except _BAD_SETTINGS as error:
            raise _settings_fault(error) from None


def _fault_for(error: BaseException, timeout: float, is_reused: bool) -> Fault | None:
    if isinstance(error, TimeoutError):
        return Fault(Cause.TIMEOUT, f"gave no reply within the `timeout` of {timeout:g} seconds")
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
        return Fault(Cause.UNREACHABLE, "cannot be reached", _describe(error))
    if isinstance(error, httpx.LocalProtocolError):
        return Fault(Cause.ADDRESS, "cannot be sent these headers: one holds a character that none may")
    if isinstance(error, httpx.RequestError | ssl.SSLError):
        # A server may close a kept connection just as it is used again, which calls for no back-off.
        return Fault(Cause.SERVER, "broke off its reply", _describe(error), wait=_AT_ONCE if is_reused else None)
    return None


def _settings_fault(error: Exception) -> Fault:
    summary = "cannot be reached with the environment's proxy and certificate settings"
    return Fault(Cause.ADDRESS, summary, _describe(error))


def _describe(error: Exception) -> str:
    return str(error) or type(error).__name__
