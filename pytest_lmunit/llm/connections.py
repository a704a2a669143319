"""The only module that speaks HTTP. It is slow to import, so nothing imports it before there is a request."""

import asyncio
import ssl
import time

import httpx

from pytest_lmunit.llm.faults import Cause, Fault, Reply

_TIMEOUTS = {"timeout": httpx.Timeout(None, connect=10).as_dict()}
# Under the two seconds after which the hastiest servers close an idle connection, just as it may be taken up again.
_LIMITS = httpx.Limits(keepalive_expiry=1.5)


class Connections:
    """Keep-alive connections to one URL.

    Each has a client of its own, because httpx scans a client's whole pool, quadratically, on every request.
    Requests are built apart from the clients, so that no cookie passes from one case to the next.
    """

    def __init__(self, url: str, headers: dict[str, str]) -> None:
        try:
            self._url = httpx.URL(url)
        except httpx.InvalidURL:
            raise Fault(Cause.ADDRESS, "is not a URL that can be asked") from None
        self._headers = httpx.Headers({"accept-encoding": "gzip", **headers}, encoding="utf-8")
        self._tls: ssl.SSLContext | None = None
        self._clients: list[httpx.AsyncClient] = []
        self._idle: list[httpx.AsyncClient] = []

    async def post(self, content: bytes, timeout: float) -> Reply:
        client = self._idle.pop() if self._idle else self._open()
        started = time.perf_counter()
        try:
            request = httpx.Request("POST", self._url, headers=self._headers, content=content, extensions=_TIMEOUTS)
            async with asyncio.timeout(timeout or None):
                response = await client.send(request, follow_redirects=False)
        except TimeoutError:
            raise Fault(Cause.TIMEOUT, f"gave no reply within the `timeout` of {timeout:g} seconds") from None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise Fault(Cause.UNREACHABLE, "cannot be reached", _describe(error)) from None
        except httpx.LocalProtocolError:
            raise Fault(Cause.ADDRESS, "cannot be sent these headers: one holds a character that none may") from None
        except (httpx.RequestError, ssl.SSLError) as error:
            raise Fault(Cause.SERVER, "broke off its reply", _describe(error)) from None
        finally:
            self._idle.append(client)
        return Reply(response.status_code, response.headers, response.text, time.perf_counter() - started)

    async def aclose(self) -> None:
        clients, self._clients, self._idle = self._clients, [], []
        for client in clients:
            await client.aclose()

    def _open(self) -> httpx.AsyncClient:
        try:
            if self._tls is None:
                # Loading the trusted certificates takes as long as thirty requests.
                is_plain = self._url.scheme == "http"
                self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if is_plain else httpx.create_ssl_context()
            self._clients.append(httpx.AsyncClient(verify=self._tls, limits=_LIMITS))
        except (OSError, ImportError, ValueError, httpx.InvalidURL) as error:
            summary = "cannot be reached with the environment's proxy and certificate settings"
            raise Fault(Cause.ADDRESS, summary, _describe(error)) from None
        return self._clients[-1]


def _describe(error: Exception) -> str:
    return str(error) or type(error).__name__
