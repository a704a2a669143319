"""What `decompose` prints."""

from collections.abc import Iterator

from rich.console import Group, RenderableType

from pytest_lmunit.model.decomposition import Decomposition, FactsFileResult, FactsItem
from pytest_lmunit.render.console import plain
from pytest_lmunit.render.terminal.parts import indented, usage_parts
from pytest_lmunit.render.text import shorten

_MOST_LISTED = 10


def draw_decomposition(outcome: Decomposition) -> RenderableType:
    parts = [part for result in outcome.suites for part in _facts_file(result)]
    usage, added = outcome.usage, [item for result in outcome.suites for item in result.added]
    if usage.judge_calls:
        parts.append(plain(", ".join(usage_parts(usage)), "dim"))
    if added:
        parts.append(plain("Review the new entries, then commit them."))
    if any(item.gold is None for item in added):
        parts.append(plain("Suggested criteria count from now on, and need a judge other than `local`."))
    return Group(*parts) if parts else plain("No suite here has a facts file, so there is nothing to check.")


def _facts_file(result: FactsFileResult) -> Iterator[RenderableType]:
    counts = {name: len(getattr(result, name)) for name in ("added", "missing", "unused")} | {"pruned": result.pruned}
    if not result.current and not any(counts.values()):
        yield plain(f"{result.suite}: no gold answers to split", "bold")
        return
    parts = [f"{result.current:,} up to date", *(f"{count:,} {name}" for name, count in counts.items() if count)]
    yield plain(f"{result.facts_file}: {', '.join(parts)}", "bold")
    if result.missing:
        suggest = " --suggest" if any(item.gold is None for item in result.missing) else ""
        yield from _listed(result.missing, "no entry for", "red")
        yield _indented(f"To draft them: pytest-lmunit decompose {result.suite}{suggest}")
    if result.unused:
        yield from _listed(result.unused, "no case uses", "yellow")
        yield _indented("Carry over any edits that you want to keep, then remove them with --prune.")
    if result.dropped:
        yield _indented(f"Dropped, because the server refused them: {', '.join(result.dropped)}", "yellow")


def _listed(items: list[FactsItem], lead: str, style: str) -> Iterator[RenderableType]:
    for item in items[:_MOST_LISTED]:
        yield _indented(f"{item.location}: {item.error or f'{lead} {shorten(item.query, 40)!r}'}", style)
    if len(items) > _MOST_LISTED:
        yield _indented(f"... and {len(items) - _MOST_LISTED:,} more", style)


def _indented(text: str, style: str = "") -> RenderableType:
    return indented(plain(text, style))
