"""Draw the README's picture from a real run of its example: `python docs/draw_output.py`."""

import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from rich._export_format import CONSOLE_SVG_FORMAT
from rich.console import Console
from rich.text import Text

DOCS = Path(__file__).parent

with tempfile.TemporaryDirectory() as folder:
    shutil.copytree(DOCS.parent / "example_suites" / "help_desk", folder, dirs_exist_ok=True)
    bot = Path(folder, "help_desk.py")
    bot.write_text(re.sub(r".*charge a fee.*\n", "", bot.read_text(encoding="utf-8")), encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "-rN", "--color=yes", "-p", "no:asyncio", "-k", "refund"]
    environment = os.environ | {"COLUMNS": "80", "PYTHONIOENCODING": "utf-8"}
    output = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8").stdout

console = Console(record=True, width=80, file=io.StringIO())
console.print(Text.from_ansi(output.rstrip()))
# Without the fonts that rich would have each reader fetch.
template = re.sub(r"@font-face \{\{.*?\}\}", "", CONSOLE_SVG_FORMAT, flags=re.DOTALL)
(DOCS / "output.svg").write_text(console.export_svg(title="pytest", code_format=template), encoding="utf-8")
