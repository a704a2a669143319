"""Mappings and lists that know the line of each of their entries."""

from typing import Any

from pytest_lmunit.model.errors import Location


class LocatedDict(dict[str, Any]):
    __slots__ = ("line", "lines")

    def __init__(self, line: int = 1) -> None:
        self.line = line
        self.lines: dict[str, int] = {}


class LocatedList(list[Any]):
    __slots__ = ("line", "lines")

    def __init__(self, line: int = 1) -> None:
        self.line = line
        self.lines: list[int] = []


def locate(data: Any, start: Location, *keys: str | int) -> Location:
    """The place of `data[keys[0]][keys[1]]...`, or of as much of it as is known. Plain values are all at `start`."""
    line = start.line
    for key in keys:
        if isinstance(data, LocatedDict) and isinstance(key, str) and key in data.lines:
            line, data = data.lines[key], data.get(key)
        elif isinstance(data, LocatedList) and isinstance(key, int) and key < len(data.lines):
            line, data = data.lines[key], data[key]
    return start if line == start.line else Location(start.path, line)
