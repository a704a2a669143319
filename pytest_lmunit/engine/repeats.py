"""How alike the repeats of one case were."""

from collections import Counter
from collections.abc import Sequence
from statistics import stdev
from typing import Any

from pytest_lmunit.model.digest import digest
from pytest_lmunit.model.fields import FieldError, parse_json
from pytest_lmunit.model.report import Attempt, Reliability


def measure_reliability(attempts: Sequence[Attempt]) -> Reliability | None:
    scores = [attempt.score for attempt in attempts if attempt.score is not None]
    if len(attempts) < 2 or len(scores) < len(attempts):
        return None
    outputs = [_structure(attempt.response) for attempt in attempts]
    fields = [_leaves(output) if isinstance(output, dict) else {} for output in outputs]
    names = dict.fromkeys(name for leaves in fields for name in leaves)
    by_test = zip(*(attempt.units for attempt in attempts), strict=True)
    return Reliability(
        passes=sum(attempt.verdict in ("pass", "review") for attempt in attempts),
        stdev=round(stdev(scores), 12),
        agreement=_agreement(outputs),
        field_agreement={name: _agreement([leaves.get(name) for leaves in fields]) for name in names},
        flipping=[units[0].id for units in by_test if len({unit.met for unit in units}) > 1],
    )


def _structure(response: Any) -> Any:
    try:
        return parse_json(response) if isinstance(response, str) else response
    except FieldError:
        return response


def _agreement(values: Sequence[Any]) -> float:
    """Text agrees whatever its case and spacing."""
    forms = (" ".join(value.casefold().split()) if isinstance(value, str) else value for value in values)
    return max(Counter(map(digest, forms)).values()) / len(values)


def _leaves(mapping: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    leaves: dict[str, Any] = {}
    for key, value in mapping.items():
        leaves |= _leaves(value, f"{prefix}{key}.") if isinstance(value, dict) else {f"{prefix}{key}": value}
    return leaves
