"""YAML to plain values that remember their lines, with every scalar kept as it was typed."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from pytest_lmunit.model.errors import Location, Problem, Problems, SuiteError
from pytest_lmunit.suites import reading
from pytest_lmunit.suites.reading import LocatedDict, LocatedList, number_as_typed, read_text

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CONSTANTS = {"": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,30})(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?")
_SWALLOWED_TEXT = re.compile(r" ++#[^\s#][^\r\n]{0,200}")
_SPLIT_NUMBER = re.compile(r"(?<=\d),\d")
_STANDARD_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "map", "seq"))}
_NO_KEY = object()


def read_yaml(path: Path, problems: Problems, encoding: str | None = None) -> Any:
    """Faults that do not stop the reading, such as a duplicate key, go to `problems`. The rest are raised."""
    text = read_text(path, encoding)
    builder = _Builder(text, path, problems)
    try:
        # Built from events with a stack of our own: libyaml's composer recurses, and deep nesting crashes it.
        for event in yaml.parse(text, Loader=_Loader):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise SuiteError([_explain(error, text, path)]) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
        message = f'holds the control character U+{error.character:04X}: write it as "\\u{error.character:04X}"'
        raise SuiteError.at(Location(path, line), message) from None
    return builder.root


def _explain(error: yaml.MarkedYAMLError, text: str, path: Path) -> Problem:
    unclosed = error.context_mark and re.search("quoted scalar|flow|simple key", error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark
    line = mark.line if mark else 0
    if "nesting depth" in str(error.problem):  # Newer libyamls look ahead, and meet a limit of their own first.
        return Problem(Location(path, line + 1), reading.TOO_DEEP)
    lines = text.split("\n")
    source = "".join(lines[line : line + 1])[:1000]
    message = f"not valid YAML: {error.problem}" + (f" {error.context}" if error.context else "")
    if "\t" in source[: len(source) - len(source.lstrip())]:
        message += ". Indent with spaces, not tabs"
    elif source.startswith("```"):
        message += ". Remove the Markdown code fence"
    elif re.search(r"(?m)(?:^ *-?|:)\xa0", "\n".join(lines[max(line - 1, 0) : line + 1])):
        message += ". This line or the one above has a no-break space where a plain space is needed"
    elif "escape" in str(error.problem) or "hexadecimal" in str(error.problem):
        message += ". To keep a backslash, put the text in single quotes"
    elif re.search(r"""(: |- )([@`%*&!\[{"']|.*: )""", source):
        message += ". If this line is meant as text, put the whole text in quotes"
    else:
        message += ". Check the indentation"
    return Problem(Location(path, line + 1), message)


def _plain_value(text: str) -> Any:
    """A scalar is typed only if JSON would spell it the same way, so the text can always be had back."""
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    return number_as_typed(text) if _NUMBER.fullmatch(text) else text


@dataclass(slots=True)
class _Open:
    """A collection whose end has not been met yet."""

    value: LocatedDict | LocatedList
    anchor: str | None
    size_before: int
    key: Any = _NO_KEY
    key_line: int = 0
    depth: int = 1
    merges: tuple[Any, ...] = ()


class _Builder:
    def __init__(self, text: str, path: Path, problems: Problems) -> None:
        self.text = text
        self.path = path
        self.root: Any = None
        self.problems = problems
        self.stack: list[_Open] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.size = 0
        self.expansion = 0

    def take(self, event: Any) -> None:
        line = event.start_mark.line + 1
        if getattr(event, "tag", None) not in _STANDARD_TAGS:
            self.complain(line, f"the YAML tag {event.tag} is not supported: if it is part of the text, add quotes")
        if isinstance(event, yaml.ScalarEvent):
            self.take_scalar(event, line)
        elif isinstance(event, yaml.CollectionStartEvent):
            self.check_depth(1, line)
            kind = LocatedDict if isinstance(event, yaml.MappingStartEvent) else LocatedList
            self.stack.append(_Open(kind(line), event.anchor, self.size))
            self.size += 8
        elif isinstance(event, yaml.CollectionEndEvent):
            self.close(self.stack.pop())
        elif isinstance(event, yaml.AliasEvent):
            self.take_alias(str(event.anchor), line)

    def take_scalar(self, event: Any, line: int) -> None:
        text = event.value
        if len(text) > reading.MAX_FIELD_CHARACTERS:
            raise self.refusal(line, reading.FIELD_TOO_LONG)
        is_plain = not event.style and event.tag is None
        is_key = bool(self.stack) and self.stack[-1].key is _NO_KEY and isinstance(self.stack[-1].value, dict)
        value = _plain_value(text) if is_plain and not is_key else text
        if is_plain and not is_key and not isinstance(value, bool):
            self.warn_of_lost_text(text, event.end_mark)
        self.size += len(text) + 8
        if event.anchor:
            self.anchors[event.anchor] = (value, len(text) + 8, 0)
        self.add(value, line, 0)

    def warn_of_lost_text(self, text: str, end: Any) -> None:
        if swallowed := _SWALLOWED_TEXT.match(self.text, end.index):
            loss = f"YAML reads {swallowed[0].strip()!r} as a comment"
        elif " " in text and _SPLIT_NUMBER.match(self.text, end.index):
            loss = f"YAML ends {text[-60:]!r} at the comma"
        else:
            return
        self.problems.warn(Location(self.path, end.line + 1), f"{loss}: to keep it all, put the whole text in quotes")

    def take_alias(self, anchor: str, line: int) -> None:
        if anchor not in self.anchors:
            raise self.refusal(line, f"*{anchor} names no finished anchor: if it is meant as text, put it in quotes")
        value, size, depth = self.anchors[anchor]
        self.size += size
        self.expansion += size
        if self.expansion > reading.MAX_ALIAS_EXPANSION:
            raise self.refusal(line, reading.TOO_MANY_ALIASES)
        self.check_depth(depth, line)
        self.add(value, line, depth)

    def close(self, done: _Open) -> None:
        if isinstance(done.value, LocatedDict):
            for merged in done.merges:
                for key in [key for key in merged if key not in done.value]:
                    done.value[key], done.value.lines[key] = merged[key], merged.lines[key]
        if done.anchor:
            self.anchors[done.anchor] = (done.value, self.size - done.size_before, done.depth)
        self.add(done.value, done.value.line, done.depth)

    def add(self, value: Any, line: int, depth: int) -> None:
        if not self.stack:
            if self.root is not None and value is not None:
                raise self.refusal(line, "a second YAML document starts here: remove the `---` above it")
            self.root = self.root if value is None else value
            return
        parent = self.stack[-1]
        parent.depth = max(parent.depth, depth + 1)
        if isinstance(parent.value, LocatedList):
            parent.value.append(value)
            parent.value.lines.append(line)
        elif parent.key is _NO_KEY:
            if not isinstance(value, str):
                raise self.refusal(line, "text that starts with { or [ must be put in quotes")
            parent.key, parent.key_line = value, line
        else:
            self.set_key(parent, parent.value, value)

    def set_key(self, parent: _Open, mapping: LocatedDict, value: Any) -> None:
        key, parent.key = parent.key, _NO_KEY
        if key == "<<":
            merges = value if isinstance(value, list) else [value]
            if not all(isinstance(merged, LocatedDict) for merged in merges):
                raise self.refusal(parent.key_line, "`<<` takes a mapping, or a list of mappings")
            parent.merges += tuple(merges)
        elif key in mapping:
            self.complain(parent.key_line, f"duplicate key `{key}` (first on line {mapping.lines[key]})")
        else:
            mapping[key], mapping.lines[key] = value, parent.key_line

    def check_depth(self, added: int, line: int) -> None:
        if len(self.stack) + added > reading.MAX_DEPTH:
            raise self.refusal(line, reading.TOO_DEEP)

    def complain(self, line: int, message: str) -> None:
        self.problems.error(Location(self.path, line), message)

    def refusal(self, line: int, message: str) -> SuiteError:
        return SuiteError.at(Location(self.path, line), message)
