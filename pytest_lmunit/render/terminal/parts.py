"""The pieces from which the outputs of `calibrate`, `fit`, `pairwise` and `audit` are put together."""

from collections.abc import Iterable, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table as Grid

from pytest_lmunit.model.report import Place, Usage
from pytest_lmunit.model.summary import Interval
from pytest_lmunit.render.console import plain
from pytest_lmunit.render.tables.table import percent
from pytest_lmunit.render.text import counted

_MOST_LISTED = 5


def share(value: float | None, interval: Interval | None) -> str:
    return percent(value) + (f" ({interval.low * 100:.0f}-{interval.high:.0%})" if interval else "")


def kappa(value: float | None) -> str:
    return "-" if value is None else f"{round(value, 2) or 0:.2f}"


def paragraphs(parts: Iterable[RenderableType | None]) -> RenderableType:
    """With an empty line between each two."""
    return Group(*[piece for part in parts if part for piece in ("", part)][1:])


def lines(texts: Iterable[str], style: str = "") -> RenderableType:
    return plain("\n".join(texts), style)


def entry(title: str, details: Iterable[tuple[str, str | Place | None]]) -> RenderableType:
    """A title, and under it those of the named details that there are."""
    grid = Grid.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    for name, text in details:
        if text:
            grid.add_row(plain(name, "dim"), plain(str(text)))
    return Group(plain(title), Padding(grid, (0, 0, 0, 2), expand=False))


def listing(heading: str, entries: Sequence[RenderableType], verbose: bool) -> RenderableType | None:
    if not entries:
        return None
    shown = entries if verbose else entries[:_MOST_LISTED]
    rest = len(entries) - len(shown)
    more = [plain(f"... and {rest:,} more, which -v lists", "dim")] if rest else []
    return Group(plain(heading, "bold"), *shown, *more)


def spent(usage: Usage) -> RenderableType | None:
    if not (usage.judge_calls or usage.cache_hits):
        return None
    parts = [counted(usage.judge_calls, "judge call"), f"{usage.cache_hits:,} from the cache"]
    parts += [f"{usage.tokens.input:,} tokens in, {usage.tokens.output:,} out"] if usage.tokens.input else []
    parts += [] if usage.cost is None else [f"cost {usage.cost:.4f}"]
    return plain(", ".join(parts), "dim")
