"""Whether two quantities are the same amount in another form, scale, unit or rounding."""

import re
from collections.abc import Sequence
from decimal import Decimal

from pytest_lmunit.model.quantities import SCALES, Quantity, quantities

_SIZES = {
    "share": {"%": "1", "percentage point": "1", "basis point": "0.01"},
    "time": {"ms": "0.001", "second": "1", "minute": "60", "hour": "3600", "day": "86400", "week": "604800"},
    "calendar": {"month": "1", "year": "12"},
    "mass": {"mcg": "0.000001", "mg": "0.001", "g": "1", "kg": "1000", "pound": "453.592"},
    "volume": {"ml": "1", "l": "1000"},
    "length": {"mm": "1", "cm": "10", "m": "1e3", "km": "1e6", "inch": "25.4", "foot": "304.8", "mile": "1609344"},
    "data": {"KB": "1", "MB": "1e3", "GB": "1e6", "TB": "1e9"},
    "dollars": {"USD": "1", "cent": "0.01"},
    "sterling": {"GBP": "1", "penny": "0.01"},
}
_MEASURES = {unit: (kind, Decimal(size)) for kind, sizes in _SIZES.items() for unit, size in sizes.items()}
_LOOSELY_SAME = ({"day", "business day"}, {"GBP", "pound"})
_STATED_SCALE = re.compile(rf"\bin (?:\S+ )?({'|'.join(SCALES)})s\b", re.IGNORECASE)
_DOWNWARD = re.compile(r"\b(?:decreas|declin|drop|fell|fall|down|loss|lost|reduc|lower|deficit|shr[aiu]nk)", re.I)
_CLOCK = re.compile(
    r"(?<![\w:.])(?P<hour>[01]?\d|2[0-3])(?P<minutes>:[0-5]\d)?"
    r"(?: ?(?P<half>[AaPp])(?:\.[Mm]\.|[Mm]\b)|(?(minutes)(?![\d:])|(?!)))"
)
_YEARS = re.compile(r"(?<![\w.-])(1\d|20)(\d\d)[-–](1[3-9]|[2-9]\d)(?![\w-]|\.\d)")
# A rounder figure stands for a finer one only this far: $1.6 billion for $1,577 million, but not 4% for 4.4%.
_ROUNDING_LIMIT = Decimal("0.015")


def stated_scale(text: str) -> int:
    """The scale that "in USD millions" gives to the bare numbers around it."""
    match = _STATED_SCALE.search(text)
    return SCALES[match[1].casefold()] if match else 1


def same_amount(wanted: Quantity, given: Quantity, sentence: str = "", scale: int = 1) -> bool:
    """Whether `given`, which occurs in `sentence`, states `wanted`. An unscaled number may be in `scale`."""
    if wanted.value * given.value < 0 and not (wanted.value < 0 and _DOWNWARD.search(sentence)):
        return False
    factors = _conversions(wanted, given)
    if scale > 1 and wanted.scale == 1:
        # Padding such as 8.70 for "8.7 billion" claims no precision.
        rounded = wanted._replace(step=Decimal(1).scaleb(min(int(wanted.value.normalize().as_tuple().exponent), 0)))
        if any(_rounds_to(rounded, given, factor / scale) for factor in factors):
            return True
    if scale > 1 and given.scale == 1:
        factors += [factor * scale for factor in factors]
    return any(_rounds_to(wanted, given, factor) for factor in factors)


def comparable(wanted: Quantity, given: Quantity) -> bool:
    """Whether one could be a wrong value for the other: both years, both prices, both spans of time."""
    return _kind(wanted) == _kind(given)


def respelled(text: str, wanted: Sequence[tuple[str, Quantity]], scale: int) -> str:
    """`text` with each wanted amount written as the fact writes it, because the model cannot do arithmetic."""
    pieces, position = [], 0
    for given in quantities(text) if wanted else ():
        for written, quantity in wanted:
            if same_amount(quantity, given, text, scale):
                if quantity.value != given.value or (quantity.unit == given.unit and quantity.scale != given.scale):
                    pieces += [text[position : given.span[0]], written]
                    position = given.span[1]
                break
    return "".join([*pieces, text[position:]])


def rejoined(text: str, wanted: Sequence[tuple[str, Quantity]]) -> str:
    """Mends a wanted number that text extraction has broken, as "3, 000" or "26. 2"."""
    for written, _ in wanted:
        for number in re.findall(r"\d+(?:[,.]\d+)+", written):
            broken = re.sub(r"[,.]", r"[\g<0>] ?", number)
            text = re.sub(rf"\b{broken}\b", number, text)
    return text


def respelled_dates(text: str) -> str:
    """Writes "17:00" and "5:00 P.M." both as "5pm", and "1914-18" as "1914-1918"."""
    text = _YEARS.sub(lambda span: f"{span[1]}{span[2]}-{span[1]}{span[3]}" if span[3] > span[2] else span[0], text)

    def written(time: re.Match[str]) -> str:
        hour, half = int(time["hour"]), f"{time['half'].lower()}m" if time["half"] else ""
        if hour > 12:
            hour, half = hour - 12, "pm"
        return f"{hour}{'' if time['minutes'] in (None, ':00') else time['minutes']}{half}"

    return _CLOCK.sub(written, text)


def is_year(quantity: Quantity) -> bool:
    return not quantity.unit and quantity.span[1] - quantity.span[0] == 4 and 1000 <= quantity.value <= 2200


def _kind(quantity: Quantity) -> str:
    if is_year(quantity):
        return "year"
    kind = _MEASURES.get(quantity.unit, (quantity.unit,))[0]
    if kind in ("calendar", "business day"):
        return "time"
    return "money" if kind in ("dollars", "sterling") or (len(kind) == 3 and kind.isupper()) else kind


def _conversions(wanted: Quantity, given: Quantity) -> list[Decimal]:
    """What `given` may be multiplied by to be in the unit of `wanted`."""
    units = {wanted.unit, given.unit}
    if units == {"%", ""}:
        return [Decimal(1), Decimal(100) if wanted.unit else Decimal("0.01")]
    if len(units) == 1 or "" in units or units in _LOOSELY_SAME:
        return [Decimal(1)]
    (kind, size), (given_kind, given_size) = (_MEASURES.get(q.unit, (q.unit, Decimal(1))) for q in (wanted, given))
    return [given_size / size] if kind == given_kind else []


def _rounds_to(wanted: Quantity, given: Quantity, factor: Decimal) -> bool:
    target, value, step = abs(wanted.value), abs(given.value) * factor, given.step * factor
    gap = abs(target - value)
    if gap == 0 or is_year(wanted) or is_year(given):
        return gap == 0
    if step < wanted.step:
        # "1 year" does not stand for 17 months, though 1.4 rounds to 1.
        return gap <= wanted.step / 2 and (wanted.step < 1 or gap <= target * _ROUNDING_LIMIT)
    is_figure = given.unit == wanted.unit or given.unit in _MEASURES or given.scale > 1 or given.step < 1
    return is_figure and gap <= step / 2 and gap <= target * _ROUNDING_LIMIT
