"""Turns requests into readings, and readings into judgments."""

import hashlib
import importlib
import json
import os
import threading
from functools import cached_property, lru_cache

from pytest_lmunit.judges import Progress
from pytest_lmunit.judges.local.claim import Claim
from pytest_lmunit.judges.local.head import load_coefficients, probability, to_score
from pytest_lmunit.judges.local.inquiry import MOST_WINDOWS
from pytest_lmunit.judges.local.language import is_english
from pytest_lmunit.judges.local.nli import Logits, OnnxNli
from pytest_lmunit.judges.local.reading import Reading, read
from pytest_lmunit.judges.local.shutdown import delaying_exit
from pytest_lmunit.judges.local.store import DEFAULT, Source, fetch
from pytest_lmunit.model.errors import JudgeStoppedError, JudgeUnavailableError
from pytest_lmunit.model.judgment import Finding, JudgeIdentity, JudgeRequest, Judgment
from pytest_lmunit.model.sentences import is_claim, outline
from pytest_lmunit.model.services import JudgeSpec

# Raise this with any change that can move a score. It keys the cache, together with the coefficients.
_METHOD = 2
_MOST_THREADS = 16
_PARTIAL = 0.25
_NOT_ENGLISH = (
    "Some text is not in English, the only language that the local judge was trained and measured on. "
    "Its scores there are unreliable: use an LLM judge, such as `judge: openai:MODEL`."
)
_SKIMMED = (
    f"Some text was too long for the local judge's model to read whole. It read the {MOST_WINDOWS} windows that share "
    "the most words with each claim, so it may have missed a paraphrase elsewhere."
)
# Each call of `evaluate` makes a judge of its own, and should not load the model again.
_shared_model = lru_cache(maxsize=1)(OnnxNli)


class LocalJudge:
    per_process = True

    def __init__(self, spec: JudgeSpec, progress: Progress | None = None) -> None:
        self._source = Source.named(spec.model)
        self._progress = progress or (lambda *_: None)
        self._coefficients = load_coefficients()
        self._loading = threading.Lock()
        self._model: OnnxNli | str | None = None
        self.concurrency = min(spec.concurrency or _MOST_THREADS, _fair_share_of_cores())

    @cached_property
    def identity(self) -> JudgeIdentity:
        fitted = hashlib.sha256(json.dumps(self._coefficients, sort_keys=True).encode()).hexdigest()[:8]
        name, revision = self._source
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
        chances = {claim: probability(reading, self._coefficients) for claim, reading in readings.items()}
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
        finding, reason = _finding(reading, chance), reading.conflict.reason if reading.conflict else None
        evidence = reading.evidence if reason or finding != "omitted" else None
        return Judgment(score=score, finding=finding, evidence=evidence, rationale=reason, warning=warning)

    def readings(self, request: JudgeRequest) -> dict[str, Reading]:
        """The reading of the fact, or of each claim that `grounded` checks."""
        if request.kind == "fact":
            claim = Claim.of_fact(request.test, request.query)
            return {request.test: read(claim, (request.response,), request.query, self.infer)}
        made = [sentence for sentence in outline(request.response) if is_claim(sentence)]
        claims = {sentence.text: Claim.of_response(sentence, request.query, len(made) == 1) for sentence in made}
        return {
            text: read(claim, request.context, request.query, self.infer, grounding=True)
            for text, claim in claims.items()
            if claim.text or claim.question
        }

    def infer(self, premise: str, hypothesis: str) -> Logits:
        """Ask the model, which is loaded on first use."""
        with self._loading:
            if self._model is None:
                _require_libraries()
                self._model = self._load()
        if isinstance(self._model, str):
            raise JudgeStoppedError(self._model)
        with delaying_exit():
            return self._model(premise, hypothesis)

    def _load(self) -> OnnxNli | str:
        """The model, or why there is none. The hub, the tokenizer and ONNX Runtime share no base for their errors."""
        try:
            return _shared_model(fetch(self._source, self._progress))
        except Exception as error:
            return f"the local judge cannot load {self._source.name}: {error}"

    def _warning(self, request: JudgeRequest, readings: list[Reading]) -> str | None:
        if self._source == DEFAULT and not all(map(is_english, (request.test, request.response, *request.context))):
            return _NOT_ENGLISH
        return _SKIMMED if any(reading.skimmed for reading in readings) else None


def _require_libraries() -> None:
    for name in ("onnxruntime", "onnx", "tokenizers"):
        try:
            importlib.import_module(name)
        except ImportError as error:
            raise JudgeUnavailableError(
                f"the local judge needs {name}, which cannot be imported here ({error}). Install it, or use an LLM "
                "judge, such as `judge: openai:MODEL`"
            ) from error


def _finding(reading: Reading, chance: float) -> Finding:
    if chance >= 0.5:
        return "stated"
    if reading.conflict and reading.conflict.reason:
        return "contradicted" if reading.conflict.contradicts else "omitted"
    return "partial" if chance >= _PARTIAL or reading.features.get("coverage", 0) >= 0.5 else "omitted"


def _fair_share_of_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(cores // int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")), 1)
