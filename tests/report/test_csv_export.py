import csv
import io

import pytest

from pytest_lmunit.report import OUTPUTS
from tests.support.reports import case, report


def rows(*cases):
    file = io.TextIOWrapper(io.BytesIO(OUTPUTS["csv"](report(*cases)).encode()), "utf-8-sig", newline="")
    return list(csv.DictReader(file))


def test_each_case_is_a_row():
    first, second = rows(case("a", 5, 1, response='Größe,\n"x"', segments={"plan": "pro"}), case("b", None))
    assert (first["verdict"], first["score"], first["dimensions.core"]) == ("fail", "0.6", "0.6")
    assert (first["segments.plan"], first["response"], first["unmet"]) == ("pro", 'Größe,\n"x"', "core-2: Fact 2.")
    assert (second["verdict"], second["score"], second["segments.plan"]) == ("error", "", "")


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "\r1", "＝1"])
def test_no_cell_is_a_formula(formula):
    [row] = rows(case(formula, 5, query=formula, response=formula, segments={"plan": formula}))
    assert {row["id"], row["query"], row["response"], row["segments.plan"]} == {f"'{formula}"}


def test_half_a_surrogate_pair_can_be_written():
    assert rows(case("a", 5, response="cut \ud83d"))[0]["response"] == r"cut \ud83d"
