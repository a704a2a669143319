"""How loading grows with a dataset's size, and how soon a file past a limit is refused.

    python benchmarks/loading.py [--rows 10000] [--repeats 3] [--types csv jsonl]

Each load runs in a process of its own, after a small one that pays for the imports. Time is CPU time, and memory is
the rise in peak resident size, so this needs Linux or macOS. It exits with 1 if a bar is missed.
"""

import argparse
import csv
import json
import multiprocessing
import resource
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

TYPES = ("csv", "jsonl", "json", "yaml", "xlsx")
MOST_GROWTH = 11
MOST_REFUSAL_SECONDS = 2
MOST_REFUSAL_MEGABYTES = 200
BRACKETS = "[" * 50_000 + "]" * 50_000
PAST_A_LIMIT = {
    "50,000 nested brackets, YAML": ("yaml", BRACKETS),
    "50,000 nested brackets, JSON": ("json", BRACKETS),
    "50,000 nested brackets, a CSV cell": ("csv", f"query,core\na,\"['b', {BRACKETS}]\""),
    "40 aliases that each double": (
        "yaml",
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
    ),
}


class Load(NamedTuple):
    seconds: float
    added_megabytes: float
    peak_megabytes: float
    cases: int


def rows(count: int) -> Iterator[dict[str, str]]:
    for number in range(100_000, 100_000 + count):
        yield {
            "query": f"When will order {number} arrive?",
            "gold": f"Order {number} arrives on Monday. A signature is needed.",
            "response": f"It should be with you on Monday, and someone has to sign for order {number}.",
            "segments.region": f"region {number % 7}",
        }


def write_dataset(path: Path, count: int) -> None:
    import openpyxl
    import yaml

    data = list(rows(count))
    grid = [list(data[0]), *(list(row.values()) for row in data)]
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for cells in grid:
            sheet.append(cells)
        book.save(path)
        return
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            csv.writer(file).writerows(grid)
        elif path.suffix == ".jsonl":
            file.writelines(f"{json.dumps(row)}\n" for row in data)
        elif path.suffix == ".json":
            json.dump(data, file, indent=2)
        else:
            yaml.dump(data, file, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper))


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def load(dataset: Path) -> Load:
    from pytest_lmunit.model.errors import SuiteError
    from pytest_lmunit.suites.loader import load_suite

    suite = dataset.with_name("orders.eval.yaml")
    suite.write_text(f"dataset: small{dataset.suffix}", encoding="utf-8")
    load_suite(suite)
    suite.write_text(f"dataset: {dataset.name}", encoding="utf-8")
    memory, start = peak_megabytes(), time.process_time()
    try:
        cases = len(load_suite(suite).cases)
    except SuiteError:
        cases = 0
    return Load(time.process_time() - start, peak_megabytes() - memory, peak_megabytes(), cases)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rows", type=int, default=10_000, help="the smaller size; the larger is ten times it")
    parser.add_argument("--repeats", type=int, default=3, help="the fastest counts")
    parser.add_argument("--types", nargs="+", choices=TYPES, default=TYPES)
    arguments = parser.parse_args()
    sizes = (arguments.rows, 10 * arguments.rows)
    met = []
    # The files are written in other processes too, since a child inherits its parent's peak.
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1)
    with pool, tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for suffix in {*arguments.types, *(suffix for suffix, _ in PAST_A_LIMIT.values())}:
            pool.submit(write_dataset, folder / f"small.{suffix}", 10).result()
        print(f"| type | {sizes[0]:,} rows | {sizes[1]:,} rows | time ratio | memory ratio |\n|---|---|---|---|---|")
        for suffix in arguments.types:
            paths = [folder / f"{size}.{suffix}" for size in sizes]
            list(pool.map(write_dataset, paths, sizes))
            loads = list(pool.map(load, paths * arguments.repeats))
            small, large = min(loads[::2]), min(loads[1::2])
            assert (small.cases, large.cases) == sizes
            ratios = large.seconds / small.seconds, large.added_megabytes / small.added_megabytes
            met.append(max(ratios) <= MOST_GROWTH)
            both = " | ".join(f"{run.seconds:.2f} s, {run.added_megabytes:.0f} MB" for run in (small, large))
            print(f"| {suffix} | {both} | {ratios[0]:.1f} | {ratios[1]:.1f} |", flush=True)
        print("\n| file | refused in | the process's peak |\n|---|---|---|")
        for title, (suffix, text) in PAST_A_LIMIT.items():
            path = folder / f"refused.{suffix}"
            path.write_text(text, encoding="utf-8")
            run = pool.submit(load, path).result()
            assert run.cases == 0
            met.append(run.seconds < MOST_REFUSAL_SECONDS and run.peak_megabytes < MOST_REFUSAL_MEGABYTES)
            print(f"| {title} | {run.seconds * 1000:.0f} ms | {run.peak_megabytes:.0f} MB |")
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
