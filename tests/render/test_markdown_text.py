from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from pytest_lmunit.render.markdown_text import escape, markdown_table
from pytest_lmunit.render.tables.table import Cell, Table

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"\\`*_[]()<>&~#|!-+=.@$: \n1aé", "amp;", "http://", "<b>", "---", "1. "]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1).map("".join).filter(lambda t: t.strip() and "::" not in t)


def shown(inline):
    assert {token.type for token in inline.children} <= {"text", "code_inline"}
    return "".join(token.content for token in inline.children)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(TEXTS)
@example("a\\|@b")
@example("snake_case_ __x__")
def test_any_text_is_shown_as_it_was_written(text):
    line = " ".join(text.split())
    opening, inline, _ = GITHUB.parse(escape(text))
    assert (opening.type, shown(inline)) == ("paragraph_open", line)
    tokens = GITHUB.parse(markdown_table(Table(["a", "b"], [[Cell(line), Cell("end")]])))
    assert [shown(token) for token in tokens if token.type == "inline"] == ["a", "b", line, "end"]


def test_what_github_would_notify_link_or_typeset_becomes_code():
    words = ["@octocat", "#12", "GH-7", "https://example.com", "www.example.com", ":tada:", "$x$"]
    assert escape(" ".join(words)) == " ".join(f"`{word}`" for word in words)


def test_plain_prose_is_left_alone():
    assert escape("pass_rate fell by -0.18 (0.92 -> 0.74).") == "pass_rate fell by -0.18 (0.92 -> 0.74)."
