"""Checking what users wrote against a model, and saying what is wrong in their own terms."""

import difflib
import reprlib
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from pytest_lmunit.model.errors import Location, Problem, SuiteError
from pytest_lmunit.suites.reading import locate

Model = TypeVar("Model", bound=BaseModel)

_EXPECTED = {
    "string": "text",
    "float": "a number",
    "finite": "a number",
    "int": "a whole number",
    "bool": "true or false",
    "dict": "a mapping",
    "model": "a mapping",
    "list": "a list",
    "tuple": "a list",
}


def validate(model: type[Model], data: Any, location: Location) -> Model:
    try:
        return model.model_validate(data, context=location.path.parent)
    except ValidationError as error:
        # A union reports once for each of its members; the first says enough.
        problems: dict[tuple[str | int, ...], Problem] = {}
        for details in error.errors():
            keys = _written_keys(data, details)
            if details["type"] != "missing" or not _misspelt(model, details):
                problems.setdefault(keys, Problem(locate(data, location, *keys), _explain(model, keys, details)))
        raise SuiteError(problems.values()) from None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word.strip().casefold(), list(known), n=1)
    return f"; did you mean `{close[0]}`?" if close else ""


def unknown_key(key: str, known: Iterable[str]) -> str:
    known = sorted(known)
    if hint := did_you_mean(key, known):
        return f"unknown key `{key}`{hint}"
    return f"unknown key `{key}`; the keys here are {', '.join(known)}"


def quoting_hint(value: Any) -> str:
    """For `- Mentions: the fee`, which YAML reads as a mapping."""
    if isinstance(value, dict) and len(value) == 1:
        [(key, rest)] = value.items()
        if not isinstance(rest, dict | list):
            text = key if rest is None else f"{key}: {rest}"
            return f'. YAML read it as a mapping; if it is text, put it in quotes: "{text}"'
    return ""


def _written_keys(data: Any, details: ErrorDetails) -> tuple[str | int, ...]:
    """The error's path, less the parts that pydantic adds for unions and shorthands."""
    keys = []
    for key in details["loc"]:
        in_list = isinstance(data, list) and isinstance(key, int) and key < len(data)
        if in_list or (isinstance(data, dict) and key in data):
            keys.append(key)
            data = data[key]
    return (*keys, details["loc"][-1]) if details["type"] == "missing" else tuple(keys)


def _misspelt(model: type[BaseModel], details: ErrorDetails) -> bool:
    """Whether a missing key is already being reported as an unknown one."""
    written = details["input"] if isinstance(details["input"], dict) else {}
    known = _owner(model, details["loc"][:-1]).model_fields
    return any(f"`{details['loc'][-1]}`" in did_you_mean(str(key), known) for key in written if key not in known)


def _explain(model: type[BaseModel], keys: tuple[str | int, ...], details: ErrorDetails) -> str:
    kind, value, limits = details["type"], details["input"], details.get("ctx", {})
    names = [key for key in keys if isinstance(key, str)]
    subject = f"`{'.'.join(names)}`" if names else "this"
    if kind == "extra_forbidden":
        return unknown_key(str(details["loc"][-1]), _owner(model, details["loc"][:-1]).model_fields)
    if kind == "missing":
        return f"{subject} is missing"
    if kind == "value_error":
        reason = str(limits["error"])
        if reason.startswith(("is ", "must ", "needs ")):
            return f"{subject} {reason}"
        return f"{subject}: {reason}" if names else reason
    if kind == "too_short" or value is None:
        return f"{subject} is empty"
    if kind in ("greater_than_equal", "less_than_equal"):
        return f"{subject} must be {_range(model, details)}, not {value}"
    if kind == "literal_error":
        return f"{subject} must be {limits['expected'].replace('True', 'true')}, not {reprlib.repr(value)}"
    if expected := _EXPECTED.get(kind.partition("_")[0]):
        found = "a mapping" if isinstance(value, dict) else "a list" if isinstance(value, list) else reprlib.repr(value)
        return f"{subject} must be {expected}, not {found}{quoting_hint(value) if expected == 'text' else ''}"
    return f"{subject}: {details['msg']}"


def _range(model: type[BaseModel], details: ErrorDetails) -> str:
    limits = dict(details.get("ctx", {}))
    if field := _owner(model, details["loc"][:-1]).model_fields.get(str(details["loc"][-1])):
        for part in [*field.metadata, *_parts(field.annotation)]:
            for constraint in getattr(part, "metadata", [part]):
                limits |= {end: getattr(constraint, end) for end in ("ge", "le") if hasattr(constraint, end)}
    if len(limits) == 2:
        return f"from {limits['ge']:g} to {limits['le']:g}"
    return f"at least {limits['ge']:g}" if "ge" in limits else f"at most {limits['le']:g}"


def _owner(model: type[BaseModel], path: tuple[str | int, ...]) -> type[BaseModel]:
    """The model whose keys stand at the end of `path`."""
    for key in path:
        if field := model.model_fields.get(str(key)):
            nested = (p for p in _parts(field.annotation) if isinstance(p, type) and issubclass(p, BaseModel))
            model = next(nested, model)
    return model


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)
