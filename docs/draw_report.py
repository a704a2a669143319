"""Take the README's picture of the HTML report from a real run of its example: `python -m docs.draw_report`."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.browser import chromium

DOCS = Path(__file__).parent

with tempfile.TemporaryDirectory() as folder, chromium() as browser:
    shutil.copytree(DOCS.parent / "example_suites" / "help_desk", folder, dirs_exist_ok=True)
    bot = Path(folder, "help_desk.py")
    edited = re.sub(r".*charge a fee.*\n", "", bot.read_text(encoding="utf-8")).replace("will get", "will receive")
    bot.write_text(edited, encoding="utf-8")
    subprocess.run([sys.executable, "-m", "pytest", "-q", "-p", "no:asyncio", "--lmunit-html=report.html"], cwd=folder)
    page = browser.new_page(viewport={"width": 1100, "height": 900})
    page.goto(Path(folder, "report.html").as_uri())
    height = page.locator("#case .legend").evaluate("node => node.getBoundingClientRect().bottom") + 14
    page.screenshot(path=DOCS / "report.png", clip={"x": 0, "y": 0, "width": 1100, "height": height})
