"""A limit on a whole suite, or on one segment of it."""

from typing import Literal, Self, get_args

from pydantic import model_validator

from pytest_lmunit.model.base import FilledText, Fraction, Spec, Text

Metric = Literal[
    "pass_rate", "mean_score", "dimension_mean", "accuracy", "weighted_accuracy", "precision", "recall", "f1"
]
METRICS: tuple[Metric, ...] = get_args(Metric)


class Gate(Spec):
    """One metric and its least value, such as `pass_rate: 0.9`."""

    pass_rate: Fraction | None = None
    """The share of cases that must pass. Failing cases are then tolerated, unless they have a blocking failure."""
    mean_score: Fraction | None = None
    """The least mean WeightedLMUnitScore."""
    dimension_mean: Fraction | None = None
    """The least mean score of `dimension`."""
    accuracy: Fraction | None = None
    """The least share of right label decisions: overall, or for a `label` or a `group`."""
    weighted_accuracy: Fraction | None = None
    """As `accuracy`, with each label counted by its weight."""
    precision: Fraction | None = None
    """The least precision of `label`."""
    recall: Fraction | None = None
    """The least recall of `label`."""
    f1: Fraction | None = None
    """The least F1 of `label`."""

    dimension: FilledText | None = None
    """For `dimension_mean`."""
    label: FilledText | None = None
    """For `precision`, `recall`, `f1` or an accuracy."""
    group: FilledText | None = None
    """For an accuracy: one of the `groups` of a `labels` test."""
    segment: dict[str, Text] = {}
    """Count only the cases with these segment values."""

    @model_validator(mode="after")
    def _names_one_metric(self) -> Self:
        if sum(getattr(self, metric) is not None for metric in METRICS) != 1:
            raise ValueError(f"a gate names exactly one of {', '.join(METRICS)}; list several as `- NAME: VALUE`")
        is_accuracy = self.metric in ("accuracy", "weighted_accuracy")
        is_per_label = self.metric in ("precision", "recall", "f1")
        for key, needed, allowed in [
            ("dimension", self.metric == "dimension_mean", self.metric == "dimension_mean"),
            ("label", is_per_label, is_per_label or is_accuracy),
            ("group", False, is_accuracy and self.label is None),
        ]:
            if getattr(self, key) is None and needed:
                raise ValueError(f"`{self.metric}` needs a `{key}`")
            if getattr(self, key) is not None and not allowed:
                raise ValueError(f"`{key}` does not go with this gate")
        return self

    @property
    def metric(self) -> Metric:
        return next(metric for metric in METRICS if getattr(self, metric) is not None)

    @property
    def least(self) -> float:
        return float(getattr(self, self.metric))

    @property
    def name(self) -> str:
        scope = [self.dimension, self.label, self.group, *(f"{key}={value}" for key, value in self.segment.items())]
        return "-".join([self.metric, *filter(None, scope)])

    def covers(self, segments: dict[str, str]) -> bool:
        return self.segment.items() <= segments.items()
