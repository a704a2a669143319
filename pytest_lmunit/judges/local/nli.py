"""A natural language inference model: does a premise entail a hypothesis, contradict it, or neither?"""

import json
import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from pytest_lmunit.judges.local.shutdown import delaying_exit
from pytest_lmunit.judges.local.store import ModelFiles

# The logit of a label that the model lacks: some tell only entailment from the rest.
_NEVER = -30.0


class Logits(NamedTuple):
    entailment: float
    neutral: float
    contradiction: float

    @property
    def entails(self) -> float:
        """Log-odds."""
        return self.entailment - _log_sum(self.neutral, self.contradiction)

    @property
    def contradicts(self) -> float:
        """Log-odds."""
        return self.contradiction - _log_sum(self.entailment, self.neutral)

    @property
    def margin(self) -> float:
        """The model calls most pairs neutral. This is the way that it leans even then."""
        return self.entailment - self.contradiction


class Nli(Protocol):
    def __call__(self, premise: str, hypothesis: str) -> Logits: ...


class OnnxNli:
    """Reads one pair on the calling thread. Callers run in parallel, which beats sharing cores within a pair."""

    @delaying_exit()
    def __init__(self, files: ModelFiles) -> None:
        config = json.loads(files.config.read_text(encoding="utf-8"))
        self._columns = _columns(config.get("id2label", {}))
        self._longest = min(config.get("max_position_embeddings", 512), 512)
        with ThreadPoolExecutor(1) as pool:
            tokenizer = pool.submit(_encoder, files.tokenizer)
            self._session = _session(files.graph)
        self._encode = tokenizer.result()
        self._inputs = [node.name for node in self._session.get_inputs()]

    def __call__(self, premise: str, hypothesis: str) -> Logits:
        import numpy as np

        # A lone surrogate, which JSON allows, cannot be passed to the tokenizer.
        encoding = self._encode(*(text.encode(errors="replace").decode() for text in (premise, hypothesis)))
        if len(encoding.ids) > self._longest:
            return self._in_halves(premise, hypothesis)
        inputs = {"input_ids": encoding.ids, "attention_mask": encoding.attention_mask}
        inputs["token_type_ids"] = encoding.type_ids
        [[row]] = self._session.run(["logits"], {name: np.array([inputs[name]], np.int64) for name in self._inputs})
        return Logits(*(_NEVER if column is None else float(row[column]) for column in self._columns))

    def _in_halves(self, premise: str, hypothesis: str) -> Logits:
        """For text so dense in tokens that a window overflows: one half may entail, but both must be entailed."""
        if len(premise) >= len(hypothesis):
            return max((self(half, hypothesis) for half in _halves(premise)), key=lambda logits: logits.entails)
        return min((self(premise, half) for half in _halves(hypothesis)), key=lambda logits: logits.entails)


def _halves(text: str) -> tuple[str, str]:
    overlap = len(text) // 10
    return text[: len(text) // 2 + overlap], text[len(text) // 2 - overlap :]


def _log_sum(first: float, second: float) -> float:
    return max(first, second) + math.log1p(math.exp(-abs(first - second)))


def _columns(labels: dict[str, str]) -> list[int | None]:
    by_name = {name.lower(): int(column) for column, name in labels.items()}
    neutral = by_name.get("neutral", by_name.get("not_entailment"))
    if "entailment" not in by_name or neutral is None:
        raise ValueError(f"it is not an NLI model: its labels are {', '.join(labels.values()) or 'not named'}")
    return [by_name["entailment"], neutral, by_name.get("contradiction")]


def _session(graph: Path) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # A memory plan is kept for each input length, and almost every length is new.
    options.enable_mem_pattern = False
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def _encoder(path: Path) -> Callable[[str, str], Any]:
    """Never pads or truncates, and reads a `[SEP]` in the text as text."""
    from tokenizers import Tokenizer

    tokenizer: Any = Tokenizer.from_file(str(path))
    if hasattr(tokenizer, "compile"):
        compiled = tokenizer.compile()
        return lambda *pair: compiled.encode(pair, encode_special_tokens=True, padding=None, truncation=None)
    # Before 1.0, which `transformers` holds many projects to.
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True
    return lambda *pair: tokenizer.encode(*pair)
