import pytest

from pytest_lmunit.model.answer import Passage, Step
from pytest_lmunit.model.errors import TargetError
from pytest_lmunit.model.services import TargetSpec, Tokens
from pytest_lmunit.targets.chat import ChatTarget
from pytest_lmunit.targets.protocol import Prompt
from tests.support.remote import CHAT_JUDGES, run
from tests.support.server import Http, Say, error


def answer(server, *replies, use="openai:m", query="Hi?", context=(), **keys):
    server.script(*replies)
    target = ChatTarget(TargetSpec(**server.spec(use, **keys)))
    return run(target, target.answer(Prompt(query, context, {})))


@pytest.mark.parametrize("use", CHAT_JUDGES)
def test_the_answer_has_its_usage_and_none_of_its_thinking(server, use):
    found = answer(server, Say("<think>Hm.</think>\nHello."), use=use)
    assert (found.response, found.steps, found.usage) == ("Hello.", None, Tokens(input=100, cached_input=40, output=20))


def test_nothing_is_sent_that_the_suite_did_not_set(server):
    answer(server)
    assert server.requests[0].body == {"model": "m", "messages": [{"role": "user", "content": "Hi?"}]}


def test_the_system_prompt_and_the_context_come_before_the_conversation(server):
    turns = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hi?"}]
    context = (Passage(text="One."), Passage(id="faq", text="Two."))
    for use in CHAT_JUDGES:
        answer(server, use=use, query=turns, context=context, system="You sell {things}.")
    openai, anthropic = (request.body for request in server.requests)
    system = "You sell {things}.\n\nContext:\n\n[1] One.\n\n[faq] Two."
    assert openai["messages"] == [{"role": "system", "content": system}, *turns]
    assert (anthropic["system"], anthropic["messages"]) == (f"{system}\n\nBe brief.", turns[1:])


def test_tool_calls_become_steps(server):
    assert answer(server, extra_body={"tools": [{"name": "find"}]}).steps == ()
    calls = [{"function": {"name": "find", "arguments": arguments}} for arguments in ('{"id": 1}', '{"id": ')]
    openai = answer(server, Http(200, {"choices": [{"message": {"content": None, "tool_calls": calls}}]}))
    assert openai.steps == (Step(tool="find", args={"id": 1}), Step(tool="find", args='{"id": '))
    block = {"type": "tool_use", "name": "find", "input": {"id": 1}}
    assert answer(server, Http(200, {"content": [block]}), use="anthropic:m").steps == openai.steps[:1]


@pytest.mark.parametrize(
    ("reply", "response"),
    [
        (Http(200, {"choices": [{"message": {"content": None, "refusal": "I cannot."}}]}), "I cannot."),
        (Say("It is thir", "length"), "It is thir"),
        (Say(""), ""),
    ],
)
def test_a_poor_answer_is_still_the_answer(server, reply, response):
    assert answer(server, reply).response == response
    assert len(server.requests) == 1


def test_a_limit_spent_on_thinking_is_an_error(server):
    with pytest.raises(TargetError, match="raise `max_tokens`"):
        answer(server, Say("<think>Well", "length"))


def test_a_refused_setting_is_an_error_but_the_limit_may_change_its_name(server):
    with pytest.raises(TargetError, match="No temperature"):
        answer(server, error(400, "No temperature"), temperature=0.5)
    answer(server, error(400, "Use max_completion_tokens, not max_tokens"), error(500), max_tokens=9)
    assert server.requests[-1].body["max_completion_tokens"] == 9


def test_a_missing_model_or_key(server):
    with pytest.raises(TargetError, match="needs a model"):
        answer(server, use="openai")
    with pytest.raises(TargetError, match="set BOT_KEY"):
        answer(server, api_key_env="BOT_KEY")
