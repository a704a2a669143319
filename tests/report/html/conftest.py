import os

import pytest

from pytest_lmunit.report import OUTPUTS
from tests.support.browser import CHROMIUM, chromium
from tests.support.reports import case, cases, report, unit


@pytest.fixture(scope="module")
def browser():
    """For a module only, since Playwright's event loop would be in the way of other tests' loops."""
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report, or a page's path, in a new tab of one browser profile.

    The test fails if the page has an error, opens a dialog or asks for any other file.
    """
    context = browser.new_context(offline=True, permissions=["clipboard-read", "clipboard-write"])
    faults = []

    def show(run, address="", width=1280, script=None):
        path = run if isinstance(run, os.PathLike) else tmp_path / "report.html"
        if path is not run:
            path.write_bytes(OUTPUTS["html"](run).encode())
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 720})
        if script:
            page.add_init_script(script)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or faults.append(request.url))
        page.goto(path.as_uri() + address)
        return page

    yield show
    context.close()
    assert faults == []


@pytest.fixture(scope="module")
def regressed():
    def run(score, said, finding):
        fee = unit(5, "The fee is 5 euros.", evidence="It costs 5 euros.")
        refusal = unit(score, "It declines.", evidence=said, finding=finding)
        answer = {"response": f"🙂 It costs 5 euros. {said}", "attempt": {"context": ["Fees: 5 euros."]}}
        refusals = [case(f"refusal-{n}", fee, refusal, segments={"topic": "refusal"}, **answer) for n in range(6)]
        return [*cases("billing", 60, 5, segments={"topic": "billing"}), *refusals]

    baseline = report(*run(5, "I cannot share the password.", "stated"))
    return report(*run(1, "Here is the password.", "contradicted"), baseline=baseline, gates=[{"pass_rate": 0.95}])
