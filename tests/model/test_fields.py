import pytest

from pytest_lmunit.model.fields import FieldError, parse_json, pick_field

ORDER = {"items": [{"name": "mug"}, {"name": "pot"}], "a.b": 1, "note": None, "raw": '{"ok": true}'}


@pytest.mark.parametrize(
    "text",
    [
        ' {"a": "x ``` y"}\n',
        '```json\n{"a": "x ``` y"}\n```',
        '```JSON\r\n{"a": "x ``` y"}\r\n```\r\n',
        '```\n{"a": "x ``` y"}\n```',
        '```json {"a": "x ``` y"}```',
        'Here it is: ```json\n{"a": "x ``` y"}\n```\nAnything else?',
        '```json\n{"a": "draft"}\n```\nOr rather:\n```json\n{"a": "x ``` y"}\n```\n```sh\nls\n```',
    ],
)
def test_json_is_read_bare_or_from_a_fence(text):
    assert parse_json(text) == {"a": "x ``` y"}


@pytest.mark.parametrize(
    "text",
    ["", "{'a': 1}", '{"a": 1', '{"a": NaN}', '```json\n{"a": 1}', 'See {"a": 1}', "[" * 100_000, "```\n" * 100_000],
    ids=lambda text: text[:20],
)
def test_anything_else_is_not_json(text):
    with pytest.raises(FieldError, match="not JSON"):
        parse_json(text)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("items.0.name", "mug"),
        ("items[1].name", "pot"),
        ("$.items.-1.name", "pot"),
        ("items.*.name", ["mug", "pot"]),
        ("items[*].name", ["mug", "pot"]),
        ("a.b", 1),
        ("note", None),
        ("raw.ok", True),
        ("$", ORDER),
    ],
)
def test_paths(path, value):
    assert pick_field(ORDER, path) == value


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("total", "no field `total` (the output has the keys items, a.b, note, raw)"),
        ("items.2", "no field `items.2` (`items` is a list of 2)"),
        ("items.*.price", "no field `items.0.price` (`items.0` has the keys name)"),
        ("note.text", "no field `note.text` (`note` is null)"),
        ("items.0.name.0", "no field `items.0.name.0` (`items.0.name` is a single value)"),
    ],
)
def test_a_missing_field_is_named_with_what_is_there(path, message):
    with pytest.raises(FieldError) as caught:
        pick_field(ORDER, path)
    assert str(caught.value) == message
