"""Structured data: JSON in a text, one part of it, `{var: NAME}` references, and values that a sheet spells as text."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from pydantic_core import from_json, to_jsonable_python

from pytest_lmunit.model.base import with_numbers
from pytest_lmunit.model.errors import LmunitError

# Backticks in the middle of a line may be inside a JSON string.
_FENCE = re.compile(r"^[ \t]*```(?:json)?|```(?:json)?[ \t\r]*$", re.IGNORECASE | re.MULTILINE)
_INDEX = re.compile(r"\[(-?\d+|\*)\]")
_FLAGS = {
    **dict.fromkeys(["true", "yes", "y", "x", "1"], True),
    **dict.fromkeys(["false", "no", "n", "0", ""], False),
}


class FieldError(LmunitError):
    """Output is not JSON, or lacks the part that was asked for."""


def parse_json(text: str, fenced: bool = True) -> Any:
    """The whole text as JSON, or else the last code fence that holds some."""
    try:
        return _loads(text)
    except ValueError as error:
        fault = error
    for block in reversed(_FENCE.split(text)[1:-1:2] if fenced else []):
        with suppress(ValueError):
            return _loads(block)
    raise FieldError(f"not JSON ({fault})")


def pick_field(value: Any, path: str) -> Any:
    """The part of a mapping, a list or JSON text at a path such as `choices.0.text`, or raise `FieldError`.

    `[0]` is the same as `.0`, `-1` is the last item, `*` is each item, and `$` alone is the whole.
    """
    if isinstance(value, str):
        value = parse_json(value)
    if isinstance(value, dict) and path in value:
        return value[path]
    keys = _INDEX.sub(r".\1", path).split(".")
    return _follow(value, keys[1:] if keys[0] in ("$", "") else keys, [])


def as_data(value: Any) -> Any:
    """Enums, dates, models and YAML's `0.50` as the JSON data that they stand for. Text stays text."""
    return value if isinstance(value, str) else to_jsonable_python(with_numbers(value), fallback=str)


def read_collection(value: Any) -> Any:
    """A cell that holds a JSON array or object as that. Anything else as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(FieldError):
            return parse_json(value)
    return value


def read_flag(value: Any) -> bool | None:
    """True or false, however a spreadsheet spells it. None for anything else."""
    return _FLAGS.get(str(value).strip().casefold())


def _follow(value: Any, keys: list[str], trail: list[str]) -> Any:
    if not keys:
        return value
    key, *rest = keys
    if isinstance(value, str):
        # A chat reply holds its structured output, and a tool call its arguments, as JSON text.
        with suppress(FieldError):
            value = parse_json(value)
    if isinstance(value, dict):
        if key in value:
            return _follow(value[key], rest, [*trail, key])
        there = f"has the keys {', '.join(map(str, list(value)[:20]))}" if value else "is empty"
    elif isinstance(value, list | tuple):
        if key == "*":
            return [_follow(item, rest, [*trail, str(index)]) for index, item in enumerate(value)]
        if re.fullmatch(r"-?\d{1,18}", key) and -len(value) <= int(key) < len(value):
            return _follow(value[int(key)], rest, [*trail, key])
        there = f"is a list of {len(value)}"
    else:
        there = "is null" if value is None else "is a single value"
    parent = f"`{'.'.join(trail)}`" if trail else "the output"
    raise FieldError(f"no field `{'.'.join([*trail, key])}` ({parent} {there})")


def _loads(text: str) -> Any:
    # Unlike the standard library's, this parser refuses nesting and escapes that no report could be written with.
    return from_json(text.encode(), allow_inf_nan=False)


def var_names(value: Any) -> Iterator[str]:
    if (name := _var_name(value)) is not None:
        yield name
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from var_names(item)


def bind_vars(value: Any, look_up: Callable[[str], Any]) -> Any:
    if (name := _var_name(value)) is not None:
        return look_up(name)
    if isinstance(value, dict):
        return {key: bind_vars(item, look_up) for key, item in value.items()}
    return [bind_vars(item, look_up) for item in value] if isinstance(value, list) else value


def _var_name(value: Any) -> str | None:
    is_reference = isinstance(value, dict) and len(value) == 1 and isinstance(value.get("var"), str)
    return value["var"] if is_reference else None
