"""Anchored rubrics for criteria."""

from typing import Annotated, Any, Self

from pydantic import model_validator

from pytest_lmunit.model.base import FilledText, OneOrMany, Spec

FIVE_POINTS = range(1, 6)
_WIDEST_SCALE = 100


class Anchor(Spec):
    """What earns one score."""

    description: FilledText
    examples: Annotated[tuple[FilledText, ...], OneOrMany] = ()
    """Responses that deserve this score."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return value if isinstance(value, dict | Anchor) else {"description": value}


class Rubric(Spec):
    """Scores and what earns them. The lowest and the highest set the scale, which is mapped onto 1-5."""

    anchors: dict[int, Anchor]

    @model_validator(mode="before")
    @classmethod
    def _from_anchors(cls, value: Any) -> Any:
        return {"anchors": value} if isinstance(value, dict) and "anchors" not in value else value

    @model_validator(mode="after")
    def _has_two_ends(self) -> Self:
        if len(self.anchors) < 2:
            raise ValueError("needs at least two scores, the lowest and the highest of its scale")
        if max(self.anchors) - min(self.anchors) > _WIDEST_SCALE:
            raise ValueError(f"needs its lowest and highest scores to be at most {_WIDEST_SCALE} apart")
        return self

    @property
    def scale(self) -> range:
        return range(min(self.anchors), max(self.anchors) + 1)

    def to_score(self, value: float) -> float:
        return 1 + 4 * (value - self.scale[0]) / (self.scale[-1] - self.scale[0])
