"""Users' text as Markdown that GitHub shows as it was written."""

import re

from pytest_lmunit.render.tables.table import Cell, Table
from pytest_lmunit.render.text import printable

_SYNTAX = re.compile(r"[\\`*\[\]<&~#|]|(?<![^\W_])_|_(?![^\W_])")
# The place for a backslash in a line that would start a quote, a list or a rule.
_BLOCK_START = re.compile(r"^(?=>|[-+](?![\d.]))|^\d+(?=[.)](?: |$))")
# GitHub makes mentions, links, emoji and formulas of these after it has read the escapes. It spares only code.
_ENHANCED = re.compile(r"[@$]|#\d|\bgh-\d|://|\bwww\.|:[\w+-]+:|\b(?=\d*[a-f])[0-9a-f]{7,40}\b", re.IGNORECASE)


def escape(text: str, in_table: bool = False) -> str:
    """As one line."""
    words = [
        _code(word, in_table) if _ENHANCED.search(word) else _SYNTAX.sub(r"\\\g<0>", word) for word in text.split()
    ]
    line = " ".join(words)
    return printable(line if in_table else _BLOCK_START.sub(r"\g<0>\\", line))


def markdown_table(table: Table) -> str:
    rule = ["---" if index in table.text_columns else "--:" for index in range(len(table.headers))]
    rows = [[_cell(Cell(header)) for header in table.headers], rule, *([_cell(c) for c in row] for row in table.rows)]
    lines = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return f"{lines}\n\n{escape(table.note)}".rstrip()


def _cell(cell: Cell) -> str:
    text = "<br>".join(escape(line, in_table=True) for line in cell.text.splitlines())
    return f"**{text}**" if text and cell.tone == "bad" else text


def _code(word: str, in_table: bool) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", word)), default=0))
    padding = " " * (len(fence) > 1)
    return fence + padding + (word.replace("|", r"\|") if in_table else word) + padding + fence
