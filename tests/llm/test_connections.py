import asyncio
import base64
import gzip
import ssl
import zlib

import httpx
import pytest
import trustme
import truststore

from pytest_lmunit.llm.connections import Connections
from pytest_lmunit.llm.faults import Cause, Fault
from pytest_lmunit.model.errors import JudgeError
from tests.support.remote import ask, fact, make_judge, run
from tests.support.server import HangUp, Http, Raw, Say, Server

OK = b"HTTP/1.1 200 OK\r\n"
WHOLE = OK + b"content-length: 5\r\n\r\ncaf\xc3\xa9"
ZIPPED = gzip.compress("café".encode(), mtime=0)
DEFLATED = zlib.compress("café".encode())


@pytest.fixture(params=["plain", "with a password"])
def url(request, server):
    return server.url if request.param == "plain" else server.url.replace("//", "//user:secret@")


def post(url, times=1, headers=None, pause=0):
    connections = Connections(url, headers or {})

    async def work():
        texts = []
        for _ in range(times):
            texts.append((await connections.post(b"{}", 20)).text)
            await asyncio.sleep(pause)
        return texts

    return run(connections, work())


READABLE = {
    "byte by byte": (Raw([bytes([byte]) for byte in WHOLE]), 1),
    "chunked": (Raw([OK + b"Transfer-Encoding: chunked\r\n\r\n4\r\ncaf\xc3\r\n", b"1\r\n\xa9\r\n0\r\n\r\n"]), 1),
    "gzip": (Raw([OK + b"Content-Encoding: gzip\r\nContent-Length: %d\r\n\r\n" % len(ZIPPED), ZIPPED]), 1),
    "deflate": (Raw([OK + b"Content-Encoding: deflate\r\nContent-Length: %d\r\n\r\n" % len(DEFLATED), DEFLATED]), 1),
    "a folded header": (Raw([WHOLE.replace(OK, OK + b"x-note: one\r\n two\r\n")]), 1),
    "after early hints": (Raw([b"HTTP/1.1 103 Early Hints\r\nlink: </a>\r\n\r\n", WHOLE]), 1),
    "ended by closing": (Raw([b"HTTP/1.0 200 OK\r\n\r\ncaf", b"\xc3\xa9"], close=True), 2),
    "connection: close": (Raw([WHOLE.replace(OK, OK + b"Connection: close\r\n")]), 2),
    "closed while idle": (Raw([WHOLE], close=True), 2),
    "a reply to nothing": (Raw([WHOLE, b"HTTP/1.1 408 Timeout\r\ncontent-length: 0\r\n\r\n"], gap=0.1), 2),
}


@pytest.mark.parametrize("name", READABLE)
def test_a_reply_is_read_whole_and_its_connection_kept_only_if_sound(server, url, name):
    reply, connections = READABLE[name]
    server.always(reply)
    assert post(url, times=2, pause=0.3 if connections == 2 else 0) == ["café", "café"]
    assert server.connections == connections


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        OK + b"content-len",
        WHOLE[:-1],
        OK + b"transfer-encoding: chunked\r\n\r\n3\r\ncaf\r\n",
        OK + b"content-encoding: gzip\r\ncontent-length: 3\r\n\r\ncaf",
        b"SSH-2.0-OpenSSH\r\n\r\n",
    ],
)
def test_a_broken_reply_is_a_fault(server, url, sent):
    server.always(Raw([sent], close=True))
    with pytest.raises(Fault) as raised:
        post(url)
    assert (raised.value.cause, raised.value.summary) == (Cause.SERVER, "broke off its reply")


@pytest.mark.parametrize("headers", [{"x-a": "1\r\nx-b: 2"}, {"x-a": "1\n"}, {"x a": "1"}, {"x-a: 1": "2"}])
def test_a_header_cannot_add_another(server, url, headers):
    with pytest.raises(Fault, match="cannot be sent these headers"):
        post(url, headers=headers)
    assert server.requests == []


def test_the_request_is_as_it_was_given(server, url):
    server.always(Http())
    post(f"{url}/a b?c=d", headers={"X-Team": "é"})
    [request] = server.requests
    assert (request.path, request.body, request.headers["x-team"]) == ("/a%20b?c=d", {}, "é")
    assert request.headers["host"] == server.url.removeprefix("http://")
    password = f"Basic {base64.b64encode(b'user:secret').decode()}"
    assert request.headers.get("authorization") == (password if "@" in url else None)


def test_the_environments_proxy_is_used_unless_the_host_is_exempt(server, monkeypatch):
    server.always(Http(body="direct"))
    with Server(lambda request: Http(body=f"proxied {request.path}")) as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        assert post(f"{server.url}/v1") == [f"proxied {server.url}/v1"]
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        assert post(f"{server.url}/v1") == ["direct"]


@pytest.mark.parametrize(
    ("issued_to", "is_trusted", "complaint"),
    [("127.0.0.1", True, None), ("127.0.0.1", False, "CERTIFICATE_VERIFY_FAILED"), ("other.test", True, "mismatch")],
)
@pytest.mark.usefixtures("server")
def test_a_certificate_must_be_trusted_and_name_the_host(tmp_path, monkeypatch, issued_to, is_trusted, complaint):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(issued_to).configure_cert(tls)
    (authority if is_trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "trusted.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "trusted.pem"))
    with Server(lambda request: Http(body="private"), tls=tls) as secure:
        if complaint is None:
            assert (post(secure.url, times=2), secure.connections) == (["private", "private"], 1)
            return
        with pytest.raises(Fault) as raised:
            post(secure.url)
    assert (raised.value.cause, secure.requests) == (Cause.UNREACHABLE, [])
    assert complaint in raised.value.detail


def test_a_header_of_the_users_replaces_ours_in_any_case(server, url):
    server.always(Http())
    post(url, headers={"Accept-Encoding": "identity"})
    assert server.requests[0].headers["accept-encoding"] == "identity"


def test_a_kept_connection_that_was_closed_is_replaced_without_a_back_off(server, monkeypatch):
    monkeypatch.setattr("pytest_lmunit.llm.client.FIRST_BACKOFF", 600)
    monkeypatch.setattr("pytest_lmunit.llm.client.LONGEST_BACKOFF", 600)
    server.script(Say({"score": 4}), HangUp(), Say({"score": 2}))
    judge = make_judge(server.spec("lmunit"))

    async def twice():
        async with asyncio.timeout(20):
            return [(await judge.judge(fact())).score for _ in range(2)]

    assert (run(judge, twice()), server.connections) == ([4, 2], 2)


def test_a_server_may_use_another_charset_and_bare_line_feeds(server):
    server.always(Raw([b"HTTP/1.1 200 OK\ncontent-type: text/plain; charset=latin-1\ncontent-length: 1\n\n\xe9"]))
    connections = Connections(server.url, {})
    assert run(connections, connections.post(b"{}", 20)).text == "é"


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_a_reply_has_a_size_limit_that_counts_after_decompression(server, monkeypatch, encoding):
    monkeypatch.setattr("pytest_lmunit.llm.connections.MAX_REPLY_BYTES", 100_000)
    pack = gzip.compress if encoding == "gzip" else bytes
    server.script(*(Http(200, pack(b"a" * size), {"content-encoding": encoding}) for size in (100_000, 100_001)))
    assert post(server.url) == ["a" * 100_000]
    with pytest.raises(JudgeError, match=r"more than 0\.1 MB, which is the limit"):
        ask(server.spec("lmunit"))
    assert len(server.requests) == 2


@pytest.mark.parametrize("body", [ZIPPED[:-9], ZIPPED * 2])
def test_a_part_of_a_compressed_reply_is_not_taken_for_the_whole(server, body):
    server.always(Http(200, body, {"content-encoding": "gzip"}))
    with pytest.raises(Fault, match="broke off"):
        post(server.url)


@pytest.mark.usefixtures("server")
def test_the_operating_systems_certificates_are_trusted(monkeypatch):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.delenv("SSL_CERT_DIR", raising=False)
    # A test cannot add to the system's store, so the authority joins the context that stands for it.
    system = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    authority.configure_trust(system)
    with Server(lambda request: Http(body="private"), tls=tls) as secure:
        with pytest.raises(Fault, match="cannot be reached"):
            post(secure.url)
        monkeypatch.setattr(truststore, "SSLContext", lambda protocol: system)
        assert post(secure.url) == ["private"]


def test_only_our_own_urls_are_logged_without_their_password_and_query(server, caplog):
    server.always(Http())
    with caplog.at_level("DEBUG"):
        post(server.url.replace("//", "//me:hunter2@") + "/ask?key=swordfish")
        httpx.post(f"{server.url}/other?page=2", json={})
    assert (f"POST {server.url}/ask " in caplog.text, "/other?page=2" in caplog.text) == (True, True)
    assert ("hunter2" in caplog.text, "swordfish" in caplog.text) == (False, False)
