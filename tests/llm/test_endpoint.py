import subprocess
import sys

import pytest
from pydantic import ValidationError

from pytest_lmunit.model.errors import JudgeError, JudgeStoppedError, JudgeUnavailableError
from pytest_lmunit.model.services import JudgeSpec, public_url
from tests.support.remote import ALL_JUDGES, KEY, ask, fact, make_judge
from tests.support.server import Http, Say, Server, error

PROVIDERS = [
    ("openai:m", "OPENAI_BASE_URL", "OPENAI_API_KEY", "authorization", f"Bearer {KEY}"),
    ("lmunit-open:m", "OPENAI_BASE_URL", "OPENAI_API_KEY", "authorization", f"Bearer {KEY}"),
    ("anthropic:m", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY", "x-api-key", KEY),
    ("lmunit", "CONTEXTUAL_AI_BASE_URL", "CONTEXTUAL_API_KEY", "authorization", f"Bearer {KEY}"),
]


@pytest.mark.parametrize(
    ("use", "address", "variable"),
    [
        ("openai:m", "https://api.openai.com/v1/chat/completions", "OPENAI_API_KEY"),
        ("anthropic:m", "https://api.anthropic.com/v1/messages", "ANTHROPIC_API_KEY"),
        ("lmunit", "https://api.contextual.ai/v1/lmunit", "CONTEXTUAL_API_KEY"),
        ("lmunit-open:m", None, "OPENAI_BASE_URL"),
    ],
)
def test_a_judge_has_an_identity_without_a_key_but_admits_nothing(server, use, address, variable):
    judge = make_judge(use)
    assert (judge.identity.name, judge.identity.endpoint) == (use, address)
    with pytest.raises(JudgeUnavailableError, match=variable):
        judge.admit(fact())


@pytest.mark.parametrize(("use", "url_variable", "key_variable", "header", "value"), PROVIDERS)
def test_the_environments_key_goes_only_where_it_is_meant_to(
    server, monkeypatch, use, url_variable, key_variable, header, value
):
    monkeypatch.setenv(url_variable, f"{server.url}/v1")
    monkeypatch.setenv(key_variable, f"{KEY}\n")
    monkeypatch.setenv("OPENAI_ORG_ID", "org-1")
    for spec in (use, server.spec(use), server.spec(use, api_key_env=key_variable)):
        ask(spec)
    assert [request.headers.get(header) for request in server.requests] == [value, None, value]
    assert KEY not in str(server.requests[1])
    assert [request.headers.get("openai-organization") for request in server.requests[1:]] == [None, None]


def test_a_self_hosted_server_is_tried_without_a_key(server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
    assert ask("openai:m").score == 5
    server.always(error(401))
    with pytest.raises(JudgeUnavailableError, match="No key was sent: set OPENAI_API_KEY"):
        ask("openai:m")
    with pytest.raises(JudgeStoppedError, match=r"No key was sent: .*`api_key_env`"):
        ask(server.spec("openai:m"))


def test_a_key_does_not_follow_a_redirect(server, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    with Server() as elsewhere:
        server.always(Http(307, headers={"location": f"{elsewhere.url}/v1/messages"}))
        with pytest.raises(JudgeStoppedError, match="a redirect"):
            ask(server.spec("anthropic:m", api_key_env="MY_KEY"))
        assert elsewhere.requests == []


@pytest.mark.parametrize(
    "reply",
    [
        error(401, f"Incorrect API key provided: {KEY}."),
        error(401, "Incorrect API key provided: sk-test-0123******fXYZ."),
        Http(400, "x" * 290 + KEY),
        Http(500, {"echo": {"authorization": f"Bearer {KEY}"}}),
        Http(200, f"<p>{KEY}</p>"),
        Say(f"Your key is {KEY}"),
    ],
)
def test_a_key_that_the_server_repeats_is_hidden(server, monkeypatch, reply):
    monkeypatch.setenv("MY_KEY", KEY)
    server.always(reply)
    with pytest.raises(JudgeError) as raised:
        ask(server.spec("openai:m", api_key_env="MY_KEY", max_retries=0))
    assert "[hidden]" in str(raised.value)
    assert "sk-test" not in str(raised.value)


def test_a_key_is_hidden_in_a_judgment_but_a_placeholder_is_not(server, monkeypatch):
    server.always(Say({"rationale": f"EMPTY {KEY}", "score": 1}))
    monkeypatch.setenv("MY_KEY", KEY)
    assert ask(server.spec("openai:m", api_key_env="MY_KEY")).rationale == "EMPTY [hidden]"
    monkeypatch.setenv("MY_KEY", "EMPTY")
    assert ask(server.spec("openai:m", api_key_env="MY_KEY")).rationale.startswith("EMPTY")


@pytest.mark.parametrize("key", [f"{KEY}\nX: y", f"{KEY}é"])
def test_a_damaged_key_is_refused_without_being_shown(server, monkeypatch, key):
    monkeypatch.setenv("MY_KEY", key)
    with pytest.raises(JudgeError, match="MY_KEY holds") as raised:
        ask(server.spec("openai:m", api_key_env="MY_KEY"))
    assert KEY not in str(raised.value)


def test_credentials_in_a_url_are_sent_but_never_shown(server):
    judge = make_judge({"use": "lmunit", "base_url": server.url.replace("//", "//me:hunter2@") + f"/v1?key={KEY}"})
    server.always(error(400, f"No user with hunter2 and {KEY}"))
    with pytest.raises(JudgeError) as raised:
        ask(judge)
    assert str(raised.value) == f"{server.url}/v1/lmunit answered 400: No user with [hidden] and [hidden]"
    assert judge.identity.endpoint == f"{server.url}/v1/lmunit"
    assert server.requests[0].path == f"/v1/lmunit?key={KEY}"
    assert server.requests[0].headers["authorization"].startswith("Basic ")


@pytest.mark.parametrize(
    ("use", "base", "path"),
    [
        ("openai:m", "/v1/", "/v1/chat/completions"),
        ("openai:m", "/v1/chat/completions", "/v1/chat/completions"),
        ("openai:m", "/v1beta/openai/", "/v1beta/openai/chat/completions"),
        ("anthropic:m", "", "/v1/messages"),
        ("anthropic:m", "/v1", "/v1/messages"),
        ("anthropic:m", "/v", "/v/v1/messages"),
        ("lmunit", "/lm", "/lm/lmunit"),
    ],
)
def test_a_base_url_may_be_written_in_several_ways(server, use, base, path):
    ask({"use": use, "base_url": server.url + base})
    assert server.requests[0].path == path


@pytest.mark.parametrize("base", ["", "/openai", "/openai/deployments/grader"])
def test_classic_azure(server, monkeypatch, base):
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", server.url + base)
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_API_KEY", "another")
    ask({"use": "openai:grader", "api_version": "2024-10-21"})
    [request] = server.requests
    assert request.path == "/openai/deployments/grader/chat/completions?api-version=2024-10-21"
    assert (request.headers["api-key"], request.headers.get("authorization")) == (KEY, None)


@pytest.mark.parametrize("url", ["localhost:8000", "ftp://host", "http://", "http://host:port", "http://[::1"])
def test_a_bad_url_is_refused_before_any_request(server, monkeypatch, url):
    with pytest.raises(ValidationError, match="must be a URL"):
        JudgeSpec(use="openai:m", base_url=url)
    monkeypatch.setenv("OPENAI_BASE_URL", url)
    with pytest.raises(JudgeError, match="OPENAI_BASE_URL must be a URL"):
        make_judge("openai:m")


@pytest.mark.parametrize("name", [KEY, "$MY_KEY", "gsk_4eC39HqLyjWDarjtT1zdp7dc", ""])
def test_api_key_env_takes_a_name_and_not_a_key(name):
    with pytest.raises(ValidationError, match="never the key itself"):
        JudgeSpec(use="openai:m", api_key_env=name)


def test_a_judge_that_is_never_asked_does_not_import_httpx():
    code = (
        "import asyncio, sys; from pytest_lmunit.judges import JudgeSpec, built_in_judge\n"
        f"for use in {ALL_JUDGES}: asyncio.run(built_in_judge(JudgeSpec(use=use), None).aclose())\n"
        "print('httpx' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"


@pytest.mark.parametrize("status", [200, 401])
@pytest.mark.parametrize("slash", ["\\/", "\\\\\\/", "\\u002F", "%2F", "&#x2F;", "&#47;"])
def test_a_key_is_hidden_however_its_punctuation_is_escaped(server, monkeypatch, status, slash):
    monkeypatch.setenv("MY_KEY", "abcd/efgh/0123456789")
    server.always(Http(status, f"No such key: abcd{slash}efgh{slash}0123456789."))
    with pytest.raises(JudgeError, match=r"No such key: \[hidden\]"):
        ask(server.spec("openai:m", api_key_env="MY_KEY", max_retries=0))


@pytest.mark.parametrize("login", ["http://me:hunter2", "http://me:hunter2/x", "gopher://me:hunter2", "me:hunter2#x"])
def test_a_proxys_password_is_never_shown(server, monkeypatch, login):
    with Server(lambda request: Http(407, f"hunter2 is wrong: {request.headers['proxy-authorization']}")) as proxy:
        monkeypatch.setenv("HTTP_PROXY", f"{login}@{proxy.url.removeprefix('http://')}")
        with pytest.raises(JudgeError, match=r"proxy|407") as raised:
            ask(server.spec("openai:m"))
    assert ("hunter2" in str(raised.value), "bWU6aHVudGVyMg" in str(raised.value)) == (False, False)


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("https://me:hunter2/x@host/ask?key=1", "https://host/ask"),
        ("https://host:8000/run/@cf/model", "https://host:8000/run/@cf/model"),
        ("https://me:hunter2@host/run/@cf", "https://host/run/@cf"),
    ],
)
def test_even_a_broken_url_is_shown_without_its_password(url, shown):
    assert public_url(url) == shown
