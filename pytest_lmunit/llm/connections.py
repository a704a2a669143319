"""Posting to one URL, over httpx. That is slow to import, so nothing imports this before there is a request."""

import asyncio
import ssl
import time
import urllib.request

import httpx

from pytest_lmunit.llm.direct import CONNECT_SECONDS, KEEP_ALIVE_SECONDS, DirectRoute, StaleConnectionError
from pytest_lmunit.llm.faults import Cause, Fault, Reply

_TIMEOUTS = {"timeout": httpx.Timeout(None, connect=CONNECT_SECONDS).as_dict()}
_AT_ONCE = 0.001
_BAD_SETTINGS = (OSError, ImportError, ValueError, httpx.InvalidURL)


class Connections:
    """No cookie passes from one request to the next, and no redirect is followed."""

    def __init__(self, url: str, headers: dict[str, str], *, is_under_test: bool = False) -> None:
        """A system under test may be any kind of server, and gets one request for a case: it goes the usual way."""
        try:
            address = httpx.URL(url)
        except httpx.InvalidURL:
            raise Fault(Cause.ADDRESS, "is not a URL that can be asked") from None
        try:
            tls = httpx.create_ssl_context() if address.scheme == "https" else None
        except _BAD_SETTINGS as error:
            raise _settings_fault(error) from None
        route = _ClientRoute if is_under_test or address.userinfo or _has_proxy(address) else DirectRoute
        fields = httpx.Headers(headers, encoding="utf-8")
        fields.setdefault("accept-encoding", "gzip")
        self._route = route(address, fields, tls)

    async def post(self, content: bytes, timeout: float) -> Reply:
        started = time.perf_counter()
        try:
            async with asyncio.timeout(timeout or None):
                response = await self._route.post(content)
        except TimeoutError:
            raise Fault(Cause.TIMEOUT, f"gave no reply within the `timeout` of {timeout:g} seconds") from None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise Fault(Cause.UNREACHABLE, "cannot be reached", _describe(error)) from None
        except httpx.LocalProtocolError:
            raise Fault(Cause.ADDRESS, "cannot be sent these headers: one holds a character that none may") from None
        except StaleConnectionError as error:
            raise Fault(Cause.SERVER, "broke off its reply", _describe(error), wait=_AT_ONCE) from None
        except (httpx.RequestError, ssl.SSLError) as error:
            raise Fault(Cause.SERVER, "broke off its reply", _describe(error)) from None
        return Reply(response.status_code, response.headers, response.text, time.perf_counter() - started)

    async def aclose(self) -> None:
        await self._route.aclose()


class _ClientRoute:
    """For what only a whole client knows: the environment's proxies, a password in the URL, and odd servers.

    Each connection has a client of its own, because httpx scans a client's whole pool, quadratically, on every request.
    """

    def __init__(self, url: httpx.URL, headers: httpx.Headers, tls: ssl.SSLContext | None) -> None:
        self._url, self._headers = url, headers
        self._tls = tls or ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._idle: list[httpx.AsyncClient] = []

    async def post(self, content: bytes) -> httpx.Response:
        request = httpx.Request("POST", self._url, headers=self._headers, content=content, extensions=_TIMEOUTS)
        client = self._idle.pop() if self._idle else self._open()
        try:
            return await client.send(request, follow_redirects=False)
        finally:
            self._idle.append(client)

    async def aclose(self) -> None:
        while self._idle:
            await self._idle.pop().aclose()

    def _open(self) -> httpx.AsyncClient:
        try:
            return httpx.AsyncClient(verify=self._tls, limits=httpx.Limits(keepalive_expiry=KEEP_ALIVE_SECONDS))
        except _BAD_SETTINGS as error:
            raise _settings_fault(error) from None


def _has_proxy(url: httpx.URL) -> bool:
    proxies = urllib.request.getproxies()
    return bool(proxies.get(url.scheme) or proxies.get("all")) and not urllib.request.proxy_bypass(url.netloc.decode())


def _settings_fault(error: Exception) -> Fault:
    summary = "cannot be reached with the environment's proxy and certificate settings"
    return Fault(Cause.ADDRESS, summary, _describe(error))


def _describe(error: Exception) -> str:
    return str(error) or type(error).__name__
