import pytest
from pydantic import ValidationError

from pytest_lmunit.model.expectations import BUILT_IN_CRITERIA
from pytest_lmunit.model.judgment import FIVE_POINTS, Rubric


def test_the_ends_of_a_scale_map_to_one_and_five():
    rubric = Rubric.model_validate({"10": "Best.", "1": "Worst."})
    assert [rubric.to_score(value) for value in (1, 5.5, 10)] == [1, 3, 5]


@pytest.mark.parametrize(
    ("anchors", "words"), [({5: "x"}, "at least two"), ({0: "x", 10**9: "y"}, "at most 100 apart")]
)
def test_a_scale_that_cannot_be_used(anchors, words):
    with pytest.raises(ValidationError, match=words):
        Rubric.model_validate(anchors)


@pytest.mark.parametrize("name", BUILT_IN_CRITERIA)
def test_a_built_in_criterion_anchors_every_score(name):
    assert list(BUILT_IN_CRITERIA[name].rubric.anchors) == list(FIVE_POINTS)
