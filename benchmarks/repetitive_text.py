"""How each parser's time grows with repetitive text.

    python -m benchmarks.repetitive_text [--length 5000] [--mixed 60] [--seed 0] [--only NAME...]

For each parser it finds the texts that cost the most CPU time, and then times those at ten times the length. Linear
growth is a ratio near 10, and quadratic growth one near 100. It exits with 1 if a ratio is over 25.
"""

import argparse
import gc
import sys
import time

from tests.support.parsers import PARSERS, Repetition, parse, repetitions

MOST_GROWTH = 25
SLOWEST_TEXTS = 4


def seconds(name: str, text: str) -> float:
    started = time.thread_time()
    parse(name, text)
    return time.thread_time() - started


def least_seconds(name: str, text: Repetition, length: int) -> float:
    """Of two lengths that were not tried before, since some parsers keep their results."""
    return min(seconds(name, text.text(length + more)) for more in (30, 60))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--length", type=int, default=5000)
    parser.add_argument("--mixed", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", choices=PARSERS, default=list(PARSERS), metavar="NAME")
    arguments = parser.parse_args()
    length, texts, worst = arguments.length, repetitions(arguments.mixed, arguments.seed), 0.0
    gc.disable()
    for name in arguments.only:
        parse(name, "Warm up.")
        slowest = sorted(texts, key=lambda text: seconds(name, text.text(length)))[-SLOWEST_TEXTS:]
        timed = [(least_seconds(name, text, 10 * length), least_seconds(name, text, length), text) for text in slowest]
        long, short, text = max(timed, key=lambda times: times[0] / times[1])
        print(f"{name:20} {long / short:5.1f} times, to {long * 1000:7.1f} ms, on {tuple(text)!a}", flush=True)
        worst = max(worst, long / short)
        gc.collect()
    return worst > MOST_GROWTH


if __name__ == "__main__":
    sys.exit(main())
