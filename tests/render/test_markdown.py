from markdown_it import MarkdownIt

from pytest_lmunit.render.markdown import render_markdown
from tests.support.reports import case, cases, hostile_report, report, unit


def test_the_verdict_and_the_failures_come_first():
    wrong = case("refund", unit(1, "Refunds take 30 days.", finding="contradicted"), response="Never.")
    text = render_markdown(report(*cases("fine", 200, 5), wrong, gates=[{"mean_score": 1}]))
    assert text.startswith(
        "## ❌ Evals failed\n\n- Gate in bot.eval.yaml: mean score 0.996 is under 1\n- 1 case failed"
    )
    assert "**refund** (bot.eval.yaml:7), score 0.20" in text
    assert "- Response: Never." in text
    assert text.index("| Refunds take 30 days. | core-1 | 1.0 | contradicted |") < text.index("### Scores")
    assert "fine-" not in text


def test_a_green_run_says_what_it_did_not_check():
    text = render_markdown(report(case("a", 5), gates=[{"pass_rate": 1}], suite={"complete": False}))
    assert text.startswith("## ✅ Evals passed")
    assert "not applied: only part of the suite ran" in text


def test_a_red_run_always_gives_a_cause():
    assert "see pytest's output" in render_markdown(report(case("a", 5), passed=False))


def test_a_huge_run_fits_a_comment_and_keeps_its_figures():
    failing = [case(f"{'长' * 60}{n}", unit(1, "长" * 900), response="长" * 9000) for n in range(1000)]
    text = render_markdown(report(*failing))
    assert 30_000 < len(text.encode()) < 65_536
    assert "### Scores" in text
    assert text.count("<details>") == text.count("</details>")
    assert text.endswith("The JSON and HTML reports hold the rest.\n")


def test_users_text_stays_text():
    text = render_markdown(hostile_report())
    html = MarkdownIt("commonmark").enable("table").render(text)
    assert "&lt;img src=x" in html
    assert html.count("@octocat") == html.count("<code>@octocat</code>") > 0
    for markup in ("<img", "</script", "<em>", "\x1b"):
        assert markup not in html


def test_a_response_that_matches_a_forbidden_pattern_is_not_posted():
    leak = unit(1, "not: matches sk-.*", kind="regex", negate=True, blocking=True)
    text = render_markdown(report(case("leak", leak, response="The key is sk-123456.")))
    assert "- Response: (not shown, since it matches a forbidden pattern)" in text
    assert "123456" not in text
