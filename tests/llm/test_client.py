import asyncio
import random
import socket
import time
from email.utils import formatdate

import pytest

from pytest_lmunit.model.errors import JudgeError, JudgeStoppedError
from tests.support.remote import ALL_JUDGES, ask, ask_many, fact, make_judge, run
from tests.support.server import HangUp, Http, Say, error, healthy

FAULTS = {
    "429": (0.2, error(429, "Slow down", code="rate_limit_exceeded")),
    "500": (0.1, error(500, "Oops")),
    "prose": (0.1, Say("I think that it is rather good.")),
    "nothing": (0.1, Say("")),
    "hang-up": (0.1, HangUp()),
}


@pytest.mark.parametrize("use", ["openai:m", "anthropic:m", "lmunit"])
@pytest.mark.parametrize("name", FAULTS)
def test_no_judgment_of_a_hundred_is_lost(server, use, name):
    share, fault = FAULTS[name]
    # Seeded for each unit test, so that the faults do not depend on the order in which requests arrive.
    chances = {}

    def respond(request):
        chance = chances.setdefault(request.unit_test, random.Random(request.unit_test))
        return fault if chance.random() < share else healthy(request)

    server.respond = respond
    judge = make_judge(server.spec(use))
    judgments = ask_many(judge, [fact(f"Fact {n} ={n % 5 + 1}") for n in range(100)])
    assert [judgment.score for judgment in judgments] == [n % 5 + 1 for n in range(100)]
    assert judge.meter.retries == len(server.requests) - 100 > 0


def test_a_server_that_takes_two_at_a_time_serves_sixty_four(server):
    busy_until = []

    def respond(request):
        busy_until[:] = [end for end in busy_until if end > request.time]
        if len(busy_until) >= 2:
            return error(429)
        busy_until.append(request.time + 0.01)
        return Say({"score": 4}, delay=0.01)

    server.respond = respond
    judgments = ask_many(make_judge(server.spec("lmunit", concurrency=64)), [fact()] * 100)
    assert [judgment.score for judgment in judgments] == [4] * 100


@pytest.mark.parametrize("headers", [{"retry-after": "0.3"}, {"retry-after-ms": "300", "retry-after": "9999"}])
def test_retry_after_holds_back_every_request(server, headers):
    server.script(error(429, headers=headers))
    judge = make_judge(server.spec("openai:m"))

    async def two():
        first = asyncio.create_task(judge.judge(fact("first")))
        while not server.requests:
            await asyncio.sleep(0.005)
        await asyncio.sleep(0.15)
        await asyncio.gather(first, judge.judge(fact("second")))

    run(judge, two())
    limited, *later = server.requests
    assert len(later) == 2
    assert all(request.time - limited.time >= 0.29 for request in later)


def test_a_rate_limit_halves_the_requests_under_way(server):
    server.latency = 0.2
    server.script(*[error(429, headers={"retry-after": "0.1"})] * 16)
    ask_many(make_judge(server.spec("lmunit", concurrency=16)), [fact()] * 16)
    again = server.requests[16:]
    assert 1 <= sum(request.time < again[0].time + 0.2 for request in again) <= 8


@pytest.mark.parametrize("wait", ["soon", "nan", "-5", "", "Mon, 01 Jan 99999999999 00:00:00 GMT"])
def test_a_senseless_retry_after_is_ignored(server, wait):
    server.script(error(429, headers={"retry-after": wait}))
    assert ask(server.spec("lmunit")).score == 5


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (error(401, "Incorrect API key"), "401: Incorrect API key"),
        (Http(400, [{"error": {"message": "API key not valid."}}]), "API key not valid"),
        (error(429, "Check your plan", type="insufficient_quota"), "quota is spent"),
        (error(429, "No", type="billing_not_active"), "quota is spent"),
        (error(429, "No", code="project_spend_limit_exceeded"), "quota is spent"),
        (error(429, "No", details={"error_code": "enforced_spend_limit_reached"}), "quota is spent"),
        (error(400, "Your credit balance is too low"), "quota is spent"),
        (error(429, headers={"retry-after": "86400"}), "a wait of 86,400 seconds"),
        (error(429, headers={"retry-after": formatdate(time.time() + 86400, usegmt=True)}), "asks for a wait"),
        (error(402, "Insufficient credits"), "quota is spent"),
        (Http(200, {"error": {"code": 402, "message": "Insufficient credits"}}), "quota is spent"),
        (error(429, "Rate limit exceeded: free-models-per-day."), "quota is spent"),
        (error(429, "Rate limit reached on tokens per day (TPD): Limit 100000"), "quota is spent"),
        (Http(429, [{"error": {"details": [{"quotaId": "GenerateRequestsPerDayPerProject"}]}}]), "quota is spent"),
        (error(404, "The model `m` does not exist"), "does not exist"),
    ],
)
def test_what_would_fail_every_request_stops_them_all(server, reply, words):
    server.always(reply)
    errors = ask_many(make_judge(server.spec("openai:m", concurrency=1)), [fact()] * 20)
    assert len(server.requests) == 1
    assert {type(found) for found in errors} == {JudgeStoppedError}
    [message] = set(map(str, errors))
    assert words in message


def test_a_stop_wakes_the_requests_that_are_waiting(server):
    server.script(error(429, headers={"retry-after": "100"}, type="x"), Http(401, delay=0.05))
    judge = make_judge(server.spec("lmunit"))

    async def both():
        asked = asyncio.gather(judge.judge(fact()), judge.judge(fact()), return_exceptions=True)
        return await asyncio.wait_for(asked, 20)

    assert [type(found) for found in run(judge, both())] == [JudgeStoppedError] * 2
    assert len(server.requests) == 2


def test_a_403_after_successes_is_about_that_request(server):
    server.script(Say({"score": 2}), error(403, "Blocked by the firewall"))
    first, blocked, last = ask_many(make_judge(server.spec("lmunit", concurrency=1)), [fact()] * 3)
    assert (first.score, type(blocked), last.score) == (2, JudgeError, 5)


def test_an_error_that_echoes_the_request_is_not_taken_for_a_spent_quota(server):
    server.always(Http(422, {"detail": [{"msg": "Bad", "input": "Is my credit balance insufficient_quota?"}]}))
    with pytest.raises(JudgeError, match="answered 422: Bad"):
        ask(server.spec("lmunit"))


def test_a_server_that_is_down_is_given_up_on(server):
    server.always(error(500, "Down"))
    errors = ask_many(make_judge(server.spec("lmunit", concurrency=1, max_retries=1)), [fact()] * 20)
    assert "answered 500 (2 tries): Down" in str(errors[0])
    assert [type(found) for found in errors] == [JudgeError] * 4 + [JudgeStoppedError] * 16
    assert len(server.requests) == 10


def test_a_closed_port_stops_the_judge(server):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(JudgeStoppedError, match=r"cannot be reached \(3 tries\)"):
            ask({"use": "openai:m", "base_url": f"http://127.0.0.1:{ours.getsockname()[1]}"})


def test_a_slow_reply_times_out(server):
    server.always(Say("late", delay=30))
    with pytest.raises(JudgeError, match=r"`timeout` of 0.05 seconds \(3 tries\)"):
        ask(server.spec("openai:m", timeout=0.05))


def test_the_server_may_overrule_whether_to_retry(server):
    server.script(error(400, headers={"x-should-retry": "true"}), error(500, "Final", {"x-should-retry": "false"}))
    with pytest.raises(JudgeError, match="Final"):
        ask(server.spec("lmunit"))
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    "reply",
    [
        error(400, "This model's maximum context length is 8192 tokens. Lower max_tokens."),
        error(400, "request (7000 tokens) exceeds the available context size (2048 tokens), try increasing it"),
        error(400, "prompt is too long: 250000 tokens > 200000 maximum"),
        error(429, "Request too large for m on tokens per min (TPM): Limit 30000, Requested 50000."),
        Http(413, "<html>Nope</html>"),
    ],
)
def test_input_that_is_too_long_is_an_error_that_says_so(server, reply):
    server.always(reply)
    judge = make_judge(server.spec("openai:m"))
    with pytest.raises(JudgeError, match="the input is too long") as raised:
        ask(judge)
    assert (raised.type, len(server.requests), judge.meter.dropped) == (JudgeError, 1, set())


@pytest.mark.parametrize("use", ALL_JUDGES)
@pytest.mark.parametrize(
    "body",
    [
        "",
        "<html>Sign in</html>",
        "[" * 5000,
        [],
        {},
        {"choices": []},
        {"choices": [1], "content": 1},
        {"error": "Busy"},
    ],
    ids=lambda body: str(body)[:16],
)
def test_a_body_of_another_shape_is_never_a_score(server, use, body):
    server.always(Http(200, body))
    with pytest.raises(JudgeError, match=r"no usable reply .* \(2 tries\)"):
        ask(server.spec(use, max_retries=1))


def test_cancelling_does_not_wait_for_the_reply(server):
    server.script(Say("late", delay=600))
    judge = make_judge(server.spec("lmunit"))

    async def cancel_then_ask():
        task = asyncio.create_task(judge.judge(fact()))
        while not server.requests:
            await asyncio.sleep(0.005)
        task.cancel()
        await asyncio.wait([task], timeout=20)
        return task.cancelled(), (await judge.judge(fact())).score

    assert run(judge, cancel_then_ask()) == (True, 5)


def test_connections_are_kept_and_carry_no_cookies(server):
    server.always(Http(200, {"score": 5}, {"set-cookie": "session=1"}, delay=0.01))
    ask_many(make_judge(server.spec("lmunit", concurrency=4)), [fact()] * 40)
    assert server.connections < 10
    assert not any("cookie" in request.headers for request in server.requests)


LIMITED = {"code": 429, "message": "Provider returned error", "metadata": {"headers": {"Retry-After": "0.2"}}}


@pytest.mark.parametrize(
    "reply",
    [
        Http(200, {"error": LIMITED}),
        Http(200, {"choices": [{"finish_reason": "error", "message": {"content": '{"score": 1}'}, "error": LIMITED}]}),
        Http(200, {"error": {"code": 502, "message": "Upstream error"}}),
        error(402, "Too many requests in flight", {"retry-after": "0.2"}),
        error(429, "Rate limit reached on tokens per day (TPD)", {"retry-after": "0.2"}),
    ],
)
def test_a_passing_fault_is_waited_out_whatever_its_status(server, monkeypatch, reply):
    monkeypatch.setattr("pytest_lmunit.llm.client.FIRST_BACKOFF", 0.3 if "Upstream" in str(reply) else 0.002)
    server.script(reply)
    assert ask(server.spec("openai:m")).score == 5
    first, second = server.requests
    assert (second.time - first.time >= 0.19, second.body) == (True, first.body)


def test_a_rate_limit_that_never_lifts_stops_the_judge_after_one_requests_patience(server):
    server.always(error(429, "Resource has been exhausted"))
    errors = ask_many(make_judge(server.spec("openai:m")), [fact()] * 48)
    assert {type(found) for found in errors} == {JudgeStoppedError}
    assert len(server.requests) <= 16 + 8 + 4 + 2 + 6


def test_one_request_that_is_always_limited_does_not_stop_the_judge(server):
    server.respond = lambda request: error(429) if request.unit_test == "huge" else healthy(request)
    lost, judged = ask_many(make_judge(server.spec("openai:m", concurrency=1)), [fact("huge"), fact()])
    assert (type(lost), judged.score) == (JudgeError, 5)


def test_a_server_that_queues_requests_and_takes_one_at_a_time_loses_none(server):
    free_at = 0

    def respond(request):
        # It also works through the requests that were given up on.
        nonlocal free_at
        free_at = max(free_at, request.time) + 0.1
        return Say({"score": 4}, delay=free_at - request.time)

    server.respond = respond
    judgments = ask_many(make_judge(server.spec("openai:m", timeout=0.55)), [fact()] * 48)
    assert [judgment.score for judgment in judgments] == [4] * 48


def test_a_server_that_never_answers_is_given_up_on_after_three_timeouts(server):
    server.always(Say("late", delay=30))
    errors = ask_many(make_judge(server.spec("openai:m", timeout=0.2)), [fact()] * 48)
    assert {type(found) for found in errors} == {JudgeStoppedError}
    assert len(server.requests) <= 16 + 2
