from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_lmunit.model.quantities import quantities


@pytest.mark.parametrize(
    ("written", "value", "unit"),
    [
        ("1,577.00", "1577", ""),
        ("1\u202f577", "1577", ""),
        ("12,34,567", "1234567", ""),
        ("3,5 %", "3.5", "%"),
        (".5", "0.5", ""),
        ("1.2e-3", "0.0012", ""),
        ("-3.7", "-3.7", ""),
        ("−3.7%", "-3.7", "%"),
        ("+4", "4", ""),
        ("minus 4", "-4", ""),
        ("-$1.5 million", "-1500000", "USD"),
        ("$-2", "-2", "USD"),
        ("$(16,135) million", "-16135000000", "USD"),
        ("USD 8.4bn", "8400000000", "USD"),
        ("EUR20", "20", "EUR"),
        ("£5m", "5000000", "GBP"),
        ("5m", "5", "m"),
        ("5M", "5000000", ""),
        ("10k", "10000", ""),
        ("0.01$", "0.01", "USD"),
        ("20 euros", "20", "EUR"),
        ("12.5 per cent", "12.5", "%"),
        ("30-day", "30", "day"),
        ("5 working days", "5", "business day"),
        ("500mg", "500", "mg"),
        ("24th", "24", ""),
        ("Twenty-seven", "27", ""),
        ("two hundred and five dollars", "205", "USD"),
        ("a million", "1000000", ""),
        ("one million two hundred thousand", "1200000", ""),
        ("one week", "1", "week"),
    ],
)
def test_reads_value_unit_and_span(written, value, unit):
    text = f"It was {written}, they said."
    [found] = quantities(text)
    assert (found.value, found.unit, text[slice(*found.span)]) == (Decimal(value), unit, written)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("5-7 days", [5, 7]),
        ("10%-20%", [10, 20]),
        ("2024-03-05", [2024, 3, 5]),
        ("1,2,3", [1, 2, 3]),
        ("March 24,2017", [24, 2017]),
        ("- 5 apples", [5]),
        ("退款期限是30天", [30]),
        ("It ended.5 left", [5]),
        ("Q2 of FY2023, COVID-19, v2, 1.2.3", []),
        ("No one took one of them, often", []),
        ("9" * 5000, []),
    ],
)
def test_tells_numbers_from_their_surroundings(text, values):
    assert [found.value for found in quantities(text)] == values


def test_step_is_the_worth_of_the_last_digit():
    assert [found.step for found in quantities("1.5 million, 8.70 and 300")] == [100_000, Decimal("0.01"), 1]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*"0159,.-$%( )ekMKſİ٣", "one", "ſix", " million", " days", "bn"])).map("".join))
def test_any_text_gives_ordered_spans(text):
    edges = [edge for found in quantities(text) for edge in found.span]
    assert edges == sorted(edges)
