"""Reports built from given unit scores, through the real scoring and analysis."""

from pathlib import Path

from pytest_lmunit.model.files import report_as_json, write_atomically
from pytest_lmunit.model.report import Attempt, CaseResult, Place, Report, SuiteGate, SuiteResult, UnitResult
from pytest_lmunit.model.settings import Gate, Rules
from pytest_lmunit.report.figures import analyse
from pytest_lmunit.run.baseline import Baseline, note_losses
from pytest_lmunit.run.scoring import assess_attempt

SUITE = "bot.eval.yaml"
HOSTILE = '</script><img src=x onerror="alert(1)"> [bold]{{x}} %s ::error::boom \x1b[31m | `a` *b* @octocat #12 $x$'
_OUTCOMES = {"pass": "passed", "review": "passed", "fail": "failed", "error": "error", "incomplete": "skipped"}
_RULES = Rules()


def unit(score, text="The fee is 5 euros.", **fields):
    """With a score of None, its judge failed."""
    scored = {"error": "the judge failed"} if score is None else {"score": score, "met": score >= 3.5}
    return UnitResult(**{"id": "", "dimension": "core", "judge": "local", "text": text} | scored | fields)


def case(id, *units, response="An answer.", rules=_RULES, attempt=None, **fields):
    """A bare score stands for a core fact of its own."""
    units = [u if isinstance(u, UnitResult) else unit(u, f"Fact {n}.") for n, u in enumerate(units, 1)]
    for number, result in enumerate(units, 1):
        result.id = result.id or f"{result.dimension}-{number}"
    assessed = assess_attempt(units, rules)
    scored = {"verdict": assessed.verdict, "score": assessed.score, "dimensions": assessed.dimensions}
    is_known = fields.get("xfail") is not None and assessed.verdict == "fail"
    given = {
        "suite": SUITE,
        "query": f"What about {id}?",
        "outcome": "xfailed" if is_known else _OUTCOMES[assessed.verdict],
        "reasons": assessed.reasons,
        "blocking_failures": assessed.blocking_failures,
        "location": Place(path=fields.get("suite", SUITE), line=7),
        "attempts": [Attempt(response=response, units=units, **scored, **attempt or {})],
    }
    return CaseResult(id=id, rules=rules, **scored | given | fields)


def repeated(*cases):
    """One case, with each of these as an attempt. Its verdict is that of the worst."""
    worst = min(cases, key=lambda case: case.score or 0)
    return worst.model_copy(update={"attempts": [case.attempts[0] for case in cases]})


def cases(prefix, count, *scores, **fields):
    return [case(f"{prefix}-{number}", *scores, **fields) for number in range(count)]


def report(*cases, baseline=None, gates=(), suite=None, **fields):
    """`suite` holds fields for every suite."""
    placed = [SuiteGate(gate=Gate(**gate), location=Place(path=SUITE, line=n)) for n, gate in enumerate(gates, 2)]
    suites = [SuiteResult(path=path, gates=placed, **suite or {}) for path in dict.fromkeys(c.suite for c in cases)]
    run = Report(**{"passed": False, "suites": suites, "cases": list(cases)} | fields)
    baseline = baseline and Baseline(baseline)
    if baseline:
        note_losses(run, baseline)
    analyse(run, baseline)
    decisions = [gate.passed for gate in [*run.gates, run.baseline] if gate]
    run.passed = fields.get("passed", False not in decisions and not {c.outcome for c in cases} & {"failed", "error"})
    return run


def hostile_report():
    """Has `HOSTILE` wherever a user's text can go."""

    def run(score, baseline=None):
        tests = {"evidence": HOSTILE, "rationale": HOSTILE, "dimension": HOSTILE, "id": HOSTILE}
        attempt = {"context": [HOSTILE], "steps": [{"tool": HOSTILE, "output": HOSTILE}], "plan": HOSTILE}
        texts = {"query": HOSTILE, "response": HOSTILE, "suite": HOSTILE, "segments": {HOSTILE: HOSTILE}}
        made = [case(f"{HOSTILE}{n}", unit(score, HOSTILE, **tests), attempt=attempt, **texts) for n in range(6)]
        gates = [{"pass_rate": 1, "segment": {HOSTILE: HOSTILE}}]
        return report(*made, baseline=baseline, gates=gates, versions={HOSTILE: HOSTILE}, warnings=[HOSTILE])

    return run(1, run(5))


def save(run, name):
    write_atomically(Path(name), report_as_json(run))
    return name
