"""Finds a model on disk, downloading it and building its graph the first time, and checks that it is whole."""

import hashlib
import inspect
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from pytest_lmunit.judges import Progress
from pytest_lmunit.model.files import write_atomically

_WEIGHTS = ("model.onnx", "onnx/model.onnx", "model.safetensors")
_HUB_NAME = re.compile(r"\w[\w.-]*(?:/\w[\w.-]*)?")
_SHA256 = re.compile(r"[0-9a-f]{64}")
_SETTLED_SECONDS = 2
_SMALL_FILES = ("config.json", "tokenizer.json")
_UNREACHABLE = (
    "it is not on disk and could not be downloaded ({cause}). Run once with access to the Hugging Face Hub, "
    "set HF_HOME to a cache that has the model, or name a copy with `judge: local:FOLDER`"
)
_DOWNLOADING = "Downloading the judge's model"
_PREPARING = "Preparing the judge's model"
# Raise this whenever `build_graph` writes something else.
_GRAPH_VERSION = 3
_CHECKSUM = "checksum"


class Source(NamedTuple):
    """A folder, or a model on the Hugging Face Hub."""

    name: str
    revision: str | None = None
    alias: str | None = None
    """Which of the pinned models it is, or is a copy of."""

    @classmethod
    def named(cls, model: str | None) -> "Source":
        if model is None:
            return PINNED["small"]
        folder = Path(model).expanduser()
        if folder.is_dir():
            if not (weights := _weights_in(folder)):
                return cls(model)
            return cls(model, _fingerprint(_files_of(folder)), _PINNED_WEIGHTS.get(_digest(weights)[:16]))
        name, _, revision = model.partition("@")
        for pinned in PINNED.values():
            if model == pinned.alias or (name == pinned.name and revision in ("", pinned.revision)):
                return pinned
        return cls(name, revision or None)


PINNED = {
    alias: Source(f"MoritzLaurer/{name}", revision, alias)
    for alias, name, revision in [
        ("small", "DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"),
        ("large", "DeBERTa-v3-large-mnli-fever-anli-ling-wanli", "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7"),
        ("multilingual", "mDeBERTa-v3-base-xnli-multilingual-nli-2mil7", "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"),
    ]
}
# How the SHA-256 of each one's weights begins.
_PINNED_WEIGHTS = {"06d6fd89edd4f978": "small", "c03cd208bf920b4f": "large", "7c8e29f1115986d0": "multilingual"}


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
    # The hub's cache names a large file after its SHA-256.
    for file in map(Path.resolve, _files_of(folder)):
        if _SHA256.fullmatch(file.name) and _digest(file) != file.name:
            raise ValueError(f"{file} is damaged. Delete it, and the next run downloads it again")
    # Only the pinned models are known to bear quantising.
    graph = weights if weights.suffix == ".onnx" else _built(folder, source.alias is not None, progress)
    return ModelFiles(graph, *(folder / name for name in _SMALL_FILES))


def _weights_in(folder: Path) -> Path | None:
    return next((folder / name for name in _WEIGHTS if (folder / name).is_file()), None)


def _is_whole(folder: Path) -> bool:
    return _weights_in(folder) is not None and all((folder / name).is_file() for name in _SMALL_FILES)


def _files_of(folder: Path) -> list[Path]:
    """All that a score depends on. An ONNX graph may keep its weights beside it, as in `model.onnx_data`."""
    weights = _weights_in(folder)
    large = sorted(weights.parent.glob(f"{weights.name}*")) if weights else []
    return [path for path in (*large, *(folder / name for name in _SMALL_FILES)) if path.is_file()]


def _fingerprint(files: list[Path]) -> str:
    return hashlib.sha256("".join(map(_digest, files)).encode()).hexdigest()[:16]


def _digest(path: Path) -> str:
    """The SHA-256 of a whole file. That takes seconds, so it is remembered until the file's size or times change."""
    status = path.stat()
    stamp = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} "
    note = _assets() / "digests" / hashlib.sha256(bytes(path.resolve())).hexdigest()[:32]
    with suppress(OSError, ValueError):
        if _SHA256.fullmatch(known := note.read_text(encoding="utf-8").removeprefix(stamp)):
            return known
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    # File times are coarse, so a file that was just written could change again and keep them.
    if time.time() - status.st_mtime > _SETTLED_SECONDS:
        with suppress(OSError):
            note.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(note, stamp + digest)
    return digest


def _assets() -> Path:
    from huggingface_hub.constants import HF_ASSETS_CACHE

    return Path(HF_ASSETS_CACHE, "pytest-lmunit")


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


def _built(source: Path, quantised: bool, progress: Progress) -> Path:
    precision = "int8" if quantised else "float32"
    folder = _assets() / f"{_fingerprint(_files_of(source))}-{precision}-{_GRAPH_VERSION}"
    if not _is_intact(folder):
        _build(source, folder, quantised, progress)
    return folder / "model.onnx"


def _is_intact(folder: Path) -> bool:
    try:
        return (folder / _CHECKSUM).read_bytes() == _fingerprint(_files_of(folder)).encode()
    except OSError:
        return False


def _build(source: Path, folder: Path, quantised: bool, progress: Progress) -> None:
    """One process builds while the others wait, and the folder gets its name only when it is whole."""
    from filelock import FileLock

    from pytest_lmunit.judges.local.graph import build_graph

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if _is_intact(folder):
            return
        progress(_PREPARING, 0, 1)
        scratch = folder.with_suffix(".partial")
        scratch.mkdir(exist_ok=True)
        try:
            build_graph(source, scratch, quantised)
            (scratch / _CHECKSUM).write_bytes(_fingerprint(_files_of(scratch)).encode())
            shutil.rmtree(folder, ignore_errors=True)
            scratch.rename(folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
            progress(_PREPARING, 1, 1)
