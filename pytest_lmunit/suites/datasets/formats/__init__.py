"""Other tools' datasets. A format is recognised from its whole set of columns."""

from collections.abc import Iterable

from pytest_lmunit.suites.datasets.formats.base import Format
from pytest_lmunit.suites.datasets.formats.deepeval import DeepEval, DeepEvalConversations
from pytest_lmunit.suites.datasets.formats.healthbench import HealthBench
from pytest_lmunit.suites.datasets.formats.inspect_ai import Inspect
from pytest_lmunit.suites.datasets.formats.otlp import Otlp
from pytest_lmunit.suites.datasets.formats.promptfoo import Promptfoo
from pytest_lmunit.suites.datasets.formats.pydantic_evals import PydanticEvals
from pytest_lmunit.suites.datasets.formats.ragas import Ragas
from pytest_lmunit.suites.datasets.table import Table, header_name

# The first that fits is taken.
_FORMATS = (Otlp, Promptfoo, HealthBench, PydanticEvals, Inspect, DeepEvalConversations, DeepEval, Ragas, Format)


def recognise(table: Table, ignore: Iterable[str] = ()) -> Format:
    names = set(map(header_name, table.headers))
    # A promptfoo file may keep all of its assertions beside its rows.
    form = Promptfoo(table) if "defaultTest" in table.shared else next(k for k in _FORMATS if k.fits(names))(table)
    form.ignored = {name: set() for name in ignore}
    return form
