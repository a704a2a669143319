import pytest

from pytest_lmunit.llm.chat import ChatRequest
from pytest_lmunit.llm.providers import OpenAIChat
from pytest_lmunit.model.errors import JudgeError
from pytest_lmunit.model.services import JudgeSpec, Tokens
from tests.support.remote import CHAT_JUDGES, ask, ask_many, fact, make_judge
from tests.support.server import Http, Say, error, healthy

OLD_LIMIT = "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."


def refusing(complaints):
    def respond(request):
        return next((reply for name, reply in complaints.items() if name in request.body), None) or healthy(request)

    return respond


@pytest.mark.parametrize(
    ("use", "field", "reply"),
    [
        ("openai:m", "temperature", error(400, "Only the default (1) value is supported.", param="temperature")),
        ("openai:m", "logprobs", error(400, "Invalid value.", param="top_logprobs")),
        ("openai:m", "logprobs", error(403, "You are not allowed to request logprobs from this model")),
        ("openai:m", "logprobs", Http(400, [{"error": {"message": 'Unknown name "logprobs": Cannot find field.'}}])),
        ("openai:m", "logprobs", Http(422, {"detail": [{"loc": ["body", "logprobs"], "msg": "Extra inputs"}]})),
        ("openai:m", "max_tokens", error(400, OLD_LIMIT)),
        ("openai:m", "response_format", error(400, "This response_format type is unavailable now")),
        ("anthropic:m", "temperature", error(400, "`temperature` is not supported.")),
        ("anthropic:m", "output_config", error(400, "This model does not support output format.")),
    ],
)
def test_a_refused_field_is_dropped_once_for_the_run(server, use, field, reply):
    server.respond = refusing({field: reply})
    judge = make_judge(server.spec(use, concurrency=1, temperature=0))
    assert [judgment.score for judgment in ask_many(judge, [fact()] * 3)] == [5] * 3
    assert [field in request.body for request in server.requests] == [True, False, False, False]
    assert judge.meter.dropped == {field}


def test_a_reasoning_model_that_refuses_three_fields_under_load(server):
    complaints = {"max_tokens": OLD_LIMIT, "temperature": "No temperature", "logprobs": "No logprobs"}
    server.respond = refusing({name: error(400, words) for name, words in complaints.items()})
    judge = make_judge(server.spec("openai:m"))
    assert {(found.score, found.mode) for found in ask_many(judge, [fact()] * 30)} == {(5, "written")}
    assert judge.meter.dropped == set(complaints)
    assert server.requests[-1].body.keys() == {"model", "messages", "max_completion_tokens", "response_format"}


@pytest.mark.parametrize("extra_body", [{}, {"temperature": 0.5}])
def test_a_complaint_that_dropping_does_not_cure_is_an_error(server, extra_body):
    server.always(error(400, "Bad temperature"))
    with pytest.raises(JudgeError, match="answered 400: Bad temperature"):
        ask(server.spec("openai:m", extra_body=extra_body))
    assert ["temperature" in request.body for request in server.requests] == ([True] if extra_body else [True, False])


@pytest.mark.parametrize(
    ("use", "reply", "cause"),
    [
        ("openai:m", Say('{"score": 4}', "length"), "cut off by the token limit"),
        ("openai:m", Say(None, "length"), "cut off by the token limit"),
        ("openai:m", Say(None, "content_filter"), "was filtered"),
        ("openai:m", Http(200, {"choices": [{"message": {"content": None, "refusal": "No."}}]}), "refused.*No"),
        ("openai:m", Say(" "), "is empty"),
        ("anthropic:m", Say('{"score": 4}', "max_tokens"), "cut off by the token limit"),
        ("anthropic:m", Say("No.", "refusal"), "refused"),
        ("anthropic:m", Say('{"score": 4}', "schema_enforcement_failed"), "was malformed"),
        ("anthropic:m", Say(""), "is empty"),
    ],
)
def test_an_unfinished_reply_is_asked_again_and_then_named(server, use, reply, cause):
    server.always(reply)
    with pytest.raises(JudgeError, match=rf"\(5 tries\): .*{cause}"):
        ask(server.spec(use))
    assert len(server.requests) == 5


def test_a_cut_off_reply_gets_more_room_unless_the_suite_sets_the_limit(server):
    for keys, limits in [({}, [2048, 4096, 8192, 8192]), ({"max_tokens": 50}, [50] * 4)]:
        server.script(*[Say(None, "length")] * 3)
        ask(server.spec("openai:m", **keys))
        assert [request.body["max_tokens"] for request in server.requests[-4:]] == limits


@pytest.mark.parametrize("use", CHAT_JUDGES)
def test_tokens_are_counted_for_unusable_replies_too(server, use):
    server.script(Say("Hmm."))
    judge = make_judge(server.spec(use))
    ask(judge)
    assert judge.meter.tokens == Tokens(input=200, cached_input=80, output=40)
    assert server.requests[1].prompt.startswith(server.requests[0].prompt + "\n\nReply with the JSON object alone")


def test_the_openai_request(server):
    ask(server.spec("openai:org/m:7b", extra_body={"reasoning_effort": "none", "temperature": None}))
    body = server.requests[0].body
    schema = body.pop("response_format")["json_schema"]
    assert [message["role"] for message in body.pop("messages")] == ["system", "user"]
    expected = {"max_tokens": 2048, "logprobs": True, "top_logprobs": 5, "reasoning_effort": "none"}
    assert body == {"model": "org/m:7b", **expected}
    assert (schema["strict"], schema["schema"]["additionalProperties"]) == (True, False)
    assert schema["schema"]["required"] == ["evidence", "rationale", "finding", "score"]


def test_the_anthropic_request(server):
    ask(server.spec("anthropic:m", extra_body={"output_config": {"effort": "low"}}))
    [request] = server.requests
    assert request.headers["anthropic-version"] == "2026-10-21"
    assert request.body.keys() == {"model", "max_tokens", "system", "messages", "output_config"}
    assert [message["role"] for message in request.body["messages"]] == ["user"]
    assert request.body["output_config"]["effort"] == "low"
    assert request.body["output_config"]["format"]["schema"]["properties"]["score"]["enum"] == [1, 2, 3, 4, 5]


def test_a_long_shared_text_is_cached_by_one_request_for_the_rest(server):
    server.latency = 0.1
    ask_many(make_judge(server.spec("anthropic:m")), [fact(f"Fact {n}", "word " * 1000) for n in range(3)])
    first, *rest = server.requests
    shared, task = first.body["messages"][0]["content"]
    assert (shared["cache_control"], "cache_control" in task) == ({"type": "ephemeral"}, False)
    assert all(later.body["messages"][0]["content"][0] == shared for later in rest)
    assert all(later.time >= first.time + 0.1 for later in rest)


def test_openais_cache_breakpoint_follows_the_shared_text(server):
    model = OpenAIChat(JudgeSpec.model_validate(server.spec("openai:m")))
    request = ChatRequest([{"role": "user", "content": "shared, own"}], cached_length=6)
    assert model.write(request)["messages"][0]["content"] == [
        {"type": "text", "text": "shared", "prompt_cache_breakpoint": {"mode": "explicit"}},
        {"type": "text", "text": ", own"},
    ]
    model.meter.dropped.add("prompt_cache_options")
    assert model.write(request) == {"model": "m", "messages": request.messages}


@pytest.mark.parametrize("use", ["openai", "anthropic:", "lmunit-open"])
def test_no_model_is_a_default(server, use):
    with pytest.raises(JudgeError, match="needs a model"):
        make_judge(use)


def test_a_cut_off_that_is_reported_as_a_400_gets_more_room_too(server):
    words = "Could not finish the message because max_tokens or model output limit was reached."
    server.script(*[error(400, f"{words} Please try again with higher max_tokens.")] * 2)
    judge = make_judge(server.spec("openai:m"))
    assert ask(judge).score == 5
    assert [request.body["max_tokens"] for request in server.requests] == [2048, 4096, 8192]
    assert judge.meter.dropped == set()


@pytest.mark.parametrize(
    "words",
    [
        "This model's maximum context length is 2048 tokens. However, you requested 3348 tokens "
        "(1300 in the messages, 2048 in the completion).",
        "'max_tokens' or 'max_completion_tokens' is too large: 2048. This model's maximum context length is 2048",
        "This model's maximum context length is 2048 tokens. However, you requested 2048 output tokens and your "
        "prompt contains at least 1 input tokens",
        "max_tokens is too large: 2048. This model supports at most 700 completion tokens",
    ],
)
def test_a_limit_that_overflows_the_context_is_lowered(server, words):
    server.respond = lambda request: error(400, words) if request.body["max_tokens"] > 748 else healthy(request)
    judge = make_judge(server.spec("openai:m"))
    assert ask(judge).score == 5
    assert ([request.body["max_tokens"] for request in server.requests], judge.meter.dropped) == (
        [2048, 1024, 512],
        set(),
    )
    server.always(error(400, words))
    with pytest.raises(JudgeError, match="the input is too long"):
        ask(server.spec("openai:m"))
    assert server.requests[-1].body["max_tokens"] == 128


def test_the_cause_that_a_gateway_passes_on_is_acted_on(server):
    raw = '{"error": {"message": "logprobs is not supported"}}'
    server.respond = refusing({"logprobs": error(400, "Provider returned error", metadata={"raw": raw})})
    assert ask(server.spec("openai:m")).mode == "written"
    server.always(error(400, "Provider returned error", metadata={"raw": "The model is retired"}))
    with pytest.raises(JudgeError, match="Provider returned error: The model is retired"):
        ask(server.spec("openai:m"))
