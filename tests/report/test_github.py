import pytest

from pytest_lmunit.model.errors import ReportError
from pytest_lmunit.model.report import Place
from pytest_lmunit.report.github import SUMMARY_BYTES, annotations, append_job_summary
from tests.support.reports import case, cases, hostile_report, report, unit


def test_a_failure_is_put_on_its_line_with_the_fact():
    failing = case("a,b", unit(1, "100% back", finding="omitted"), location=Place(path="evals/x,y.yaml", line=12))
    assert annotations(report(failing), "service") == [
        "::error file=service/evals/x%2Cy.yaml,line=12,title=a%2Cb%3A failed::"
        "the score 0.20 is under the threshold 0.70%0Ano core fact is met%0Acore-1: 100%25 back (omitted)"
    ]


def test_gates_come_before_cases_and_the_overflow_is_counted():
    lines = annotations(report(*cases("bad", 30, 1), gates=[{"mean_score": 0.5}]), ".")
    assert len(lines) == 10
    assert lines[0].startswith("::error file=bot.eval.yaml,line=2,title=Gate mean_score failed::")
    assert lines[-1].startswith("::error title=Evals::22 more errors")


def test_what_does_not_fail_the_run_is_at_most_a_warning():
    run = report(case("ok", 5), case("known", 1, xfail=""), case("close", 3.55), case("let", 1, outcome="tolerated"))
    assert [line.split("::")[1] for line in annotations(run)] == [
        "warning file=bot.eval.yaml,line=7,title=let%3A tolerated",
        "warning file=bot.eval.yaml,line=7,title=close%3A review",
    ]


def test_users_text_cannot_start_a_command_of_its_own():
    for run in (hostile_report(), report(case("a", 5), errors=["x\n::add-mask::y\r::stop-commands::z"])):
        lines = annotations(run)
        assert lines
        assert all(line.isprintable() for line in lines)


def test_the_job_summary_is_appended_within_what_is_left_of_the_limit(tmp_path):
    path = tmp_path / "summary.md"
    earlier = b"x" * (SUMMARY_BYTES - 3000)
    path.write_bytes(earlier)
    append_job_summary(report(*cases("bad", 100, 1)), path)
    assert path.read_bytes().startswith(earlier + "\n## ❌ Evals failed".encode())
    assert path.stat().st_size <= SUMMARY_BYTES


def test_an_unwritable_job_summary_is_a_plain_error(tmp_path):
    with pytest.raises(ReportError, match="cannot write the job summary"):
        append_job_summary(report(), tmp_path)
