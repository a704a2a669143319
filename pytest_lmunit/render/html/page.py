"""Putting the page together. The figures are drawn here, and the cases by its scripts, a few at a time."""

import base64
import hashlib
import json
from collections import Counter
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from pytest_lmunit.analysis.figures import figures_of, gated_cases
from pytest_lmunit.model.report import Report
from pytest_lmunit.render import headline
from pytest_lmunit.render.html import charts
from pytest_lmunit.render.html.case_data import page_data
from pytest_lmunit.render.tables import baseline, run, table
from pytest_lmunit.scoring import figure, reaches

_SCRIPTS = ("dom.js", "labels.js", "case.js", "list.js")


def render_html(report: Report) -> str:
    environment = Environment(
        loader=PackageLoader(__package__, "assets"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"headline": headline, "charts": charts, "run": run, "baseline": baseline, "spell": table}
    environment.globals |= {"figure": figure, "reaches": reaches}
    script = "\n".join(map(_asset, _SCRIPTS))
    cases = gated_cases(report.cases)
    return environment.get_template("page.html").render(
        report=report,
        cases=cases,
        overall=figures_of([case for of_suite in cases.values() for case in of_suite]),
        standings=Counter(map(headline.standing, report.cases)),
        style=_asset("page.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        # With no `<`, nothing in it can end its element.
        data=json.dumps(page_data(report), ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c"),
    )


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")
