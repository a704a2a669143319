"""Other tools' datasets. A format is recognised from its whole set of columns."""

from pytest_lmunit.suites.datasets.formats.base import Format
from pytest_lmunit.suites.datasets.table import Table, header_name

_FORMATS: tuple[type[Format], ...] = (Format,)


def recognise(table: Table) -> Format:
    names = set(map(header_name, table.headers))
    return next(kind for kind in _FORMATS if kind.fits(names))(table)
