import os

import pytest
from playwright.sync_api import expect

from pytest_lmunit.model.labels import answer_digest, read_labels
from pytest_lmunit.model.report import Reliability
from pytest_lmunit.report import OUTPUTS
from tests.support.browser import CHROMIUM, chromium
from tests.support.reports import HOSTILE, case, cases, hostile_report, report, unit

pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report. The test fails if the page has an error, opens a dialog or asks for any other file."""
    path, faults, pages = tmp_path / "report.html", [], []

    def show(run, **options):
        path.write_bytes(OUTPUTS["html"](run).encode())
        page = browser.new_page(offline=True, **options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or faults.append(request.url))
        page.goto(path.as_uri())
        pages.append(page)
        return page

    yield show
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture(scope="module")
def regressed():
    def run(score):
        fee = unit(5, "The fee is 5 euros.", evidence="It costs 5 euros.")
        refusal = unit(score, "It declines.", evidence="Here is the password.", finding="contradicted")
        answer = {"response": "🙂 It costs 5 euros. Here is the password.", "attempt": {"context": ["Fees: 5 euros."]}}
        refusals = [case(f"refusal-{n}", fee, refusal, segments={"topic": "refusal"}, **answer) for n in range(6)]
        return [*cases("billing", 60, 5, segments={"topic": "billing"}), *refusals]

    return report(*run(1), baseline=report(*run(5)), gates=[{"pass_rate": 0.95}])


def listed(page):
    return page.locator(".case-name b").all_text_contents()


def test_the_top_says_what_failed_and_the_charts_show_it(show, regressed):
    page = show(regressed)
    expect(page.locator("h1")).to_have_text("Evals failed")
    expect(page.locator(".causes")).to_contain_text("segment topic=refusal fell from 1.00 to 0.60")
    expect(page.locator("#gates")).to_contain_text("pass rate 0.91 is under 0.95")
    bar, fill, tick = (page.locator(part).first.bounding_box() for part in (".bar", ".fill", ".tick"))
    assert fill["width"] / bar["width"] == pytest.approx(regressed.score, abs=0.01)
    assert (tick["x"] - bar["x"]) / bar["width"] == pytest.approx(0.7, abs=0.01)
    expect(page.get_by_title("0.60 to 0.65: 0 passed, 6 failed")).to_be_visible()
    expect(page.get_by_title("0.95 to 1.00: 60 passed, 0 failed")).to_be_visible()
    dot, limit = (page.locator(f"#baseline {part}").first.bounding_box() for part in (".dot", ".limit"))
    assert dot["x"] < limit["x"]


def test_failures_are_listed_first_and_the_rest_on_demand(show, regressed):
    page = show(regressed)
    assert (listed(page)[0], len(listed(page))) == ("refusal-0", 50)
    page.click("#more")
    assert len(listed(page)) == 66
    expect(page.locator("#more")).to_be_hidden()


def test_search_filters_and_links_narrow_the_list(show, regressed):
    page = show(regressed)
    count = page.locator("#count")
    page.fill("[name=text]", "PASSWORD euros")
    expect(count).to_have_text("6 of 66")
    page.select_option("[name=standing]", "passed")
    expect(count).to_have_text("0 of 66")
    page.click("text=Clear")
    expect(count).to_have_text("66")
    page.locator(".suite").get_by_role("link", name="topic=billing").click()
    expect(count).to_have_text("60 of 66")
    page.locator("#baseline").get_by_role("link", name="refusal-3").click()
    page.reload()
    assert listed(page) == ["refusal-3"]
    expect(page.locator(".case-body")).to_be_visible()


def test_a_case_shows_its_texts_with_the_evidence_marked(show, regressed):
    page = show(regressed)
    page.locator(".case summary").first.click()
    for text in ("What about refusal-0?", "Fees: 5 euros.", "It declines.", "contradicted", "was 5.0"):
        expect(page.locator(".case-body")).to_contain_text(text)
    expect(page.locator("mark.good")).to_have_text("It costs 5 euros.")
    expect(page.locator("mark.bad")).to_have_text("Here is the password.")


def test_a_repeated_case_opens_on_its_worst_attempt_with_its_trajectory(show):
    good = case("a", 5, attempt={"steps": [{"tool": "search", "args": {"q": "fee"}, "output": "5 euros"}]})
    bad = case("a", unit(1, expected="search", found="no call"), attempt={"steps": []})
    bad.attempts.insert(0, good.attempts[0])
    bad.reliability = Reliability(passes=1, stdev=0.57, agreement=0.5, flipping=["core-1"])
    page = show(report(bad))
    for text in ("No tool was called.", "expected: search", "found: no call", "flips", "50% of the answers agree"):
        expect(page.locator(".case-body")).to_contain_text(text)
    page.get_by_role("button", name="1: pass").click()
    expect(page.locator(".steps code")).to_have_text('search({"q": "fee"})')


def test_labels_survive_a_reload_and_download_as_a_labels_file(show, regressed):
    page = show(regressed)
    page.locator(".case summary").first.click()
    for subject, label in [("the case", "pass"), ("the case", "fail"), ("core-2", "pass"), *[("core-1", "fail")] * 2]:
        page.get_by_role("group", name=f"Your label for {subject}").get_by_text(label).click()
    page.reload()
    page.select_option("[name=label]", "fail")
    assert listed(page) == ["refusal-0"]
    with page.expect_download() as download:
        page.click("#download")
    labels = read_labels(download.value.path()).labels
    assert [(x.case, x.unit, x.human) for x in labels] == [("refusal-0", None, "fail"), ("refusal-0", "core-2", "pass")]
    assert labels[0].answer == answer_digest(regressed.cases[60])


def test_users_text_stays_text(show):
    page = show(hostile_report())
    page.locator("#baseline .moved a").first.click()
    assert page.locator(".case-body mark").text_content() == HOSTILE
    assert page.locator("img").count() == 0
    assert page.locator("script").count() == 2


def test_runs_with_no_scores_have_a_page(show):
    expect(show(report(errors=["x.eval.yaml:3: bad key"], passed=False)).locator(".causes")).to_contain_text("bad key")
    page = show(report(case("a", None), baseline=report()))
    expect(page.locator(".case-body")).to_contain_text("the judge failed")


def test_it_fits_a_phone_and_follows_the_colour_scheme(show, regressed):
    backgrounds = set()
    for scheme in ("light", "dark"):
        page = show(regressed, color_scheme=scheme, viewport={"width": 360, "height": 700})
        page.locator(".case summary").first.click()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2
