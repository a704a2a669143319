"""Turns requests into readings, and readings into judgments."""

import hashlib
import importlib
import json
import math
import os
import threading
from collections.abc import Mapping
from functools import cached_property, lru_cache
from importlib.resources import files

from pytest_lmunit.judges import Progress
from pytest_lmunit.judges.local.nli import Inference, Logits, Nli
from pytest_lmunit.judges.local.reading import MOST_WINDOWS, Claim, Reader, Reading
from pytest_lmunit.judges.local.search import is_english
from pytest_lmunit.judges.local.store import Source, fetch
from pytest_lmunit.model.errors import JudgeError, JudgeStoppedError, JudgeUnavailableError
from pytest_lmunit.model.judgment import Finding, JudgeIdentity, JudgeRequest, Judgment
from pytest_lmunit.model.sentences import is_claim, outline, standalone
from pytest_lmunit.model.services import JudgeSpec

Calibration = Mapping[str, Mapping[str, float]]
"""For each form of claim, the weight of each feature in the log-odds that people would accept it."""

COEFFICIENTS_FILE = files("pytest_lmunit.judges.local") / "coefficients.json"
# Raise this with any change that can move a score. It keys the cache, together with the coefficients.
_METHOD = 3
_MOST_THREADS = 16
_PARTIAL = 0.25
# The most that a claim can get when there is a conflict, and when the small model may be wrong to accept it.
_CONFLICT_CEILING = 0.05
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
        self.source = Source.named(spec.model)
        self._progress = progress or (lambda *_: None)
        self._calibration = load_calibration(self.source.alias)
        self._loading = threading.Lock()
        self._model: Nli | JudgeError | None = None
        self.concurrency = min(spec.concurrency or _MOST_THREADS, _fair_share_of_cores())
        self.second_opinion = None if spec.model else JudgeSpec(use="local:large", concurrency=spec.concurrency)

    @cached_property
    def identity(self) -> JudgeIdentity:
        fitted = hashlib.sha256(json.dumps(self._calibration, sort_keys=True).encode()).hexdigest()[:8]
        name, revision, _ = self.source
        return JudgeIdentity(backend="local", model=name, revision=revision, prompt_version=f"{_METHOD}-{fitted}")

    def admit(self, request: JudgeRequest) -> None:
        if request.kind == "criterion":
            raise JudgeUnavailableError(
                "the local judge scores facts and groundedness, not a criterion. Write it as a `fact`, or give this "
                "test or its suite an LLM judge: `judge: openai:MODEL`, `anthropic:MODEL` or `lmunit`"
            )

    def judge(self, request: JudgeRequest) -> Judgment:
        self.admit(request)
        readings = self.readings(request)
        if not readings:
            return Judgment(score=5, rationale="It makes no claim.")
        chances = {claim: self._chance(reading) for claim, reading in readings.items()}
        weakest = min(chances, key=chances.__getitem__)
        reading, chance = readings[weakest], chances[weakest]
        score = round(to_score(chance), 3)
        warning = self._warning(request, list(readings.values()))
        if request.kind == "grounded":
            unsupported = tuple(claim for claim in chances if chances[claim] < 0.5)
            rationale = f"The passages back {len(chances) - len(unsupported)} of {len(chances)} claims."
            return Judgment(
                score=score, evidence=weakest, rationale=rationale, unsupported=unsupported, warning=warning
            )
        finding, conflict = _finding(reading, chance), reading.conflict
        if conflict:
            evidence = conflict.piece.source if conflict.piece else None
        else:
            evidence = None if finding == "omitted" else reading.evidence(finding == "contradicted")
        rationale = conflict.reason if conflict else None
        return Judgment(score=score, finding=finding, evidence=evidence, rationale=rationale, warning=warning)

    def readings(self, request: JudgeRequest) -> dict[str, Reading]:
        """The reading of the fact, or of each claim that `grounded` checks."""
        alias, query = self.source.alias, request.query
        english = alias != "multilingual" if alias else _is_in_english(request)
        if request.kind == "fact":
            claim = Claim.of(request.test, query, english)
            return {request.test: Reader(claim, (request.response,), query, self.infer, grounding=False).read()}
        made = [sentence for sentence in outline(request.response) if is_claim(sentence)]
        claims = {s.text: Claim.of_response(standalone(s), query, english, len(made) == 1) for s in made}
        return {
            text: Reader(claim, request.context, query, self.infer, grounding=True).read()
            for text, claim in claims.items()
            if claim.text or (claim.question and len(made) == 1)
        }

    def infer(self, premise: str, hypothesis: str) -> Logits:
        return self.run_model(premise, hypothesis).logits

    def run_model(self, premise: str, hypothesis: str) -> Inference:
        """The model is loaded on first use. If that fails, it is not tried again."""
        with self._loading:
            if self._model is None:
                self._model = self._load()
        if isinstance(self._model, JudgeError):
            raise type(self._model)(*self._model.args)
        return self._model(premise, hypothesis)

    def _load(self) -> Nli | JudgeError:
        for name in ("onnxruntime", "onnx", "tokenizers"):
            try:
                importlib.import_module(name)
            except ImportError as error:
                return JudgeUnavailableError(
                    f"the local judge needs {name}, which cannot be imported here ({error}). Install it, or use an "
                    "LLM judge, such as `judge: openai:MODEL`"
                )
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
        chance = 1 / (1 + math.exp(-log_odds))
        if reading.conflict:
            return chance * _CONFLICT_CEILING
        # Shared words must not make the small model sure, since a pass that it is sure of gets no second opinion.
        if self.source.alias == "small" and not reading.is_sure:
            return min(chance, _UNSURE_CEILING)
        return chance

    def _warning(self, request: JudgeRequest, readings: list[Reading]) -> str | None:
        if self.source.alias in ("small", "large") and not _is_in_english(request):
            return _NOT_ENGLISH
        return _SKIMMED if any(reading.skimmed for reading in readings) else None


def load_calibration(alias: str | None) -> Calibration:
    """A model that is not one of the pinned ones is taken at its word."""
    fitted: dict[str | None, Calibration] = json.loads(COEFFICIENTS_FILE.read_text(encoding="utf-8"))
    return fitted.get(alias) or {form: {"entailment": 1.0} for form in fitted["small"]}


def to_score(chance: float) -> float:
    """An even chance is 3.5, where a unit test is met by default."""
    return 1 + 5 * chance if chance < 0.5 else 2 + 3 * chance


def _finding(reading: Reading, chance: float) -> Finding:
    if chance >= 0.5:
        return "stated"
    if reading.conflict:
        return "contradicted" if reading.conflict.piece else "omitted"
    if reading.contradicted:
        return "contradicted"
    return "partial" if chance >= _PARTIAL or reading.features.get("coverage", 0) >= 0.5 else "omitted"


def _is_in_english(request: JudgeRequest) -> bool:
    return all(map(is_english, (request.test, request.response, *request.context)))


def _fair_share_of_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(cores // int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")), 1)
