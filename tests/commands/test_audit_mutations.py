import pytest

from pytest_lmunit.commands.audit.mutations import negated, with_other_number


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("Refunds are available.", "Refunds are not available."),
        ("Contracts are not refundable.", "Contracts are refundable."),
        ("You can’t pay by card.", "You can pay by card."),
        ("You cannot pay by card.", "You can pay by card."),
        ("The plan doesn't renew.", "The plan does renew."),
        ("It is notable.", "It is not notable."),
        ("The drug may cause nausea.", "The drug cannot cause nausea."),
        ("Some plans are free.", "It is not true that some plans are free."),
        ("If you are late, call us.", "It is not true that if you are late, call us."),
        ("Plans are not only monthly.", "It is not true that Plans are not only monthly."),
        ("There is no fee.", "It is not true that there is no fee."),
        ("Freight costs rose.", "It is not true that Freight costs rose."),
        ("Yes", "No."),
        ("No, the auditor is the same.", "Yes. The auditor is not the same."),
        ("No fee applies here.", "It is not true that no fee applies here."),
        ("It should be used for no longer.", "It is not true that it should be used for no longer."),
        ("Paris", None),
        ("$1,240 million", None),
    ],
)
def test_negated(statement, expected):
    assert negated(statement) == expected


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("Refunds last 30 days.", "Refunds last 70 days."),
        ("$1,240 million", "$5,240 million"),
        ("In 2026 it paid $0.45.", "In 2026 it paid $0.85."),
        ("A team of 12 pays 99%.", "A team of 12 pays 49%."),
        ("It opened in 1999.", "It opened in 1992."),
        ("The fee is 0.", "The fee is 5."),
        ("It takes three weeks.", "It takes nine weeks."),
        ("It takes twenty-one days.", "It takes sixty-one days."),
        ("It holds a hundred.", "It holds nine hundred."),
        ("Take Calmex-10.", None),
        ("COVID-19 peaked in Q2, on the 3rd.", None),
    ],
)
def test_with_other_number(statement, expected):
    assert with_other_number(statement, "What does a team of 12 pay?") == expected


def test_a_yes_said_many_times_is_denied_once():
    assert negated("Yes. " * 2000 + "It is free.") == "No. It is not free."
