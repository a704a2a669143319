"""Report -> summary figures, terminal, Markdown, HTML, CSV and GitHub."""

import importlib
from collections.abc import Callable

from pytest_lmunit.model.files import encodable, report_as_json
from pytest_lmunit.model.report import Report


def _on_demand(module: str, function: str) -> Callable[[Report], str]:
    def render(report: Report) -> str:
        return encodable(getattr(importlib.import_module(f"{__package__}.{module}"), function)(report))

    return render


OUTPUTS: dict[str, Callable[[Report], str]] = {
    "json": report_as_json,
    "markdown": _on_demand("markdown", "render_markdown"),
    "html": _on_demand("html", "render_html"),
    "csv": _on_demand("csv_export", "render_csv"),
}
