"""`pytest-lmunit schema`: the JSON Schema of suite files, drawn from the models that validate them."""

import argparse
import ast
import inspect
import json
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema
from pydantic_core import core_schema

from pytest_lmunit.model.base import OneOrMany, Spec
from pytest_lmunit.model.expectations import Judged
from pytest_lmunit.suites.datasets.columns import row_keys
from pytest_lmunit.suites.specs import CaseSpec, SuiteSpec
from pytest_lmunit.suites.unit_tests import KINDS, kind_for

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}
_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_VOTE: Schema = {**_SCALAR, "minimum": 0, "maximum": 5, "examples": ["pass", "fail"]}
_SHORT_FORMS: dict[str, list[Schema]] = {
    "JudgeSpec": [{**_TEXT, "examples": ["local", "lmunit", "openai:MODEL", "anthropic:MODEL"]}],
    "TargetSpec": [{**_TEXT, "examples": ["module:function"]}],
    "DatasetSpec": [_TEXT],
    "Step": [_TEXT],
    "TurnSpec": [_SCALAR],
    "Passage": [_SCALAR],
    "Anchor": [_SCALAR],
    "ToolRules": [_TEXT, {"type": "array", "items": _SCALAR}],
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Save it as lmunit.schema.json, and start a suite with `# yaml-language-server: $schema=lmunit.schema.json`."
    )


def run(arguments: argparse.Namespace) -> int:
    print(schema_text(), end="")
    return 0


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        found = super().model_schema(schema)
        for name, description in _field_docstrings(schema["cls"]).items():
            if name in found.get("properties", ()):
                found["properties"][name]["description"] = description
        return found

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> Schema:
        found = super().function_before_schema(schema)
        function = schema["function"]["function"]
        if function is OneOrMany.func:
            return {"anyOf": [found, found["items"], {"type": "null"}]} if found["items"] else {}
        if "properties" in found:
            return found
        # The checks read their expected values from text too, since that is all that a sheet can give.
        return {"anyOf": [found, _TEXT]} if function.__module__.startswith("pytest_lmunit.checks") else found


def _field_docstrings(model: type) -> dict[str, str]:
    """pydantic can read these too, but only by parsing each model's source in every run that imports it."""
    docstrings = {}
    for owner in reversed(model.__mro__):
        if issubclass(owner, Spec):
            [definition] = ast.parse(inspect.getsource(owner)).body
            for statements in pairwise(getattr(definition, "body", ())):
                match statements:
                    case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                        docstrings[name] = inspect.cleandoc(text)
    return docstrings


def schema_text() -> str:
    return json.dumps(_suite_schema(), indent=2) + "\n"


def _suite_schema() -> Schema:
    models: list[type[Spec]] = [SuiteSpec, CaseSpec, *map(kind_for, KINDS)]
    _, found = models_json_schema(
        [(model, "validation") for model in models],
        ref_template="#/definitions/{model}",
        schema_generator=_Generator,
    )
    definitions: dict[str, Schema] = found["$defs"]
    for definition in definitions.values():
        if "human" in definition["properties"]:
            _retype(definition, "human", {"anyOf": [_VOTE, {"type": "array", "items": _VOTE}, {"type": "null"}]})
    _add_unit_tests(definitions)
    definitions["DatasetSpec"]["properties"]["columns"]["propertyNames"] = {
        "anyOf": [{"enum": sorted(row_keys())}, {"pattern": r"^(segments|vars)\.."}]
    }
    del definitions["CaseSpec"]["required"]
    definitions["CaseSpec"]["oneOf"] = [{"required": ["query"]}, {"required": ["turns"]}]
    _add_short_forms(definitions)
    suite = definitions.pop("SuiteSpec")
    _retype(suite, "cases", _one_or_many("CaseSpec"))
    _retype(suite, "tests", _one_or_many("UnitTest"))
    suite["patternProperties"] = {"^x-": {"description": "Not read: a place for YAML anchors."}}
    # Draft 7, since every editor's YAML support knows it.
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **suite,
        "title": "pytest-lmunit suite",
        "definitions": definitions,
    }


def _add_unit_tests(definitions: dict[str, Schema]) -> None:
    for kind in map(kind_for, KINDS):
        definition = definitions[kind.__name__]
        properties = definition["properties"]
        about = [definition["description"], properties[kind.key].get("description")]
        properties[kind.key]["description"] = " ".join(filter(None, about))
        for key in () if kind.runs_user_code else properties.keys() - Judged.model_fields.keys():
            properties[key] = _or_var(properties[key])
    rules = definitions["ToolRules"]
    rules["properties"] = {key: _or_var(rule) for key, rule in rules["properties"].items()}
    definitions["Var"] = {
        "type": "object",
        "properties": {"var": {**_TEXT, "description": "The name of the case's var, or dataset column, to take."}},
        "required": ["var"],
        "additionalProperties": False,
    }
    definitions["UnitTest"] = {
        "description": "A unit test. Plain text is a fact under `core` and `relevant`, and a criterion under `tests`.",
        "anyOf": [_SCALAR, *(_reference(kind.__name__) for kind in map(kind_for, KINDS))],
    }
    for section in ("core", "relevant", "tests"):
        for owner in ("CaseSpec", "TurnSpec"):
            _retype(definitions[owner], section, _one_or_many("UnitTest"))


def _add_short_forms(definitions: dict[str, Schema]) -> None:
    for name, forms in _SHORT_FORMS.items():
        definitions[name] = {"description": definitions[name]["description"], "anyOf": [*forms, definitions[name]]}
    anchors = {"type": "object", "minProperties": 2, "additionalProperties": _reference("Anchor")}
    definitions["Rubric"] = {"description": definitions["Rubric"]["description"], **anchors}
    reason = {"reason": {**_SCALAR, "description": "Shown in reports."}}
    strict = {"strict": {"type": "boolean", "description": "Fail if the case passes."}}
    known = {
        "xfail": _mark("A known regression.", reason | strict),
        "skip": _mark("Not run.", reason),
        "skipif": False,
        "parametrize": False,
    }
    with_arguments = {"type": "object", "minProperties": 1, "maxProperties": 1, "properties": known}
    definitions["Mark"] = {"description": definitions["Mark"]["description"], "anyOf": [_TEXT, with_arguments]}


def _mark(description: str, options: Schema) -> Schema:
    types = ["string", "number", "boolean", "null", "object"]
    return {"description": description, "type": types, "properties": options, "additionalProperties": False}


def _or_var(schema: Schema) -> Schema:
    """Let `{var: NAME}` stand for the value, and for each value inside it."""
    about: Schema = {key: schema[key] for key in ("description", "default") if key in schema}
    forms = _forms({key: value for key, value in schema.items() if key not in about})
    for form in forms:
        for key in ("items", "additionalProperties"):
            if isinstance(form.get(key), dict):
                form[key] = _or_var(form[key])
    return {**about, "anyOf": [*forms, _reference("Var")]}


def _forms(schema: Schema) -> list[Schema]:
    return [form for member in schema["anyOf"] for form in _forms(member)] if "anyOf" in schema else [dict(schema)]


def _retype(definition: Schema, key: str, schema: Schema) -> None:
    about = definition["properties"][key].get("description")
    definition["properties"][key] = {"description": about, **schema} if about else schema


def _one_or_many(name: str) -> Schema:
    return {"anyOf": [{"type": "array", "items": _reference(name)}, _reference(name), {"type": "null"}]}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
