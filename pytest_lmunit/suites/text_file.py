"""Reading a user's file."""

from pathlib import Path

from pytest_lmunit.model.errors import Location, SuiteError
from pytest_lmunit.suites.limits import FILE_TOO_LARGE, MAX_FILE_BYTES


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise SuiteError.at(Location(path), FILE_TOO_LARGE)
        return path.read_bytes()
    except OSError as error:
        raise SuiteError.at(Location(path), f"cannot be read: {error.strerror}") from None


def read_text(path: Path, encoding: str | None = None) -> str:
    try:
        return read_bytes(path).decode(encoding or "utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = (
            f'is not {encoding or "UTF-8"} text: save it as UTF-8 ("CSV UTF-8" in Excel) or, '
            "for a dataset, name its `encoding`, such as cp1252 or utf-16"
        )
        raise SuiteError.at(Location(path, line), message) from None
