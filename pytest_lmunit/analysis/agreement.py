"""How often a run's decisions are those of people."""

from collections.abc import Sequence
from typing import Self

from pytest_lmunit.analysis.stats.cohen_kappa import cohen_kappa
from pytest_lmunit.analysis.stats.wilson import wilson_interval
from pytest_lmunit.model.base import Record
from pytest_lmunit.model.summary import Interval


class Agreement(Record):
    labels: int
    agreed: int
    agreement: float | None
    interval: Interval | None
    kappa: float | None
    """Cohen's."""

    @classmethod
    def of(cls, decisions: Sequence[tuple[object, object]], **more: object) -> Self:
        """Each pair is what the run decided, then what people did."""
        total, agreed = len(decisions), sum(judged == human for judged, human in decisions)
        return cls(
            labels=total,
            agreed=agreed,
            agreement=agreed / total if total else None,
            interval=wilson_interval(agreed, total) if total else None,
            kappa=cohen_kappa(decisions),
            **more,
        )


class PassAgreement(Agreement):
    human_passes: int
    false_passes: int
    """Passed by the run, and failed by people."""
    false_fails: int

    @classmethod
    def of(cls, decisions: Sequence[tuple[object, object]], **more: object) -> Self:
        return super().of(
            decisions,
            human_passes=sum(bool(human) for _, human in decisions),
            false_passes=decisions.count((True, False)),
            false_fails=decisions.count((False, True)),
            **more,
        )

    @property
    def majority(self) -> float:
        """The agreement of a judge that always gave the commoner label."""
        return max(self.human_passes, self.labels - self.human_passes) / self.labels
