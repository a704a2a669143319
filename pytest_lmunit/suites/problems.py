"""Gathering a file's problems, so that its author sees them all at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pytest_lmunit.model.errors import Location, Problem, SuiteError

_MOST_NOTES = 10


@dataclass
class Problems:
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def error(self, location: Location, message: str, case: str | None = None) -> None:
        self.errors.append(Problem(location, message, case))

    def warn(self, location: Location, message: str) -> None:
        self.warnings.append(Problem(location, message))

    @contextmanager
    def collecting(self, case: str | None = None) -> Iterator[None]:
        """Note a `SuiteError` from the block, and carry on after it."""
        try:
            yield
        except SuiteError as error:
            self.errors += [problem._replace(case=problem.case or case) for problem in error.problems]

    def raise_errors(self) -> None:
        if self.errors:
            # A column that was not used, or text lost to a comment, is often what lies behind the errors.
            notes = [warning._replace(message=f"note: {warning.message}") for warning in self.warnings[:_MOST_NOTES]]
            raise SuiteError([*notes, *sorted(self.errors, key=lambda problem: problem.location)])
