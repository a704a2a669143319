"""Writing to a terminal, where users' text must stay text."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from rich.console import Console, RenderableType
from rich.text import Text

from pytest_lmunit.render.text import printable


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def make_console(file: TextIO | None = None) -> Console:
    file = file or sys.stdout
    if isinstance(file, io.TextIOWrapper):
        file.reconfigure(errors="backslashreplace")
    return Console(file=file, markup=False, emoji=False, highlight=False)


def render_to_text(renderable: RenderableType, width: int = 80, colour: bool = False, encoding: str = "utf-8") -> str:
    """For another encoding than UTF-8, rich draws in ASCII, and what else does not fit is spelt as escapes."""
    buffer = io.TextIOWrapper(io.BytesIO(), encoding, errors="backslashreplace", newline="")
    console = Console(
        file=buffer,
        width=width,
        color_system="standard" if colour else None,
        force_terminal=colour,
        force_jupyter=False,
        legacy_windows=False,
        markup=False,
        emoji=False,
        highlight=False,
    )
    console.print(renderable)
    buffer.seek(0)
    return "\n".join(line.rstrip() for line in buffer.read().rstrip().split("\n"))


@contextmanager
def progress_bar(file: TextIO | None = None) -> Iterator[Callable[[str, int, int | None], None]]:
    """Yield `update(what, done, total)`, which draws a bar for each `what` on a terminal and nothing elsewhere."""
    from rich.progress import BarColumn, Progress, TaskID, TaskProgressColumn, TextColumn, TimeRemainingColumn

    console = make_console(file or sys.stderr)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    tasks: dict[str, TaskID] = {}
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:

        def update(what: str, done: int, total: int | None) -> None:
            if what not in tasks:
                tasks[what] = progress.add_task(what)
            progress.update(tasks[what], completed=done, total=total)

        yield update
