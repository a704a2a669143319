"""The pieces from which the terminal's outputs are put together."""

from collections.abc import Iterable, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table as Grid

from pytest_lmunit.model.report import Place, Usage
from pytest_lmunit.render.console import plain
from pytest_lmunit.render.text import counted

_MOST_LISTED = 5


def kappa(value: float | None) -> str:
    return "-" if value is None else f"{round(value, 2) or 0:.2f}"


def paragraphs(parts: Iterable[RenderableType | None]) -> RenderableType:
    """With an empty line between each two."""
    return Group(*[piece for part in parts if part for piece in ("", part)][1:])


def lines(texts: Iterable[str], style: str = "") -> RenderableType:
    return plain("\n".join(texts), style)


def labelled_grid(labels: int = 1) -> Grid:
    """Columns that are never wrapped, then one of text."""
    grid = Grid.grid(padding=(0, 2))
    for _ in range(labels):
        grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    return grid


def indented(renderable: RenderableType) -> RenderableType:
    return Padding(renderable, (0, 0, 0, 2), expand=False)


def entry(title: str, details: Iterable[tuple[str, str | Place | None]]) -> RenderableType:
    """A title, and under it those of the named details that there are."""
    grid = labelled_grid()
    for name, text in details:
        if text:
            grid.add_row(plain(name, "dim"), plain(str(text)))
    return Group(plain(title), indented(grid))


def listing(heading: str, entries: Sequence[RenderableType], verbose: bool) -> RenderableType | None:
    if not entries:
        return None
    shown = entries if verbose else entries[:_MOST_LISTED]
    rest = len(entries) - len(shown)
    more = [plain(f"... and {rest:,} more, which -v lists", "dim")] if rest else []
    return Group(plain(heading, "bold"), *shown, *more)


def spent(usage: Usage) -> RenderableType | None:
    return plain(f"judge: {', '.join(usage_parts(usage))}", "dim") if usage.judge_calls or usage.cache_hits else None


def usage_parts(usage: Usage) -> list[str]:
    parts = [counted(usage.judge_calls, "call"), f"{usage.cache_hits:,} cached"]
    if usage.retries:
        parts.append(f"{usage.retries:,} retried")
    if usage.tokens.input or usage.tokens.output:
        parts.append(f"{usage.tokens.input:,} tokens in, {usage.tokens.output:,} out")
    if usage.cost is not None:
        parts.append(f"cost {usage.cost:.4f}")
    return parts
