"""Turns requests into readings, and readings into judgments."""

import importlib.util
import json
import os
import sys
import threading
from collections.abc import Mapping
from functools import cached_property, lru_cache
from importlib.resources import files
from pathlib import Path

from pytest_lmunit.judges import Progress
from pytest_lmunit.judges.local.claims import Claim, last_user_message
from pytest_lmunit.judges.local.heads import (
    Features,
    Head,
    Task,
    built_in_heads,
    claim_features,
    decline_reason,
    read_taught,
    to_chance,
    to_score,
)
from pytest_lmunit.judges.local.nli import Inference, Logits, Nli
from pytest_lmunit.judges.local.reading import MOST_WINDOWS, Infer, Reader, Reading
from pytest_lmunit.judges.local.search import is_english
from pytest_lmunit.judges.local.store import Source, fetch
from pytest_lmunit.model.base import digest
from pytest_lmunit.model.errors import JudgeError, JudgeStoppedError, JudgeUnavailableError
from pytest_lmunit.model.judgment import Finding, JudgeIdentity, JudgeRequest, Judgment
from pytest_lmunit.model.sentences import is_claim, outline, standalone
from pytest_lmunit.model.services import TAUGHT_FILE, JudgeSpec

Calibration = Mapping[str, Mapping[str, float]]
"""For each form of claim, the weight of each feature in the log-odds that people would accept it."""

COEFFICIENTS_FILE = files("pytest_lmunit.judges.local") / "coefficients.json"
# Raise this with any change that can move a score. It keys the cache, together with the coefficients.
_METHOD = 6
_MOST_THREADS = 16
_PARTIAL = 0.25
# The most that a claim can get: with a conflict, with nothing for it, and if the small model may be wrong to accept it.
_CONFLICT_CEILING = 0.05
_UNSUPPORTED_CEILING = 0.2
_UNSURE_CEILING = 0.8
_NOT_ENGLISH = (
    "Some text is not in English, the only language that this model knows, so its scores there are unreliable. "
    "Use `judge: local:multilingual`, or an LLM judge such as `judge: openai:MODEL`."
)
_SKIMMED = (
    f"Some text was too long for the local judge's model to read whole. It read the {MOST_WINDOWS} windows that share "
    "the most words with each claim, so it may have missed a paraphrase elsewhere."
)
# Each call of `evaluate` makes judges of its own, and should not load their two models again.
_shared_model = lru_cache(maxsize=2)(Nli)


class LocalJudge:
    per_process = True

    def __init__(self, spec: JudgeSpec, progress: Progress | None = None) -> None:
        self._folder, self._taught = spec.model, read_taught(spec.model)
        model = self._taught.base if self._taught else spec.model
        self.source = Source.named(model)
        if self._taught and not self._taught.fits(self.source):
            raise JudgeError(
                f"{spec.use} was taught on another model than {self.source.name} now is: delete its {TAUGHT_FILE}, and "
                "run `pytest-lmunit train` again"
            )
        self.heads = built_in_heads().by_task if built_in_heads().fits(self.source) else {}
        self.heads |= self._taught.by_task if self._taught else {}
        self._progress = progress or (lambda *_: None)
        self._calibration = load_calibration(self.source.alias)
        self._loading = threading.Lock()
        self._model: Nli | JudgeError | None = None
        self.concurrency = min(spec.concurrency or _MOST_THREADS, _fair_share_of_cores())
        self.second_opinion = None if model else JudgeSpec(use="local:large", concurrency=spec.concurrency)

    @cached_property
    def identity(self) -> JudgeIdentity:
        built_in = built_in_heads().fingerprint if built_in_heads().fits(self.source) else None
        name, revision, _ = self.source
        if self._taught:
            # Not its path, which depends on where pytest was started. Its content names the model.
            name, revision = Path(str(self._folder)).resolve().name, self._taught.fingerprint
        version = f"{_METHOD}-{digest(self._calibration, built_in)[:8]}"
        return JudgeIdentity(backend="local", model=name, revision=revision, prompt_version=version)

    def admit(self, request: JudgeRequest) -> None:
        _check_libraries()
        if request.kind == "criterion" and Task.asked_by(request) not in self.heads:
            is_lost = self._folder and not (self._taught or self.source.alias or self.source.revision)
            note = f"there is no {self._folder}/{TAUGHT_FILE}, so " if is_lost else ""
            raise JudgeUnavailableError(note + decline_reason(request, self.heads))

    def stands_alone(self, request: JudgeRequest) -> bool:
        """The large model was not taught what a head was, and must not overrule it."""
        return Task.asked_by(request) in self.heads

    def judge(self, request: JudgeRequest) -> Judgment:
        self.admit(request)
        return self.judge_with(self.heads.get(Task.asked_by(request)), request)

    def judge_with(self, head: Head | None, request: JudgeRequest) -> Judgment:
        if head and request.kind == "criterion":
            judgment = head.judge(request, self.run_model)
            return judgment.model_copy(update={"warning": judgment.warning or self._warning(request, [])})
        readings, features = self._with_features(request) if head else (self.readings(request), {})
        if not readings:
            return Judgment(score=5, rationale="It makes no claim.")
        chances = {claim: self._chance(reading) for claim, reading in readings.items()}
        chances |= {claim: to_chance(head.log_odds(x)) for claim, x in features.items()} if head else {}
        weakest = min(chances, key=chances.__getitem__)
        reading, chance = readings[weakest], chances[weakest]
        score = round(to_score(chance), 3)
        warning = self._warning(request, list(readings.values()))
        if request.kind == "grounded":
            unsupported = tuple(claim for claim in chances if chances[claim] < 0.5)
            backed = f"The passages back {len(chances) - len(unsupported)} of {len(chances)} claims."
            return Judgment(score=score, evidence=weakest, rationale=backed, unsupported=unsupported, warning=warning)
        finding, conflict = _finding(reading, chance), reading.conflict
        if conflict:
            evidence = conflict.piece.source if conflict.piece else None
        else:
            evidence = None if finding == "omitted" else reading.evidence(finding == "contradicted")
        reason = conflict.reason if conflict else None
        return Judgment(score=score, finding=finding, evidence=evidence, rationale=reason, warning=warning)

    def claims_read(self, request: JudgeRequest) -> list[Features] | float:
        """What a head would read of a fact or of `grounded`, or the score if no head could change it."""
        readings, features = self._with_features(request)
        settled = min((self._chance(x) for claim, x in readings.items() if claim not in features), default=1)
        return list(features.values()) if features and settled == 1 else to_score(settled)

    def readings(self, request: JudgeRequest, infer: Infer | None = None) -> dict[str, Reading]:
        """The reading of the fact, or of each claim that `grounded` checks."""
        infer = infer or self.infer
        alias, query = self.source.alias, last_user_message(request.query)
        english = alias != "multilingual" if alias else _is_in_english(request)
        if request.kind == "fact":
            claim = Claim.of(request.test, query, english)
            reader = Reader(claim, (request.response,), query, infer, grounding=False)
            return {request.test: reader.read(both_ways=alias == "large")}
        made = [sentence for sentence in outline(request.response) if is_claim(sentence)]
        claims = {s.text: Claim.of_response(standalone(s), query, english, len(made) == 1) for s in made}
        return {
            text: Reader(claim, request.context, query, infer, grounding=True).read()
            for text, claim in claims.items()
            if claim.text or (claim.question and len(made) == 1)
        }

    def infer(self, premise: str, hypothesis: str) -> Logits:
        return self.run_model(premise, hypothesis).logits

    def run_model(self, premise: str, hypothesis: str) -> Inference:
        """The model is loaded on first use. If that fails, it is not tried again."""
        _check_libraries()
        with self._loading:
            if self._model is None:
                self._model = self._load()
        if isinstance(self._model, JudgeError):
            raise type(self._model)(*self._model.args)
        return self._model(premise, hypothesis)

    def _with_features(self, request: JudgeRequest) -> tuple[dict[str, Reading], dict[str, Features]]:
        """The readings, and for a head, the features of those that the model decides. A conflict is not for a head."""
        inferences: dict[Logits, Inference] = {}

        def infer(premise: str, hypothesis: str) -> Logits:
            inference = self.run_model(premise, hypothesis)
            inferences[inference.logits] = inference
            return inference.logits

        readings = self.readings(request, infer)
        return readings, {
            claim: claim_features(inferences[reading.logits], self._chance(reading))
            for claim, reading in readings.items()
            if reading.logits and not reading.conflict
        }

    def _load(self) -> Nli | JudgeError:
        try:
            return _shared_model(fetch(self.source, self._progress))
        except Exception as error:  # The hub, the tokenizer and ONNX Runtime share no base for their errors.
            # The large model is usually a second opinion, and a run can go on without one.
            kind = JudgeUnavailableError if self.source.alias == "large" else JudgeStoppedError
            return kind(f"the local judge cannot load {self.source.name}: {error}")

    def _chance(self, reading: Reading) -> float:
        """How likely people are to say that the text states the claim."""
        if not reading.features:
            return 0 if reading.conflict else 1
        features = reading.features | {"intercept": 1}
        log_odds = sum(weight * features.get(name, 0) for name, weight in self._calibration[reading.form].items())
        chance = to_chance(log_odds)
        if reading.conflict:
            return chance * _CONFLICT_CEILING
        # If neither the model nor a shared word speaks for a statement, it is not enough that nothing denies it.
        if reading.form == "statement" and features["entailment"] < 0 and not features.get("coverage"):
            return min(chance, _UNSUPPORTED_CEILING)
        # Shared words must not make the small model sure, since a pass that it is sure of gets no second opinion.
        if self.source.alias == "small" and not reading.is_sure:
            return min(chance, _UNSURE_CEILING)
        # People accept most of a fact as the whole, so that is met, but only just. The small model cannot tell.
        if self.source.alias == "large":
            return min(chance, max(to_chance(reading.in_full), 0.5))
        return chance

    def _warning(self, request: JudgeRequest, readings: list[Reading]) -> str | None:
        if self.source.alias in ("small", "large") and not _is_in_english(request):
            return _NOT_ENGLISH
        return _SKIMMED if any(reading.skimmed for reading in readings) else None


def load_calibration(alias: str | None) -> Calibration:
    """A model that is not one of the pinned ones is taken at its word."""
    fitted: dict[str | None, Calibration] = json.loads(COEFFICIENTS_FILE.read_text(encoding="utf-8"))
    return fitted.get(alias) or {form: {"entailment": 1.0} for form in fitted["small"]}


def _finding(reading: Reading, chance: float) -> Finding:
    if chance > 0.5:
        return "stated"
    if reading.conflict:
        return "contradicted" if reading.conflict.piece else "omitted"
    if reading.contradicted and chance < 0.5:
        return "contradicted"
    return "partial" if chance >= _PARTIAL or reading.features.get("coverage", 0) >= 0.5 else "omitted"


def _is_in_english(request: JudgeRequest) -> bool:
    return all(map(is_english, (request.test, request.response, *request.context)))


def _fair_share_of_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(cores // int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")), 1)


def _check_libraries() -> None:
    """Some are left out of the install where ONNX Runtime has no wheel."""
    for name in ("onnxruntime", "onnx", "tokenizers", "Stemmer"):
        if sys.modules.get(name) is None and importlib.util.find_spec(name) is None:
            raise JudgeUnavailableError(
                f"the local judge needs {name}, which cannot be imported here. Where ONNX Runtime has a wheel, run "
                "`pip install onnxruntime onnx pystemmer`; or use an LLM judge, such as `judge: openai:MODEL`"
            )
