"""The settings that a command line, a case, a suite and pytest's ini may each give."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from pytest_lmunit.model.base import Fraction, Spec, Weight
from pytest_lmunit.model.services import JudgeSpec, TargetSpec


class Dimension(Spec):
    """How one dimension counts."""

    weight: Weight | None = None
    """Its share of the score. Default: 0.75 for `core`, 0.25 for `relevant`, none for the rest."""
    min: Fraction | None = None
    """The score under which it fails the case. Default: none for `core` and `relevant`, else the threshold."""


class Rules(Spec):
    """The settings that turn scores into a verdict."""

    threshold: Fraction = 0.7
    """The least WeightedLMUnitScore that passes."""
    review_margin: Fraction = 0.03
    """A judged score less than this above its limit sends the case to review."""
    dimensions: dict[str, Dimension] = {}
    """Weights and limits, by dimension."""
    block_contradictions: bool = False
    """Fail a case that contradicts a core fact, instead of sending it to review."""
    min_passes: Annotated[int, Field(ge=1)] | None = None
    """How many of the repeats must pass. Default: all."""
    max_stdev: Fraction | None = None
    """The most that the repeats' scores may spread."""


class Settings(Rules):
    judge: JudgeSpec = Field(default_factory=lambda: JudgeSpec(use="local"))
    """Who scores facts, criteria and groundedness. Default: `local`."""
    target: TargetSpec | None = None
    """The system under test. It answers the cases that have no `response`."""
    repeats: Annotated[int, Field(ge=1, le=1000)] = 1
    """How many times the target answers each case."""
    lookahead: bool = True
    """Whether the target may answer later cases while an earlier one is judged, under that one's fixtures."""

    @property
    def rules(self) -> Rules:
        return Rules.model_construct(**{name: getattr(self, name) for name in Rules.model_fields})


SETTING_NAMES = frozenset(Settings.model_fields)


def merge_settings(layers: Iterable[Settings]) -> Settings:
    """Later layers win, in what they set. `dimensions` merge key by key."""
    merged: dict[str, Any] = {}
    dimensions: dict[str, Dimension] = {}
    for layer in layers:
        merged |= {name: getattr(layer, name) for name in layer.model_fields_set & SETTING_NAMES}
        for name, dimension in layer.dimensions.items():
            dimensions[name] = dimensions.get(name, dimension).model_copy(
                update=dimension.model_dump(exclude_unset=True)
            )
    return Settings(**merged | {"dimensions": dimensions})
