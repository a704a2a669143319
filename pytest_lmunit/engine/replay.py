"""An earlier run's answers, to be judged again."""

from pathlib import Path

from pytest_lmunit.engine.records import fingerprint, report_path
from pytest_lmunit.model.answer import Answer
from pytest_lmunit.model.report import Report
from pytest_lmunit.model.suite import Case


class Replay:
    def __init__(self, report: Report, root: Path) -> None:
        self._root = root
        self._cases = {(case.suite, case.id): case for case in report.cases}

    def answers(self, case: Case, variant: str = "") -> list[Answer]:
        """None, if the report has not got the case as it now stands, with an answer in every attempt."""
        earlier = self._cases.get((report_path(case.suite, self._root), case.report_id(variant)))
        if earlier is None or earlier.fingerprint != fingerprint(case) or any(a.error for a in earlier.attempts):
            return []
        return [Answer(a.response, a.context, a.steps, a.usage, a.plan, a.seconds) for a in earlier.attempts]
