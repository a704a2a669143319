"""How a suite names a dataset."""

from typing import Any

from pydantic import model_validator

from pytest_lmunit.model.base import FilledText, Spec


class DatasetSpec(Spec):
    """A file of cases. Plain text stands for `{path: TEXT}`."""

    path: FilledText
    """A path or a glob, relative to the suite."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"path": value} if isinstance(value, str) else value
