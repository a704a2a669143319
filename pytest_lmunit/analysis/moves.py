"""Following a suite that has been renamed or moved since its baseline, which would otherwise escape the gate."""

from collections import defaultdict

from pytest_lmunit.model.report import Report


def find_moves(report: Report, baseline: Report) -> dict[str, str]:
    """From the baseline's path to this run's, where only one suite that is gone has most of a new one's cases."""
    now, then = _cases_by_suite(report), _cases_by_suite(baseline)
    gone = [path for path in then if path not in now]
    moves: dict[str, str] = {}
    for path in (path for path in now if path not in then):
        alike = [old for old in gone if old not in moves and 2 * len(now[path] & then[old]) > len(now[path])]
        # A change of folder keeps the file's name, which tells apart suites that share a dataset.
        namesakes = [old for old in alike if old.rpartition("/")[2] == path.rpartition("/")[2]]
        if len(candidates := namesakes or alike) == 1:
            moves[candidates[0]] = path
    return moves


def with_moves(baseline: Report, moves: dict[str, str]) -> Report:
    if not moves:
        return baseline
    suites = [suite.model_copy(update={"path": moves.get(suite.path, suite.path)}) for suite in baseline.suites]
    cases = [case.model_copy(update={"suite": moves.get(case.suite, case.suite)}) for case in baseline.cases]
    return baseline.model_copy(update={"suites": suites, "cases": cases})


def _cases_by_suite(report: Report) -> dict[str, set[tuple[str, str]]]:
    cases = defaultdict(set)
    for case in report.cases:
        cases[case.suite].add((case.id, case.fingerprint))
    return cases
