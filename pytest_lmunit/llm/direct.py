"""Posting to a model's JSON API that is reached without a proxy.

httpx's own transport spends more on a request than pytest does on an item, and the two together cannot keep a fast
judge busy. So httpx makes the request and the TLS context once, and after that there is only a socket and llhttp.
"""

import asyncio
import re
import ssl
import time
import zlib
from typing import NamedTuple, cast

import httptools
import httpx

CONNECT_SECONDS = 10
# Under the two seconds after which the hastiest servers close an idle connection, just as it may be taken up again.
KEEP_ALIVE_SECONDS = 1.5

_GZIP = 16 + zlib.MAX_WBITS
_HEADER = re.compile(rb"[\w!#$%&'*+.^`|~-]+: [^\x00-\x08\x0a-\x1f\x7f]*")


class Response(NamedTuple):
    status_code: int
    headers: dict[str, str]
    text: str


class StaleConnectionError(httpx.ReadError):
    """A connection that had been kept was closed before any reply, as some servers do without warning."""


class DirectRoute:
    """Keep-alive connections to one URL, as many as there are requests under way."""

    def __init__(self, url: httpx.URL, headers: httpx.Headers, tls: ssl.SSLContext | None) -> None:
        self._url, self._tls = url, tls
        self._idle: list[_Connection] = []
        fields = httpx.Request("POST", url, headers=headers).headers.raw
        lines = [b"%s: %s" % (name, value) for name, value in fields if name.lower() != b"content-length"]
        # A name's own colon would end it early.
        is_sound = all(map(_HEADER.fullmatch, lines)) and not any(b":" in name for name, _ in fields)
        self._head = b"\r\n".join([b"POST %s HTTP/1.1" % url.raw_path, *lines]) if is_sound else None

    async def post(self, content: bytes) -> Response:
        if self._head is None:
            raise httpx.LocalProtocolError("a header is not legal")
        connection = self._take_idle() or await self._connect()
        request = b"%s\r\ncontent-length: %d\r\n\r\n%s" % (self._head, len(content), content)
        try:
            response = await connection.exchange(request)
        except BaseException:
            connection.close()
            raise
        self._idle.append(connection)
        return response

    async def aclose(self) -> None:
        while self._idle:
            self._idle.pop().close()
        await asyncio.sleep(0)  # The loop closes the sockets on its next turn.

    def _take_idle(self) -> "_Connection | None":
        while self._idle:
            if (connection := self._idle.pop()).is_reusable():
                return connection
            connection.close()
        return None

    async def _connect(self) -> "_Connection":
        host, port = self._url.raw_host.decode(), self._url.port or (443 if self._tls else 80)
        # A name may have an IPv6 address that leads nowhere.
        head_start = None if re.fullmatch(r"[\d.]+|.*:.*", host) else 0.25
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                _, connection = await asyncio.get_running_loop().create_connection(
                    _Connection, host, port, ssl=self._tls, happy_eyeballs_delay=head_start
                )
        except (OSError, UnicodeError) as error:
            raise httpx.ConnectError(str(error) or "the connection timed out") from error
        return connection


class _Connection(asyncio.Protocol):
    """asyncio calls the methods about the socket, and the parser those that start with `on_`."""

    def __init__(self) -> None:
        self._parser = httptools.HttpResponseParser(self)
        self._outcome: asyncio.Future[Exception | None] | None = None
        self._status = 0
        self._headers: dict[str, str] = {}
        self._body: list[bytes] = []
        self._idle_since = 0.0

    async def exchange(self, request: bytes) -> Response:
        self._status, self._headers, self._body = 0, {}, []
        self._outcome = asyncio.get_running_loop().create_future()
        if self._socket.is_closing():
            self.connection_lost(None)
        else:
            self._socket.write(request)
        if failure := await self._outcome:
            raise failure
        self._idle_since = time.monotonic()
        body = b"".join(self._body)
        try:
            if body and self._headers.get("content-encoding", "").lower() == "gzip":
                body = zlib.decompress(body, wbits=_GZIP)
        except zlib.error as error:
            raise httpx.DecodingError(str(error)) from error
        return Response(self._status, self._headers, body.decode(errors="replace"))

    def is_reusable(self) -> bool:
        return not self._socket.is_closing() and time.monotonic() - self._idle_since < KEEP_ALIVE_SECONDS

    def close(self) -> None:
        self._socket.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._socket = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except (httptools.HttpParserError, httptools.HttpParserUpgrade) as error:
            self._finish(httpx.RemoteProtocolError(f"it is not HTTP ({error})"))
            self.close()

    def connection_lost(self, exc: Exception | None) -> None:
        has_length = "content-length" in self._headers or "transfer-encoding" in self._headers
        ends_body = self._status and not has_length and exc is None
        failure = StaleConnectionError if self._idle_since and not self._status else httpx.ReadError
        self._finish(None if ends_body else failure(str(exc or "it closed the connection")))

    def on_message_begin(self) -> None:
        if self._outcome is None or self._outcome.done():
            # Raising stops the parser, so that this is never taken for the reply to another request.
            raise ValueError("nothing was asked")

    def on_header(self, name: bytes, value: bytes) -> None:
        self._headers[name.decode("latin-1").lower()] = value.decode("latin-1").strip()

    def on_headers_complete(self) -> None:
        self._status = self._parser.get_status_code()

    def on_body(self, body: bytes) -> None:
        self._body.append(body)

    def on_message_complete(self) -> None:
        if self._status < 200:  # Such as 103 Early Hints.
            self._status, self._headers = 0, {}
            return
        self._finish(None)
        # A server may refuse a request before it has read all of it.
        if not self._parser.should_keep_alive() or self._socket.get_write_buffer_size():
            self.close()

    def _finish(self, failure: Exception | None) -> None:
        if self._outcome and not self._outcome.done():
            self._outcome.set_result(failure)
