"""Writing to a terminal, where users' text must stay text."""

import io
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from rich.console import Console, RenderableType
from rich.text import Text

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# A CI runner obeys `::error::` at the start of a line, which wrapping can put anywhere, and `##[error]` wherever it is.
_RUNNER_COMMAND = re.compile(r"(?<!\S):(?=:[a-zA-Z])|#(?=#(vso)?\[)")


def printable(text: str) -> str:
    """Spell out what a terminal or a CI runner would otherwise act on."""
    text = _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))
    return _RUNNER_COMMAND.sub(lambda found: f"\\{found[0]}\\", text)


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def shorten(text: str, length: int) -> str:
    """One line of at most `length` characters."""
    line = " ".join(text[: length * 4].split())
    return line if len(line) <= length and len(text) <= length * 4 else f"{line[: length - 3].rstrip()}..."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith('s') else 's'}"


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
