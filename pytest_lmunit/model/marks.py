"""Markers as a suite writes them. The plugin turns them into pytest's."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

from pydantic import model_validator

from pytest_lmunit.model.base import OneOrMany, Spec, Text


class Mark(Spec):
    """A name such as `smoke`, or one name with its arguments, such as `{xfail: {reason: TEXT, strict: true}}`."""

    name: str
    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = {}
    reason: Text | None = None
    strict: bool | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_yaml(cls, value: Any) -> Any:
        if isinstance(value, str):
            return {"name": value}
        if not isinstance(value, dict) or len(value) != 1:
            raise ValueError("a mark is a name, or one name with its arguments, such as {xfail: {reason: ...}}")
        [(name, given)] = value.items()
        if given is None or (given is True and name in ("xfail", "skip")):
            return {"name": name}
        if name in ("xfail", "skip"):
            if given is False:
                raise ValueError(f"remove the mark instead of writing `{name}: false`")
            given = given if isinstance(given, dict) else {"reason": given}
            allowed = ("reason", "strict") if name == "xfail" else ("reason",)
            if unknown := [key for key in given if key not in allowed]:
                raise ValueError(f"`{name}` takes {' and '.join(allowed)}, not `{unknown[0]}`")
            return {"name": name, **given}
        if isinstance(given, dict):
            return {"name": name, "kwargs": given}
        return {"name": name, "args": given if isinstance(given, list) else [given]}

    @model_validator(mode="after")
    def _is_only_data(self) -> Self:
        if not self.name.replace("-", "_").isidentifier() or self.name.startswith("_"):
            raise ValueError(f"{self.name!r} is not a marker's name: use letters, digits and underscores")
        if self.name == "skipif" or "condition" in self.kwargs:
            raise ValueError("a condition would be run as Python: use `skip`, or add the mark in a conftest.py")
        if self.name == "parametrize":
            raise ValueError("`parametrize` cannot be used in a suite: add cases, or parametrize an autouse fixture")
        return self


Marks = Annotated[tuple[Mark, ...], OneOrMany]


def find_mark(marks: Iterable[Mark], name: str) -> Mark | None:
    return next((mark for mark in marks if mark.name == name), None)
