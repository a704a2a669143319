"""What a conversation of 200 turns costs beside one of 20: `python -m benchmarks.conversations`."""

import time
import tracemalloc

from pytest_lmunit import evaluate
from tests.support.scripted import ScriptedJudge

REPLY = "Your order is on its way. " * 10


class CountingJudge(ScriptedJudge):
    calls = characters = 0

    async def judge(self, request):
        self.calls += 1
        self.characters += len(request.query) + len(request.response)
        return await super().judge(request)


def run(length, test):
    judge = CountingJudge()
    turns = [{"query": f"Where is order {number:04}?", "tests": [test]} for number in range(length)]
    started = time.process_time()
    result = evaluate(turns=turns, judge=judge, target=lambda query: REPLY)
    seconds = time.process_time() - started
    assert result.passed
    return {
        "CPU seconds": seconds,
        "judge calls": judge.calls,
        "characters judged": judge.characters,
        "report": len(result.model_dump_json()),
    }


def measure(length, test):
    figures = min((run(length, test) for _ in range(7)), key=lambda figures: figures["CPU seconds"])
    tracemalloc.start()
    run(length, test)
    figures["peak memory"] = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return figures


def main():
    for name, test in [("a check", {"contains": "order"}), ("a fact", {"fact": "on its way"})]:
        short, long = measure(20, test), measure(200, test)
        ratios = ", ".join(f"{key} x{long[key] / value:.1f}" for key, value in short.items() if value)
        print(f"{name} in each turn: {ratios}")


if __name__ == "__main__":
    main()
