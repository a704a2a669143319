"""Draw the README's picture from a real run of the README's suite: `python docs/draw_output.py`."""

import io
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from rich._export_format import CONSOLE_SVG_FORMAT
from rich.console import Console
from rich.text import Text

DOCS = Path(__file__).parent
readme = (DOCS.parent / "README.md").read_text(encoding="utf-8")
[(name, suite)] = re.findall(r'```yaml title="(.+?)"\n(.*?)```', readme, re.DOTALL)

with tempfile.TemporaryDirectory() as folder:
    Path(folder, name).write_text(suite, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "-rN", "--color=yes", "-p", "no:asyncio"]
    environment = os.environ | {"COLUMNS": "80", "PYTHONIOENCODING": "utf-8"}
    output = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8").stdout

console = Console(record=True, width=80, file=io.StringIO())
console.print(Text.from_ansi(output.rstrip()))
# Without the fonts that rich would have each reader fetch.
template = re.sub(r"@font-face \{\{.*?\}\}", "", CONSOLE_SVG_FORMAT, flags=re.DOTALL)
(DOCS / "output.svg").write_text(console.export_svg(title="pytest", code_format=template), encoding="utf-8")
