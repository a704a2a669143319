"""Asking a remote judge from a test, without the engine."""

import asyncio

from pytest_lmunit.judges import built_in_judge
from pytest_lmunit.model.errors import JudgeError
from pytest_lmunit.model.judgment import JudgeRequest
from pytest_lmunit.model.services import JudgeSpec

CHAT_JUDGES = ["openai:m", "anthropic:m"]
ALL_JUDGES = [*CHAT_JUDGES, "lmunit", "lmunit-open:m"]
KEY = "sk-test-0123456789abcdefXYZ"


def make_judge(spec):
    return built_in_judge(JudgeSpec.model_validate(spec), lambda *_: None)


def fact(test="The window is 30 days.", response="You have 30 days to ask for a refund.", **fields):
    return JudgeRequest("fact", "How long is the refund window?", response, test, **fields)


def run(owner, work):
    """Await `work`, then close the judge or target on the same loop."""

    async def main():
        try:
            return await work
        finally:
            await owner.aclose()

    return asyncio.run(main())


def ask(judge, request=None):
    judge = make_judge(judge) if isinstance(judge, str | dict) else judge
    return run(judge, judge.judge(request or fact()))


def ask_many(judge, requests):
    """Each request's judgment or error, asked within the judge's concurrency as the engine would."""

    async def main():
        slots = asyncio.Semaphore(judge.concurrency)

        async def one(request):
            async with slots:
                try:
                    return await judge.judge(request)
                except JudgeError as error:
                    return error

        return await asyncio.gather(*map(one, requests))

    return run(judge, main())
