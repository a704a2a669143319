"""Reading a user's text file."""

from pathlib import Path

from pytest_lmunit.model.errors import Location, SuiteError
from pytest_lmunit.suites.limits import MAX_FILE_BYTES


def read_text(path: Path, encoding: str | None = None) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise SuiteError.at(Location(path), f"is larger than the limit of {MAX_FILE_BYTES // 10**6} MB")
        return path.read_bytes().decode(encoding or "utf-8-sig")
    except OSError as error:
        raise SuiteError.at(Location(path), f"cannot be read: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = f"is not {encoding or 'UTF-8'} text: save it as UTF-8, or name a dataset's `encoding`"
        raise SuiteError.at(Location(path, line), message) from None
