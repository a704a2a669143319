"""`NAME.baseline.yaml`: a suite's accepted answers, written by `pytest --lmunit-accept` to be committed."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from pytest_lmunit.model.base import Score, Spec, Text, with_numbers
from pytest_lmunit.model.errors import Location, Problems, ReportError, SuiteError, shown_path
from pytest_lmunit.model.files import as_yaml, write_atomically
from pytest_lmunit.model.judgment import Subject
from pytest_lmunit.model.report import Attempt, CaseResult, JudgeResult, Reply, Report, SuiteResult, UnitResult
from pytest_lmunit.model.suite import as_messages, query_as_text
from pytest_lmunit.run.baseline import Baseline
from pytest_lmunit.run.pairing import judge_traits
from pytest_lmunit.run.records import fingerprint, report_path
from pytest_lmunit.suites.reading import locate
from pytest_lmunit.suites.validation import validate
from pytest_lmunit.suites.yaml_reader import read_yaml

FORMAT_VERSION = 1
SUFFIX = ".baseline.yaml"

_HEADER = (
    "# Written by `pytest --lmunit-accept`. Commit it: pytest fails a case that no longer meets what is met here.\n"
)
_SCORE_NOISE = 0.05
_JUDGE_FIELDS = {"backend", "model", "revision", "prompt_version", "sampling", "second_opinion", "modes"}


class AcceptedJudge(Spec):
    backend: Text
    model: Text | None = None
    revision: Text | None = None
    prompt_version: Text | None = None
    sampling: dict[str, Any] = {}
    second_opinion: Text | None = None
    modes: list[Literal["logprobs", "written"]] = []

    def as_record(self) -> JudgeResult:
        return JudgeResult(**self.model_dump() | {"sampling": with_numbers(self.sampling)})


class AcceptedTest(Spec):
    """Its text stands under `met` or `unmet`, so that a diff shows the change on one line."""

    met: Text | None = None
    unmet: Text | None = None
    turn: Annotated[int, Field(ge=1)] | None = None
    score: Score
    evidence: Text | None = None
    id: Text | None = None
    kind: Text = "fact"
    of: Subject = "response"
    negate: bool = False
    judge: Text | None = None
    """Given only in a suite that has several."""

    @model_validator(mode="after")
    def _is_met_or_unmet(self) -> Self:
        if (self.met is None) == (self.unmet is None):
            raise ValueError("a unit test has its text under either `met` or `unmet`")
        return self


class AcceptedTurn(Spec):
    query: Text = ""
    response: Text = ""


class AcceptedCase(Spec):
    id: Text
    query: Text | None = None
    response: Text | None = None
    turns: list[AcceptedTurn] = []
    """For a conversation, in place of those two."""
    inputs: Text
    """A digest of the query, vars, given context and gold answer."""
    tests: list[AcceptedTest]


class BaselineFile(Spec):
    version: int
    judges: list[AcceptedJudge] = []
    not_accepted: list[Text] = []
    """The cases that were deselected or in error, and have never been accepted."""
    cases: list[AcceptedCase] = []


def baseline_path(suite: Path) -> Path:
    return suite.with_name(suite.stem.removesuffix(".eval") + SUFFIX)


def read_baseline(suite: Path, root: Path) -> Baseline | None:
    """The suite's committed baseline, if it has one. May raise `SuiteError`."""
    file = _read(baseline_path(suite))
    if file is None:
        return None
    name = report_path(suite, root)
    report = Report(
        passed=True,
        judges=[judge.as_record() for judge in file.judges],
        suites=[SuiteResult(path=name, complete=not file.not_accepted, not_run=file.not_accepted)],
        cases=[_as_result(case, name) for case in file.cases],
    )
    return Baseline(report, committed=True)


def accept(report: Report, suite: SuiteResult, root: Path) -> str:
    """Write what the run saw of the suite, and say what came of it. May raise `ReportError`."""
    path = baseline_path(root / suite.path)
    ran = [case for case in report.cases if case.suite == suite.path]
    scored = [case for case in ran if case.verdict and all(unit.score is not None for unit in case.units)]
    if not scored:
        raise ReportError(f"nothing was accepted for {suite.path}: none of its cases has a verdict with a score")
    try:
        old = _read(path)
    except SuiteError as error:
        # A whole run mends a file that a merge has broken, but must not write over a newer release's.
        if not suite.complete or isinstance(error, _NewerFormatError):
            raise ReportError(str(error)) from None
        old = None

    judges = _judges_of(scored, report.judges)
    kept = {case.id: case for case in old.cases} if old else {}
    if old and _have_changed(old.judges, judges):
        if not suite.complete:
            raise ReportError(
                f"{shown_path(path)} has another judge's scores: accept the whole suite, not a part of it"
            )
        old, kept = None, {}
    names_judges = len({unit.judge for case in scored for unit in case.units if unit.judge}) > 1
    fresh = {case.id: _as_accepted(case, names_judges) for case in scored}
    # A loss that is marked `xfail` is meant to be mended, so the baseline goes on expecting what it did.
    fresh |= {case.id: kept[case.id] for case in scored if case.lost and case.xfail is not None and case.id in kept}
    unscored = {*suite.not_run, *(case.id for case in ran)} - fresh.keys()
    if suite.complete:
        kept = {name: case for name, case in kept.items() if name in {*fresh, *unscored, *suite.skipped}}
    cases = kept | {name: case for name, case in fresh.items() if not _says_the_same(case, kept.get(name))}
    if old:
        # The cases that were added since then are simply new.
        unscored -= set(suite.not_run) - set(old.not_accepted)
        if cases.keys() - fresh.keys():
            judges += [judge for judge in old.judges if judge.as_record().name not in _names(judges)]

    new = BaselineFile(
        version=FORMAT_VERSION,
        judges=sorted(judges, key=lambda judge: judge.model_dump_json()),
        not_accepted=sorted(unscored - cases.keys()),
        cases=[cases[name] for name in sorted(cases)],
    )
    errors = sum(case.verdict in ("error", "incomplete") for case in ran)
    left_out = f"; {errors:,} with no score left out" if errors else ""
    if old and _as_text(new) == _as_text(old):
        return f"{shown_path(path)} is up to date{left_out}"
    try:
        write_atomically(path, _as_text(new))
    except OSError as error:
        raise ReportError(f"cannot write {shown_path(path)}: {error.strerror}") from None
    return f"accepted {len(fresh):,} of {len(cases):,} cases in {shown_path(path)}{left_out}. Review it, and commit it"


def orphan_warnings(suite: Path) -> Iterator[str]:
    """For a suite with no baseline: it may have been renamed without the one that it had."""
    for path in sorted(suite.parent.glob(f"*{SUFFIX}")):
        stem = path.name.removesuffix(SUFFIX)
        if not any(path.with_name(stem + end).exists() for end in (".eval.yaml", ".eval.yml", ".yaml", ".yml")):
            yield f"{shown_path(path)} belongs to no suite, so it gates nothing: rename it with its suite, or delete it"


class _NewerFormatError(SuiteError):
    pass


def _read(path: Path) -> BaselineFile | None:
    if not path.exists():
        return None
    problems, start = Problems(), Location(path)
    with problems.collecting():
        data = read_yaml(path, problems)
        version = data.get("version") if isinstance(data, dict) else None
        if not isinstance(version, int) or version <= FORMAT_VERSION:
            file = validate(BaselineFile, data if isinstance(data, dict) else {}, start)
    if problems.errors:
        first = problems.errors[0]
        raise SuiteError.at(first.location, f"{first.message}. To write the file afresh, run `pytest --lmunit-accept`")
    if isinstance(version, int) and version > FORMAT_VERSION:
        message = f"is in format {version}, and this pytest-lmunit reads up to {FORMAT_VERSION}: upgrade pytest-lmunit"
        raise _NewerFormatError.at(locate(data, start, "version"), message)
    return file


def _as_text(file: BaselineFile) -> str:
    return _HEADER + as_yaml(with_numbers(file.model_dump(exclude_defaults=True)))


def _as_result(case: AcceptedCase, suite: str) -> CaseResult:
    """With no dimensions or weights: a comparison scores both sides with those of the new run."""
    units = [
        UnitResult(
            id=test.id or "",
            explicit_id=test.id is not None,
            dimension="",
            text=test.met or test.unmet or "",
            met=test.met is not None,
            **test.model_dump(include={"score", "evidence", "kind", "of", "negate", "judge", "turn"}),
        )
        for test in case.tests
    ]
    return CaseResult(
        suite=suite,
        id=case.id,
        query=as_messages(turn.query for turn in case.turns) or case.query or "",
        fingerprint=case.inputs,
        score=fmean(test.score / 5 for test in case.tests) if case.tests else None,
        attempts=[Attempt(response=case.response, turns=[Reply(response=x.response) for x in case.turns], units=units)],
    )


def _as_accepted(case: CaseResult, names_judges: bool) -> AcceptedCase:
    """Of repeats, the first answer is kept, and a unit test is met only if it always was."""
    is_withheld = any(attempt.has_forbidden_text for attempt in case.attempts)
    tests = []
    for attempts in case.attempts_by_unit:
        unit, is_met = attempts[0], all(x.met for x in attempts)
        # A negated check's own text may be the secret that it guards.
        text = f"not: {unit.kind}" if unit.is_negated_check else unit.text
        tests.append(
            AcceptedTest(
                met=text if is_met else None,
                unmet=None if is_met else text,
                turn=unit.turn,
                score=round(fmean(x.score or 0 for x in attempts), 2),
                evidence=unit.evidence if is_met and not is_withheld and unit.evidence != text else None,
                id=unit.id if unit.explicit_id or unit.is_negated_check else None,
                kind=unit.kind,
                of=unit.of,
                negate=unit.negate,
                judge=unit.judge if names_judges else None,
            )
        )
    first = case.attempts[0]
    said: dict[str, Any] = {"query": query_as_text(case.query), "response": first.shown_response}
    if case.turns:
        pairs = zip(case.turns, first.turns, strict=True)
        said = {"turns": [{"query": turn.query, "response": reply.shown_response} for turn, reply in pairs]}
    return AcceptedCase(id=case.id, inputs=fingerprint(case), tests=tests, **{} if is_withheld else said)


def _says_the_same(new: AcceptedCase, old: AcceptedCase | None) -> bool:
    """A judge's scores and quotes may differ a little from run to run, which is no reason for a diff."""
    noise: Any = {"tests": {"__all__": {"score", "evidence"}}}
    if old is None or (new.response is None and not new.turns and new != old):
        return False
    return new.model_dump(exclude=noise) == old.model_dump(exclude=noise) and all(
        abs(now.score - then.score) <= _SCORE_NOISE for now, then in zip(new.tests, old.tests, strict=True)
    )


def _judges_of(cases: list[CaseResult], judges: list[JudgeResult]) -> list[AcceptedJudge]:
    names = {unit.judge for case in cases for unit in case.units}
    names |= {judge.second_opinion for judge in judges if judge.name in names}
    return [AcceptedJudge(**judge.model_dump(include=_JUDGE_FIELDS)) for judge in judges if judge.name in names]


def _names(judges: list[AcceptedJudge]) -> set[str]:
    return {judge.as_record().name for judge in judges}


def _have_changed(old: list[AcceptedJudge], new: list[AcceptedJudge]) -> bool:
    """Whether one was replaced, rather than only added or left unused."""
    then, now = ([judge_traits(judge.as_record()) for judge in judges] for judges in (old, new))
    return any(traits not in now for traits in then) and any(traits not in then for traits in now)
