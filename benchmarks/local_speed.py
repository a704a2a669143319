"""The embedded judge beside `transformers` with PyTorch, on the same model, pairs and cores.

Reads `summhay.jsonl`: one fact and one long response a row. Run it on an idle Linux or macOS machine.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

from benchmarks.labelled import Row, read_rows
from pytest_lmunit.judges.local import LocalJudge
from pytest_lmunit.judges.local.nli import Logits
from pytest_lmunit.judges.local.store import PINNED
from pytest_lmunit.model.judgment import JudgeRequest
from pytest_lmunit.model.services import JudgeSpec

Pair = tuple[str, str]

SMALL = PINNED["small"]
FACT, RESPONSE = "Refunds are available for 30 days.", "You can get your money back within 30 days of purchase."
OUR_START = """
import resource, sys, pytest_lmunit
report = pytest_lmunit.run_suite(sys.argv[1], cache_dir=sys.argv[2], judge=sys.argv[3])
assert all(case.score is not None for case in report.cases)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(peak, "onnxruntime" in sys.modules)
"""
THEIR_START = f"""
import torch, transformers
source = dict(pretrained_model_name_or_path={SMALL.name!r}, revision={SMALL.revision!r}, local_files_only=True)
tokenizer = transformers.AutoTokenizer.from_pretrained(**source)
model = transformers.AutoModelForSequenceClassification.from_pretrained(**source, dtype=torch.float32)
with torch.inference_mode():
    model(**tokenizer({RESPONSE!r}, {FACT!r}, return_tensors="pt"))
"""


class RecordingJudge(LocalJudge):
    def __init__(self) -> None:
        super().__init__(JudgeSpec(use="local:small"))
        self.pairs: list[Pair] = []

    def infer(self, premise: str, hypothesis: str) -> Logits:
        self.pairs.append((premise, hypothesis))
        return super().infer(premise, hypothesis)


class Hub(BaseHTTPRequestHandler):
    """Stands in for the model hub, to count requests."""

    requests = 0

    def do_GET(self) -> None:
        Hub.requests += 1
        self.send_error(404)

    do_HEAD = do_GET

    def log_message(self, *_: Any) -> None:
        pass


def timed(work: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def starts(rows: list[Row], folder: Path) -> None:
    hub = HTTPServer(("127.0.0.1", 0), Hub)
    threading.Thread(target=hub.serve_forever, daemon=True).start()
    environment = os.environ | {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}"}

    def python(*arguments: str | Path) -> list[str]:
        command = [sys.executable, "-c", *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout.split()

    one, many = folder / "one.eval.yaml", folder / "many.eval.yaml"
    one.write_text(
        json.dumps({"cases": [{"query": "How long?", "gold": FACT, "response": RESPONSE}]}), encoding="utf-8"
    )
    many.write_text(json.dumps({"cases": rows}, ensure_ascii=False), encoding="utf-8")
    ours = min(timed(python, OUR_START, one, folder / f"cache-{n}", "local")[0] for n in range(2))
    for judge in ("local:small", "local"):
        seconds, (peak, _) = timed(python, OUR_START, many, folder / judge.replace(":", "-"), judge)
        print(f"{judge}: {len(rows)} rows in {seconds:.1f} s with start-up, peak memory {int(peak) / 1e9:.2f} GB")
    _, loaded = python(OUR_START, many, folder / "local", "local")
    requests = Hub.requests
    theirs = min(timed(python, THEIR_START)[0] for _ in range(2))
    print(f"first verdict: {ours:.2f} s against {theirs:.2f} s, {ours / theirs:.2f} of the time (bar: 0.5)")
    print(f"requests to the hub: {requests}; a fully cached run loads the model: {loaded}", flush=True)


def throughput(rows: list[Row]) -> None:
    import torch
    import transformers

    judge = RecordingJudge()
    torch.set_num_threads(judge.concurrency)
    source = {"pretrained_model_name_or_path": SMALL.name, "revision": SMALL.revision, "local_files_only": True}
    tokenizer = transformers.AutoTokenizer.from_pretrained(**source)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(**source, dtype=torch.float32)

    def tokens(pair: Pair) -> int:
        return len(tokenizer(*pair).input_ids)

    @torch.inference_mode()
    def theirs(pairs: Sequence[Pair], size: int) -> list[list[float]]:
        logits = []
        for start in range(0, len(pairs), size):
            texts = map(list, zip(*pairs[start : start + size], strict=True))
            batch = tokenizer(*texts, padding=True, truncation=True, max_length=512, return_tensors="pt")
            logits += model(**batch).logits.tolist()
        return logits

    def ours(work: Callable[[Any], Any], jobs: Sequence[Any]) -> list[Any]:
        with ThreadPoolExecutor(judge.concurrency) as pool:
            return list(pool.map(work, jobs))

    requests = [JudgeRequest("fact", row["query"], row["response"], row["core"][0]) for row in rows]
    theirs([(RESPONSE, FACT)], 1)
    LocalJudge.infer(judge, RESPONSE, FACT)
    judging, judgments = timed(ours, judge.judge, requests)
    pairs = sorted(judge.pairs, key=tokens)
    whole, _ = timed(theirs, [(request.response, request.test) for request in requests], 1)
    rates = f"{len(rows) / judging:.2f} against {len(rows) / whole:.2f}"
    print(f"judgments a second: {rates} on whole responses, {whole / judging:.2f}x (bar: 3)", flush=True)

    # In short turns, so that a change in the machine's load falls on all alike.
    turns = [pairs[start : start + 8] for start in range(0, len(pairs), 8)]
    ways = [partial(ours, lambda pair: judge.infer(*pair)), partial(theirs, size=1), partial(theirs, size=8)]
    results = list(zip(*([timed(way, turn) for way in ways] for turn in turns), strict=True))
    our_seconds, *their_times = (sum(seconds for seconds, _ in of_way) for of_way in results)
    our_logits, their_logits, _ = ([row for _, rows in of_way for row in rows] for of_way in results)
    their_seconds = min(their_times)
    count = sum(tokens(pair) for turn in turns for pair in turn)
    rates = f"{count / our_seconds:.0f} against {count / their_seconds:.0f}"
    print(f"tokens a second: {rates}, {their_seconds / our_seconds:.2f}x (bar: 1.5)")
    print(f"largest difference in a logit: {(torch.tensor(our_logits) - torch.tensor(their_logits)).abs().max():.0e}")
    alone = [judge.judge(request) for request in reversed(requests[:10])]
    print(f"the same judgments one at a time, in reverse: {alone[::-1] == judgments[:10]}")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("data", type=Path, help="the folder that holds summhay.jsonl")
    options.add_argument("--rows", type=int, default=20)
    arguments = options.parse_args()
    rows = read_rows(arguments.data / "summhay.jsonl", "all")[: arguments.rows]
    # In a process of its own and before PyTorch is imported: a child's peak memory starts from its parent's.
    # The response is wrong, so that both models are fetched and built.
    warm_up = f"import pytest_lmunit; pytest_lmunit.evaluate(query='?', gold={FACT!r}, response='We do no refunds.')"
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-c", warm_up], cwd=folder, check=True)
        starts(rows, Path(folder))
    throughput(rows)


if __name__ == "__main__":
    main()
