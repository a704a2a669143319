import pytest

from pytest_lmunit.judges.local.amounts import same_amount, stated_scale
from pytest_lmunit.model.quantities import quantities


@pytest.mark.parametrize(
    ("wanted", "same", "different"),
    [
        ("$1,577 million", "$1.6 billion", "$2 billion"),
        ("$8,400,000,000", "$8.4bn", "$8.4m"),
        ("4.2%", "4.18%", "4%"),
        ("0.8", "79.8%", "8%"),
        ("$19.99", "19.99 dollars", "$19.95"),
        ("$20", "20", "€20"),
        ("12 pence", "£0.12", "£12"),
        ("1966", "1,966", "1966.2"),
        ("1 year", "12 months", "17 months"),
        ("5 days", "120 hours", "5 weeks"),
        ("-3%", "a fall of 3%", "a rise of 3%"),
        ("$8.70 in billions", "$8,738 million", "$8.8 billion"),
        ("$5 million in millions", "5", "5 billion"),
    ],
)
def test_same_amount(wanted, same, different):
    def states(text):
        return same_amount(quantities(wanted)[0], quantities(text)[0], text, stated_scale(wanted))

    assert (states(same), states(different)) == (True, False)
