"""How a suite names a dataset."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field, model_validator

from pytest_lmunit.model.base import FilledText, OneOrMany, Spec


def _known_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ValueError(f"must name a text encoding, such as cp1252 or utf-16, not {name!r}") from None
    return name


class DatasetSpec(Spec):
    """A CSV, TSV, JSON, JSON Lines, YAML or xlsx file of cases. Plain text stands for `{path: TEXT}`."""

    path: FilledText
    """A path or a glob, relative to the suite."""
    columns: dict[str, Annotated[list[FilledText], OneOrMany]] = Field(default_factory=dict)
    """For a case key (also `segments.X`, `vars.X`): its header, a list of headers, or null to leave it unread."""
    sheet: FilledText | None = None
    """The name of a workbook's sheet. Default: the first."""
    encoding: Annotated[str, AfterValidator(_known_encoding)] | None = None
    """A text file's encoding, such as `cp1252` or `utf-16`. Default: UTF-8."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"path": value} if isinstance(value, str) else value
