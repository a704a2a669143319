import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support.checks import is_met, refusal, run_check

SCHEMA = {
    "type": "object",
    "required": ["count"],
    "properties": {"count": {"$ref": "#/$defs/count"}, "due": {"format": "date"}},
    "$defs": {"count": {"type": "integer"}},
}


@pytest.mark.parametrize("schema", [SCHEMA, json.dumps(SCHEMA)], ids=["mapping", "cell"])
@pytest.mark.parametrize("response", [{"count": 1}, '{"count": 1}', 'Sure:\n```json\n{"count": 1}\n```'])
def test_output_that_fits(schema, response):
    assert is_met({"json_schema": schema}, response)


def test_each_fault_is_given_with_its_path():
    unit = run_check({"json_schema": SCHEMA}, {"count": "1", "due": "soon"})
    assert unit.found == "$.count: '1' is not of type 'integer'; $.due: 'soon' is not a 'date'"


def test_true_asks_only_for_json():
    assert is_met({"json_schema": True}, "[1]")
    assert not is_met({"json_schema": True}, "one")
    assert is_met({"json_schema": True, "negate": True}, "one")
    assert not is_met({"json_schema": SCHEMA, "negate": True}, "one")


def test_a_number_beyond_a_float_fails():
    assert not is_met({"json_schema": {"multipleOf": 0.5}}, "1e999")


def test_a_text_field_is_not_parsed_again():
    assert is_met({"json_schema": {"type": "string"}, "field": "zip"}, {"zip": "12345"})


def test_an_older_draft_is_honoured():
    schema = {"$schema": "http://json-schema.org/draft-04/schema#", "maximum": 3, "exclusiveMaximum": True}
    assert not is_met({"json_schema": schema}, "3")


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        ({"type": "strng"}, "is not a valid schema: $.type"),
        ({"pattern": "("}, "is not a valid schema: $.pattern"),
        ({"$schema": []}, "`$schema` must be text"),
        ({"items": {"$ref": "#/$defs/gone"}}, "#/$defs/gone is not in this schema"),
        ({"$ref": "#/title", "title": "a"}, "does not point at a schema"),
        ("order.json", "must be a mapping or JSON text"),
        (False, "must be a mapping"),
    ],
)
def test_refusals(schema, message):
    assert message in refusal({"json_schema": schema})


def test_a_reference_in_a_circle_is_an_error():
    assert "refers to itself" in run_check({"json_schema": {"$ref": "#"}}, "1").error


def test_a_reference_is_never_fetched(tmp_path):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    (tmp_path / "s.json").write_text("{}", encoding="utf-8")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            for address in (f"http://127.0.0.1:{server.server_port}/s.json", (tmp_path / "s.json").as_uri()):
                assert "nothing is fetched" in refusal({"json_schema": {"items": {"$ref": address}}})
                hidden = {"$ref": "#/hidden", "hidden": {"$ref": address}}
                assert "nothing is fetched" in run_check({"json_schema": hidden}, "1").error
        finally:
            server.shutdown()
    assert asked == []


@pytest.mark.parametrize("schema", [True, {"type": "object"}])
@pytest.mark.parametrize("negate", [False, True])
def test_a_fence_can_be_disallowed(schema, negate):
    test = {"json_schema": schema, "allow_fence": False, "negate": negate}
    assert (is_met(test, ' {"a": 1}\n'), is_met(test, 'Here:\n```json\n{"a": 1}\n```')) == (not negate, negate)


def test_names_that_a_pattern_covers_are_checked_and_are_not_additional():
    schema = {
        "properties": {"id": {}},
        "patternProperties": {"^n_": {"type": "integer"}},
        "additionalProperties": False,
    }
    assert is_met({"json_schema": schema}, {"id": "a", "n_1": 1})
    assert "$.n_1: 'one' is not of type" in run_check({"json_schema": schema}, {"n_1": "one"}).found
    assert "'other' was unexpected" in run_check({"json_schema": schema}, {"n_1": 1, "other": 1}).found
