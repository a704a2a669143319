"""How close a whole `pytest` command comes to the speed of its judge, and how it grows. POSIX only.

    python benchmarks/run_speed.py [latency] [cached] [scale] [idle]

The judge is a loopback server in a process of its own. Exits with 1 if a bar is missed.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

JUDGES = ("openai:model", "lmunit")
TESTS_PER_CASE = 5
CONCURRENCY = 64
# The least that any plugin could do: as many empty tests, each waiting for its share of as many bare httpx requests.
LEAST_WORK = """
import asyncio, ssl, threading, httpx, pytest

replies, tls = threading.Semaphore(0), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

async def post(requests):
    async with httpx.AsyncClient(verify=tls) as client:
        for _ in requests:
            await client.post("{url}/v1/lmunit", json=dict(query="a", response="b", unit_test="c"))
            replies.release()

async def post_all(requests):
    await asyncio.gather(*(post(requests) for _ in range({concurrency})))

@pytest.mark.parametrize("unit", range({tests} + 1))
@pytest.mark.parametrize("case", range({cases}))
def test_empty(case, unit):
    if case == unit == 0:
        threading.Thread(target=asyncio.run, args=[post_all(iter(range({cases} * {tests})))]).start()
    assert unit == {tests} or replies.acquire(timeout=60)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float


class Row(NamedTuple):
    work: str
    measured: str
    ratio: float
    bar: float | None
    """None for a row that is there only to compare with."""


@contextmanager
def judge_server(latency: float) -> Iterator[str]:
    command = [sys.executable, "-m", "tests.support.server", f"--latency={latency}"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def requests_served(url: str) -> int:
    with urllib.request.urlopen(f"{url}/stats") as reply:
        return int(json.load(reply)["requests"])


def write_suite(folder: Path, judge: str, url: str, cases: int) -> Path:
    lines = [f"judge: {{use: '{judge}', base_url: '{url}/v1', concurrency: {CONCURRENCY}}}", "cases:"]
    for case in range(cases):
        facts = [f"Plan {case} has feature {fact}, which renews each month." for fact in range(TESTS_PER_CASE)]
        lines += [f"- query: What does plan {case} include?", f"  response: {' '.join(facts)}", "  core:"]
        lines += [f"  - {fact}" for fact in facts]
    return write(folder / "plans.eval.yaml", "\n".join(lines))


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path.parent


def pytest(folder: Path, *args: str) -> Run:
    started = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "pytest", "-q", *args], cwd=folder, stdout=subprocess.DEVNULL) as run:
        _, status, usage = os.wait4(run.pid, 0)
        run.returncode = status
    if status:
        raise SystemExit(f"pytest failed in {folder}")
    return Run(time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def medians(rounds: int, *runs: Callable[[], Run]) -> list[float]:
    """Taken in turns, so that a change in the machine's load falls on all alike."""
    seconds = [[run().seconds for run in runs] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*seconds, strict=True)]


def latency(scratch: Path) -> Iterator[Row]:
    cases = 200
    for delay, rounds, bar in [(0.2, 5, 2), (1, 3, 1.15)]:
        ideal = -(-cases * TESTS_PER_CASE // CONCURRENCY) * delay
        with judge_server(delay) as url:
            folders = [write_suite(scratch / str(number), judge, url, cases) for number, judge in enumerate(JUDGES)]
            test = LEAST_WORK.format(url=url, concurrency=CONCURRENCY, cases=cases, tests=TESTS_PER_CASE)
            bare = partial(pytest, write(scratch / "bare" / "test_empty.py", test), "-p", "no:lmunit")
            times = medians(rounds, *(partial(pytest, folder, "--cache-clear") for folder in folders), bare)
            assert requests_served(url) == len(times) * rounds * cases * TESTS_PER_CASE
        for name, seconds in zip([*JUDGES, "pytest and httpx alone"], times, strict=True):
            measured = f"{seconds:.2f} s, ideal {ideal:.1f} s"
            yield Row(f"200 cases at {delay:g} s, {name}", measured, seconds / ideal, bar if name in JUDGES else None)


def cached(scratch: Path) -> Iterator[Row]:
    cases = 2000
    test = f"@pytest.mark.parametrize('n', range({cases * (TESTS_PER_CASE + 1)}))\ndef test_empty(n): pass"
    empty = write(scratch / "bare" / "test_empty.py", f"import pytest\n{test}")
    for number, judge in enumerate(JUDGES):
        with judge_server(0) as url:
            folder = write_suite(scratch / str(number), judge, url, cases)
            pytest(folder)
            ours, bare = medians(3, lambda folder=folder: pytest(folder), lambda: pytest(empty, "-p", "no:lmunit"))
            assert requests_served(url) == cases * TESTS_PER_CASE, "a cached run made requests"
        yield Row(f"2,000 cached cases, {judge}", f"{ours:.1f} s, bare pytest {bare:.1f} s", ours / bare, 1.3)


def scale(scratch: Path) -> Iterator[Row]:
    for number, judge in enumerate(JUDGES):
        with judge_server(0) as url:
            folders = [write_suite(scratch / f"{number}-{cases}", judge, url, cases) for cases in (1000, 10000)]
            # One short run would catch the machine at one speed, where the long one averages over many.
            runs = [pytest(folders[size], "--cache-clear", "--lmunit-json=report.json") for size in (0, 0, 1, 0, 0)]
        large = runs.pop(2)
        small = statistics.fmean(run.seconds for run in runs)
        times = f"{large.seconds:.1f} s, {small:.1f} s"
        yield Row(f"10,000 cases against 1,000, {judge}", times, large.seconds / small, 11)
        yield Row(f"10,000 cases against 1 GB, {judge}", f"{large.megabytes:.0f} MB", large.megabytes / 1000, 1)


def idle(scratch: Path) -> Iterator[Row]:
    folder = write(scratch / "test_plain.py", "def test_plain(): pass")
    on, off = medians(41, lambda: pytest(folder), lambda: pytest(folder, "-p", "no:lmunit"))
    yield Row("no suites, against -p no:lmunit", f"{on * 1000:.0f} ms, {off * 1000:.0f} ms", on / off, 1.05)


def main() -> int:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every run would compile pytest's other plugins again.
    benchmarks = {benchmark.__name__: benchmark for benchmark in (latency, cached, scale, idle)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(benchmarks)} (default: all)")
    missed = False
    for name in parser.parse_args().names or benchmarks:
        with tempfile.TemporaryDirectory() as scratch:
            for row in benchmarks[name](Path(scratch)):
                misses = row.bar is not None and row.ratio > row.bar
                missed |= misses
                verdict = f"  bar {row.bar:g}x {'MISSED' if misses else 'holds'}" if row.bar else ""
                print(f"{row.work:46}{row.measured:30}{row.ratio:6.2f}x{verdict}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
