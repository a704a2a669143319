import textwrap

import pytest

from pytest_lmunit import SuiteError
from pytest_lmunit.model.settings import Settings
from pytest_lmunit.suites.loader import load_suite

CASE = "cases: [{query: q, response: r, core: [f]}]"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(text, *settings, **files):
        for name, content in {"s.eval.yaml": text, **{k.replace("_", "."): v for k, v in files.items()}}.items():
            (tmp_path / name).write_text(textwrap.dedent(content).lstrip("\n"), encoding="utf-8")
        return load_suite(tmp_path / "s.eval.yaml", *settings)

    return load


@pytest.fixture
def errors(load):
    def errors(text, **files):
        with pytest.raises(SuiteError) as caught:
            load(text, **files)
        return str(caught.value).splitlines()

    return errors


def test_ids_dimensions_and_blocking(load):
    [case] = load("""
        tests: [{regex: x, negate: true}]
        cases:
          - query: q
            response: r
            core: [a, {fact: b, id: named, blocking: true}, c, {fact: a, of: context}]
            relevant: d
            tests: [Is it kind?, {grounded: true}, {contains: y}, {fact: e}, {criterion: clarity}]
        """).cases
    assert [(test.id, test.dimension, test.blocking) for test in case.tests] == [
        ("core-1", "core", False),
        ("named", "core", True),
        ("core-3", "core", False),
        ("retrieval-1", "retrieval", False),
        ("relevant-1", "relevant", False),
        ("criteria-1", "criteria", False),
        ("groundedness-1", "groundedness", False),
        ("checks-1", "checks", True),
        ("core-4", "core", False),
        ("clarity-1", "clarity", False),
        ("checks-2", "checks", True),
    ]


def test_gold_is_split_unless_facts_are_written(load):
    split, listed, written = load("""
        cases:
          - {query: a, response: r, gold: The shop opens at nine. Parking is free.}
          - {query: b, response: r, gold: [NYC, New York]}
          - {query: c, response: r, gold: The shop opens at nine., core: [mine]}
        """).cases
    assert [test.expectation.fact for test in split.tests] == [("The shop opens at nine.",), ("Parking is free.",)]
    assert [test.expectation.fact for test in listed.tests] == [("NYC", "New York")]
    assert [test.expectation.fact for test in written.tests] == [("mine",)]


@pytest.mark.parametrize(
    "text", ["No", "3.10", "007", "12:30", "true", "42", "1e3", "2026-01-01", "~", "0x1F", "$x %s"]
)
def test_text_stays_as_typed(load, text):
    [case] = load(f"cases:\n- query: {text}\n  response: {text}\n  gold: {text}\n  segments:\n    s: {text}").cases
    assert (case.query, case.response, case.gold, case.segments["s"]) == (text,) * 4


def test_numbers_in_structured_output_are_numbers(load):
    [case] = load("cases: [{query: q, core: [f], response: {price: 3.10, zip: 007}}]").cases
    assert case.response == {"price": 3.1, "zip": "007"}


def test_derived_ids_do_not_depend_on_other_cases(load):
    rows = ["{query: How long is the refund window?, response: r, core: [f]}", "{query: 退款, response: r, core: [f]}"]
    alone = load(f"cases: [{rows[0]}]").cases[0].id
    assert [case.id for case in load(f"cases: [{rows[1]}, {rows[0]}]").cases] == ["退款-8447c472", alone]
    assert alone == "how-long-is-the-refund-window-b06bffa0"


def test_a_repeated_query_is_told_apart_by_its_response_whatever_the_target(load):
    text = "cases: [{query: q, response: a, core: [f]}, {query: q, response: b, core: [f]}]"
    ids = [case.id for case in load(text).cases]
    live = load(text, None, Settings(target="bot:answer")).cases
    assert len(set(ids)) == 2
    assert [(case.id, case.response) for case in live] == [(ids[0], None), (ids[1], None)]


def test_settings_resolve_from_the_command_line_down_to_the_ini(load):
    suite = load(
        """
        extends: base.yaml
        threshold: 0.3
        dimensions: {core: {min: 0.5}}
        cases:
          - {query: a, response: r, core: [f]}
          - {query: b, response: r, core: [f], threshold: 0, judge: case, dimensions: {core: {weight: 0}}}
        """,
        Settings(threshold=0.1, review_margin=0.1, repeats=2),
        Settings(judge="flag"),
        base_yaml="{threshold: 0.2, repeats: 3, dimensions: {core: {weight: 2}}, tests: [{contains: r}]}",
    )
    first, second = (case.settings for case in suite.cases)
    assert (first.threshold, first.review_margin, first.repeats, second.threshold) == (0.3, 0.1, 3, 0)
    assert first.judge.use == second.judge.use == "flag"
    assert [(s.dimensions["core"].weight, s.dimensions["core"].min) for s in (first, second)] == [(2, 0.5), (0, 0.5)]
    assert suite.cases[0].tests[-1].location.path.name == "base.yaml"


def test_a_global_test_reads_each_case_s_vars(load):
    suite = load(
        "tests: [{contains: {var: sku}}]\ndataset: d.jsonl", d_jsonl='{"query": "q", "response": "r", "sku": "A1"}'
    )
    assert suite.cases[0].tests[0].expectation.contains in ("A1", ("A1",))


def test_all_of_a_file_s_errors_come_at_once(errors):
    assert errors("""
        threshold: 70
        judge: {use: x, concurency: 3}
        tests:
          - contians: x
        cases:
          - id: one
            query: q
            query: again
            response: r
            core:
              - Mentions: the fee
              - {fact: f, met_at: 0.7}
          - qeury: q
            id: two
        """) == [
        "s.eval.yaml:1: `threshold` must be from 0 to 1, not 70",
        "s.eval.yaml:2: unknown key `concurency`; did you mean `concurrency`?",
        "s.eval.yaml:4: unknown key `contians`; did you mean `contains`?",
        "s.eval.yaml:8: duplicate key `query` (first on line 7)",
        "s.eval.yaml:11: case one: `Mentions` is not a kind of unit test. YAML read it as a mapping; if it is text, "
        'put it in quotes: "Mentions: the fee"',
        "s.eval.yaml:12: case one: `met_at` must be from 1 to 5, not 0.7",
        "s.eval.yaml:13: case two: unknown key `qeury`; did you mean `query`?",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "s.eval.yaml:1: the file is empty"),
        ("- query: q", "a suite must be a mapping"),
        ("threshold: 0.5", "the suite has no cases"),
        ("cases:\n  - query: q\n   gold: g", "s.eval.yaml:3: not valid YAML"),
        ("cases: [hello]", "a case must be a mapping"),
        ("cases: [{id: a, query: q, response: r}]", "case a: nothing to test"),
        ("cases: [{query: q, gold: g}]", "no `target`"),
        ("cases: [{query: q, gold: '', response: r}]", "`gold` is empty"),
        ("cases: [{query: q, core: [~x, null], response: r}]", "`fact` is empty"),
        ("cases: [{query: [a, b], gold: g, response: r}]", "chat messages"),
        ("cases: [{id: 'a::b', query: q, gold: g, response: r}]", "could not select"),
        ("cases: [{query: q, response: r, core: [{fact: f, id: verdict}]}]", "reserved"),
        ("cases: [{query: q, response: r, core: [f, {fact: g, id: core-1}]}]", "also used at s.eval.yaml:1"),
        ("cases: [{query: q, response: r, tests: [{contains: a, regex: b}]}]", "separate unit tests"),
        ("cases: [{query: q, response: r, tests: [{regex: '('}]}]", "regex"),
        ("cases: [{query: q, response: r, tests: [{equals: {var: nmae}}], vars: {name: x}}]", "did you mean `name`"),
        ("cases: [{query: q, response: r, tests: [{python: {var: f}}], vars: {f: 'os:abort'}}]", "names code"),
        ("cases: [{query: q, response: r, core: [f], human: maybe}]", "must be pass, fail or a rating"),
        (f"marks: [{{skipif: 'True'}}]\n{CASE}", "would be run as Python"),
        (f"marks: [{{xfail: {{condition: 'True'}}}}]\n{CASE}", "`xfail` takes reason and strict"),
        (f"min_passes: 3\n{CASE}", "`repeats` is only 1"),
        (f"threshold: .nan\n{CASE}", "must be a number"),
        (f"extends: gone.yaml\n{CASE}", "does not exist"),
        (f"extends: s.eval.yaml\n{CASE}", "circle"),
        (f"gates: [{{pass_rate: 0.9, mean_score: 0.8}}]\n{CASE}", "exactly one"),
        (f"gates: [{{dimension_mean: 0.9, dimension: cor}}]\n{CASE}", "did you mean `core`"),
        (f"gates: [{{pass_rate: 0.9, segment: {{a: b}}}}]\n{CASE}", "no case is in the segment"),
        ("cases:\n- {query: q, response: r, core: [f]}\n- {query: q, response: r, core: [g]}", ":3: case q-"),
    ],
)
def test_bad_input_is_named(errors, text, message):
    [line] = errors(text)
    assert message in line


@pytest.mark.parametrize(
    "extra",
    [
        '"judge": "openai:m"',
        '"target": "os:abort"',
        '"tests": [{"python": "os:abort"}]',
        '"tests": [{"criterion": "c", "judge": "openai:m"}]',
        '"marks": [{"filterwarnings": "error::some.Module"}]',
    ],
)
def test_a_dataset_holds_data_only(errors, extra):
    [line] = errors("dataset: d.jsonl", d_jsonl=f'\n{{"query": "q", "response": "r", "gold": "g", {extra}}}')
    assert line.startswith("d.jsonl:1:")
    assert "data only" in line


def test_a_misspelt_dimension_is_a_warning(load):
    [warning] = load(f"dimensions: {{check: {{min: 1}}}}\ntests: [{{contains: r}}]\n{CASE}").warnings
    assert "did you mean `checks`" in warning.message


def test_limits_that_would_never_apply_are_warned_of_wherever_they_stand(load):
    suite = load(
        "extends: base.yaml\ncases: [{query: q, response: r, core: [f], segments: {a: fees}, dimensions: {croe: {}}}]",
        base_yaml="gates: [{pass_rate: 1, segment: {a: fee}}]",
    )
    assert [warning.message.partition("; ")[2] for warning in suite.warnings] == [
        "did you mean `core`?",
        "did you mean `a=fees`?",
    ]


def test_a_case_that_cannot_fail_is_warned_of(load):
    [warning] = load("cases: [{query: q, response: r, core: [{fact: f, weight: 0}]}]").warnings
    assert "cannot fail" in warning.message


def test_a_bad_var_is_traced_to_its_row(errors):
    [line] = errors("tests: [{regex: {var: v}}]\ndataset: d.csv", d_csv="query,response,v\nq,r,(")
    assert line.startswith("s.eval.yaml:1: case at d.csv:2: `regex`")


def test_a_relevant_fact_does_not_take_away_the_gold_s(load):
    [case] = load("cases: [{query: q, response: r, gold: Refunds take 30 days., relevant: [Call us.]}]").cases
    assert [(test.id, *test.expectation.fact) for test in case.tests] == [
        ("core-1", "Refunds take 30 days."),
        ("relevant-1", "Call us."),
    ]


@pytest.mark.parametrize("cell", ["N/A", "-", "—", "None", "no", "FALSE", " "])
def test_an_xfail_cell_with_nothing_to_say_marks_nothing(load, cell):
    suite = load("dataset: d.csv", d_csv=f"query,gold,response,xfail\na,g,r,{cell}\nb,g,r,No tax rule yet")
    assert [[mark.reason for mark in case.marks] for case in suite.cases] == [[], ["No tax rule yet"]]
