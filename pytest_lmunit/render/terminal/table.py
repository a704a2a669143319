"""Drawing a `Table` at any width, without cutting a figure short."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table as RichTable

from pytest_lmunit.render.console import plain
from pytest_lmunit.render.tables.table import Table, Tone
from pytest_lmunit.render.text import printable

STYLES: dict[Tone, str] = {"": "", "good": "green", "bad": "red", "warn": "yellow", "quiet": "dim"}
_GAP = 2
_NARROWEST_TEXT = 22


@dataclass(frozen=True)
class TerminalTable:
    """Columns that do not fit go into a further table, under the same first column."""

    table: Table

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if not self.table:
            return
        for index, columns in enumerate(self._parts(options.max_width)):
            if index:
                yield plain("")
            yield self._draw(columns, options.max_width)
        if self.table.note:
            yield plain(self.table.note, "dim")

    def _parts(self, width: int) -> Iterator[list[int]]:
        part = [0]
        for column in range(1, len(self.table.headers)):
            if len(part) > 1 and sum(self._least_width(c) + _GAP for c in [*part, column]) - _GAP > width:
                yield part
                part = [0]
            part.append(column)
        yield part

    def _full_width(self, column: int) -> int:
        texts = [self.table.headers[column], *(row[column].text for row in self.table.rows)]
        return max(cell_len(line) for text in texts for line in printable(text).split("\n"))

    def _least_width(self, column: int) -> int:
        return min(self._full_width(column), _NARROWEST_TEXT)

    def _draw(self, columns: list[int], width: int) -> RichTable:
        widths = {column: self._full_width(column) for column in columns}
        # Rich would narrow every column. Only the widest give way here, and those hold text.
        for _ in range(sum(widths.values()) + _GAP * (len(columns) - 1) - width):
            widths[max(widths, key=widths.__getitem__)] -= 1
        # The gaps are columns of their own, since versions of rich differ in whether padding counts as width.
        drawn = RichTable(box=None, padding=0, header_style="dim")
        for column in columns:
            if column:
                drawn.add_column(width=_GAP)
            is_text = column in self.table.text_columns
            header = plain(self.table.headers[column])
            drawn.add_column(header, justify="left" if is_text else "right", overflow="fold", width=widths[column])
        for row in self.table.rows:
            cells = [part for column in columns for part in ("", plain(row[column].text, STYLES[row[column].tone]))]
            drawn.add_row(*cells[1:])
        return drawn
