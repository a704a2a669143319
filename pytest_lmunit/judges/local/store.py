"""Finds a model on disk, downloading it and building its graph the first time."""

import hashlib
import inspect
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pytest_lmunit.judges import Progress

_WEIGHTS = ("model.onnx", "onnx/model.onnx", "model.safetensors")
_HUB_NAME = re.compile(r"\w[\w.-]*(?:/\w[\w.-]*)?")
_SMALL_FILES = ("config.json", "tokenizer.json")
_UNREACHABLE = (
    "it is not on disk and could not be downloaded ({cause}). Run once with access to the Hugging Face Hub, "
    "set HF_HOME to a cache that has the model, or name a copy with `judge: local:FOLDER`"
)
_DOWNLOADING = "Downloading the judge's model"
# Raise this whenever `build_graph` writes something else.
_GRAPH_VERSION = 2


class Source(NamedTuple):
    """A folder, or a model on the Hugging Face Hub."""

    name: str
    revision: str | None = None

    @classmethod
    def named(cls, model: str | None) -> "Source":
        if model is None:
            return DEFAULT
        folder = Path(model).expanduser()
        if folder.is_dir():
            weights = _weights_in(folder)
            return cls(model, _fingerprint(weights) if weights else None)
        name, _, revision = model.partition("@")
        return cls(name, revision or (DEFAULT.revision if name == DEFAULT.name else None))


DEFAULT = Source("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb")


class ModelFiles(NamedTuple):
    graph: Path
    config: Path
    tokenizer: Path


def fetch(source: Source, progress: Progress) -> ModelFiles:
    """Makes no request when the model is on disk. Raises `OSError` or `ValueError`."""
    folder = Path(source.name).expanduser()
    if not folder.is_dir():
        if not _HUB_NAME.fullmatch(source.name):
            raise ValueError(f"there is no such folder as {folder.absolute()}")
        folder = _cached(source) or _download(source, progress)
    weights = _weights_in(folder)
    if weights is None or not _is_whole(folder):
        raise ValueError(f"{folder} must hold {', '.join(_SMALL_FILES)} and one of {', '.join(_WEIGHTS)}")
    graph = weights if weights.suffix == ".onnx" else _built(weights, progress)
    return ModelFiles(graph, *(folder / name for name in _SMALL_FILES))


def _weights_in(folder: Path) -> Path | None:
    return next((folder / name for name in _WEIGHTS if (folder / name).is_file()), None)


def _is_whole(folder: Path) -> bool:
    return _weights_in(folder) is not None and all((folder / name).is_file() for name in _SMALL_FILES)


def _fingerprint(weights: Path) -> str:
    """Hashes samples from all over the file. Its date differs between checkouts, and all of it is slow to read."""
    size = weights.stat().st_size
    digest = hashlib.sha256(str(size).encode())
    with weights.open("rb") as file:
        for offset in range(size, 0, -max(size // 256, 4096)):
            file.seek(max(offset - 4096, 0))
            digest.update(file.read(4096))
    return digest.hexdigest()[:16]


def _cached(source: Source) -> Path | None:
    """Reads the cache's documented layout: the hub's own look-up would import an HTTP client on every start."""
    from huggingface_hub.constants import HF_HUB_CACHE

    repository = Path(HF_HUB_CACHE, f"models--{source.name.replace('/', '--')}")
    reference = repository / "refs" / (source.revision or "main")
    commit = reference.read_text(encoding="utf-8") if reference.is_file() else reference.name
    folder = repository / "snapshots" / commit
    return folder if _is_whole(folder) else None


@contextmanager
def _without_telemetry() -> Iterator[None]:
    """The hub's client would tell it what is installed, and which tool is running us."""
    from huggingface_hub import constants

    before, constants.HF_HUB_DISABLE_TELEMETRY = constants.HF_HUB_DISABLE_TELEMETRY, True
    try:
        yield
    finally:
        constants.HF_HUB_DISABLE_TELEMETRY = before


@_without_telemetry()
def _download(source: Source, progress: Progress) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError

    def download(name: str, report: Progress = lambda *_: None) -> Path:
        if "tqdm_class" in inspect.signature(hf_hub_download).parameters:
            return Path(hf_hub_download(source.name, name, revision=source.revision, tqdm_class=_bar(report)))
        # An older client does not tell how far it has come.
        report(_DOWNLOADING, 0, 1)
        try:
            return Path(hf_hub_download(source.name, name, revision=source.revision))
        finally:
            report(_DOWNLOADING, 1, 1)

    _reach_hub(source)
    config, _ = map(download, _SMALL_FILES)
    for name in _WEIGHTS:
        try:
            download(name, progress)
            break
        except EntryNotFoundError as error:
            # A mirror's 404 lacks the hub's own error code, so the client reports it as a failure to connect.
            replies = [getattr(cause, "response", None) for cause in (error, error.__cause__)]
            if not any(reply is not None and reply.status_code == 404 for reply in replies):
                raise
    return config.parent


def _reach_hub(source: Source) -> None:
    """Asks once. With no network a download would log its retries for half a minute before it gave up."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url
    from huggingface_hub.errors import HfHubHTTPError, RepositoryNotFoundError

    url = hf_hub_url(source.name, "config.json", revision=source.revision)
    try:
        get_hf_file_metadata(url)
    except RepositoryNotFoundError as error:
        raise OSError("there is no such folder, and no such model on the Hugging Face Hub") from error
    except HfHubHTTPError:
        pass  # The hub is there, and a download waits out its passing faults.
    except Exception as error:  # Which HTTP library raises it depends on the client's version.
        raise OSError(_UNREACHABLE.format(cause=error)) from error


def _bar(progress: Progress) -> Any:
    """A tqdm class that draws nothing and tells `progress`. One download may make two bars: the further counts."""
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        furthest = 0

        def __init__(self, total: int | None = None, initial: int = 0, **_: Any) -> None:
            super().__init__(total=total, disable=True)
            self._size, self._done = total, initial

        def update(self, n: int = 1) -> None:
            self._done += n
            Bar.furthest = min(max(Bar.furthest, self._done), self._size or self._done)
            progress(_DOWNLOADING, Bar.furthest, self._size)

    return Bar


def _built(weights: Path, progress: Progress) -> Path:
    from huggingface_hub.constants import HF_ASSETS_CACHE

    folder = Path(HF_ASSETS_CACHE, "pytest-lmunit", f"{_fingerprint(weights)}-{_GRAPH_VERSION}")
    if not folder.is_dir():
        _build(weights, folder, progress)
    return folder / "model.onnx"


def _build(weights: Path, folder: Path, progress: Progress) -> None:
    """One process builds while the others wait, and the folder gets its name only when it is whole."""
    from filelock import FileLock

    from pytest_lmunit.judges.local.graph import build_graph

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if folder.is_dir():
            return
        progress("Preparing the judge's model", 0, 1)
        scratch = folder.with_suffix(".partial")
        scratch.mkdir(exist_ok=True)
        try:
            build_graph(weights.parent, scratch)
            scratch.rename(folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
            progress("Preparing the judge's model", 1, 1)
