import hashlib
import inspect
import json
import math
import os
import socket
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import hf_hub_download

from pytest_lmunit.judges.local import LocalJudge
from pytest_lmunit.judges.local.graph import build_graph
from pytest_lmunit.judges.local.judge import to_score
from pytest_lmunit.judges.local.store import PINNED, Source, fetch
from pytest_lmunit.model.errors import JudgeStoppedError, JudgeUnavailableError
from pytest_lmunit.model.judgment import JudgeRequest
from pytest_lmunit.model.services import JudgeSpec
from tests.support.tiny_nli import SIZE, write_model

# The hub's client reads its settings once, on import, so each of these runs needs a process of its own.
SCRIPT = """
import json, sys
from pytest_lmunit.judges.local import LocalJudge
from pytest_lmunit.model.errors import JudgeStoppedError
from pytest_lmunit.model.services import JudgeSpec
steps = []
try:
    result = LocalJudge(JudgeSpec(use=sys.argv[1]), lambda *step: steps.append(step)).infer("red", "blue")
except JudgeStoppedError as error:
    result = str(error)
print(json.dumps({"result": result, "steps": steps}))
"""


def start(use, home, **settings):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "HUGGING"))}
    environment |= {"HF_HOME": str(home), "NO_PROXY": "127.0.0.1", **settings}
    command = [sys.executable, "-c", SCRIPT, use]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def finish(process):
    out, err = process.communicate(timeout=120)
    assert process.returncode == 0, err
    return json.loads(out) | {"stderr": err.decode()}


@pytest.fixture
def hub(tmp_path):
    folder = write_model(tmp_path / "served")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.paths.append(self.path)
            file = folder / self.path.partition("/resolve/")[2].partition("/")[2]
            body = file.read_bytes() if file.is_file() else b""
            self.send_response(200 if body else 404)
            # One missing file is refused as the hub does it, and the other as a mirror does.
            if "/onnx/" not in self.path:
                self.send_header("X-Repo-Commit", "a" * 40)
                found = "ETag", hashlib.sha1(body).hexdigest()
                self.send_header(*(found if body else ("X-Error-Code", "EntryNotFound")))
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.paths, server.url = [], f"http://127.0.0.1:{server.server_port}"
        server.size = (folder / "model.safetensors").stat().st_size
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_two_first_runs_build_once_and_a_later_one_makes_no_request(hub, tmp_path):
    def run():
        return start("local:acme/tiny", tmp_path / "home", HF_ENDPOINT=hub.url)

    first, second = map(finish, [run(), run()])
    steps = first["steps"] + second["steps"]
    size = hub.size if "tqdm_class" in inspect.signature(hf_hub_download).parameters else 1
    assert ["Downloading the judge's model", size, size] in steps
    assert [path for path in hub.paths if "/resolve/" not in path] == []
    assert steps.count(["Preparing the judge's model", 1, 1]) == 1
    hub.paths.clear()
    later = finish(run())
    assert (hub.paths, later["steps"], first["stderr"]) == ([], [], "")
    assert first["result"] == second["result"] == later["result"]
    assert len(later["result"]) == 3


@pytest.mark.parametrize("offline", ["1", "0"])
def test_no_network_and_no_model_is_one_message(tmp_path, offline):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        run = finish(start("local", tmp_path, HF_ENDPOINT=url, HF_HUB_OFFLINE=offline))
    assert f"{PINNED['small'].name}: it is not on disk and could not be downloaded" in run["result"]
    assert "local:FOLDER" in run["result"]
    assert run["stderr"] == ""


@pytest.mark.parametrize("library", ["onnxruntime", "onnx", "tokenizers", "Stemmer"])
def test_a_missing_library_is_named_before_any_model_is_looked_for(monkeypatch, tmp_path, library):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(JudgeUnavailableError, match=f"needs {library}, which cannot be imported"):
        infer(tmp_path / "absent")


def onnx_folder(path, **config):
    folder = write_model(path, **config)
    (folder / "onnx").mkdir()
    build_graph(folder, folder / "onnx")
    (folder / "model.safetensors").unlink()
    return folder


def infer(folder, premise="red"):
    return LocalJudge(JudgeSpec(use=f"local:{folder}")).infer(premise, "blue")


def test_an_onnx_model_loads_as_it_is_whatever_the_order_of_its_labels(tmp_path):
    usual = infer(onnx_folder(tmp_path / "a"))
    labels = {"0": "CONTRADICTION", "1": "NEUTRAL", "2": "ENTAILMENT"}
    assert infer(onnx_folder(tmp_path / "b", id2label=labels)) == usual[::-1]


def test_a_model_with_two_labels_never_contradicts(tmp_path):
    assert infer(onnx_folder(tmp_path, id2label={"0": "entailment", "1": "not_entailment"})).contradicts < -10


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda folder: (folder / "tokenizer.json").unlink(), "must hold config.json, tokenizer.json and one of"),
        (lambda folder: (folder / "onnx" / "model.onnx").write_bytes(b"cut"), "Protobuf"),
        (
            lambda folder: write_model(folder, id2label={"0": "happy", "1": "sad"}),
            "not an NLI model: its labels are happy",
        ),
    ],
)
def test_an_unusable_folder_stops_the_judge_with_its_cause(tmp_path, spoil, cause):
    spoil(onnx_folder(tmp_path))
    with pytest.raises(JudgeStoppedError, match=cause):
        infer(tmp_path)


def test_a_missing_folder_is_not_looked_for_on_the_hub(tmp_path):
    with pytest.raises(JudgeStoppedError, match="no such folder"):
        infer(tmp_path / "absent")


def test_only_deberta_weights_are_converted(tmp_path):
    with pytest.raises(ValueError, match="only DeBERTa-v3"):
        build_graph(write_model(tmp_path, model_type="bert"), tmp_path)


def test_a_revision_is_pinned_or_follows_the_weights(tmp_path):
    assert Source.named(PINNED["small"].name) == Source.named(None) == Source.named("small") == PINNED["small"]
    assert Source.named("acme/tiny@v2") == Source("acme/tiny", "v2")
    before, same, other = (Source.named(str(write_model(tmp_path, seed))).revision for seed in (0, 0, 1))
    assert before == same != other


def test_a_folder_wins_over_the_name_of_a_pinned_model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert Source.named("large") == PINNED["large"]
    write_model(tmp_path / "large")
    assert (Source.named("large").name, Source.named("large").alias) == ("large", None)


@pytest.fixture
def assets(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", tmp_path / "assets")
    return tmp_path / "assets"


def flip_a_byte(path):
    """As `cp -p` of another file would: the size and the date stay."""
    data, status = bytearray(path.read_bytes()), path.stat()
    data[len(data) // 3] ^= 1
    path.write_bytes(data)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


@pytest.mark.parametrize("name", ["onnx/model.onnx", "onnx/model.onnx_data", "config.json", "tokenizer.json"])
def test_any_byte_of_a_folder_changes_its_revision(tmp_path, assets, name):
    folder = onnx_folder(tmp_path / "model")
    (folder / "onnx" / "model.onnx_data").write_bytes(bytes(5_000_000))
    before = Source.named(str(folder)).revision
    flip_a_byte(folder / name)
    assert Source.named(str(folder)).revision != before


def test_a_file_is_hashed_once_until_it_changes(tmp_path, assets, monkeypatch):
    folder, hashed, file_digest = write_model(tmp_path / "model"), [], hashlib.file_digest
    for path in folder.iterdir():
        os.utime(path, (time.time() - 60,) * 2)
    monkeypatch.setattr(hashlib, "file_digest", lambda file, kind: hashed.append(file.name) or file_digest(file, kind))
    first, again = Source.named(str(folder)), Source.named(str(folder))
    assert (first, len(hashed)) == (again, 3)
    write_model(folder, seed=1)
    assert Source.named(str(folder)) != first


def test_a_damaged_graph_is_built_again(tmp_path, assets):
    source = Source.named(str(write_model(tmp_path / "model")))
    graph = fetch(source, lambda *_: None).graph
    whole = graph.read_bytes()
    flip_a_byte(graph)
    assert fetch(source, lambda *_: None).graph.read_bytes() == whole


def test_a_damaged_download_is_named(tmp_path, assets):
    weights = write_model(tmp_path / "model") / "model.safetensors"
    blob = weights.rename(tmp_path / hashlib.sha256(weights.read_bytes()).hexdigest())
    weights.symlink_to(blob)
    assert infer(weights.parent)
    flip_a_byte(blob)
    with pytest.raises(JudgeStoppedError, match=f"{blob.name} is damaged"):
        infer(weights.parent)


def test_a_model_that_is_not_pinned_is_taken_at_its_word(tmp_path, assets):
    judge = LocalJudge(JudgeSpec(use=f"local:{write_model(tmp_path / 'model')}"))
    chance = 1 / (1 + math.exp(-judge.infer("red.", "blue.").entails))
    assert judge.judge(JudgeRequest("fact", "", "red.", "blue.")).score == pytest.approx(to_score(chance), abs=0.02)
    assert judge.second_opinion is None


def test_the_graph_gives_hidden_states(tmp_path, assets):
    states = LocalJudge(JudgeSpec(use=f"local:{write_model(tmp_path / 'model')}")).run_model("red", "blue").states
    assert {name: state.shape for name, state in states.items()} == {"first": (SIZE,), "middle": (SIZE,)}


def test_without_the_large_model_the_judge_declines_and_tries_only_once(monkeypatch):
    tries = []

    def unreachable(source, progress):
        tries.append(source)
        raise OSError("no network")

    monkeypatch.setattr("pytest_lmunit.judges.local.judge.fetch", unreachable)
    judge = LocalJudge(LocalJudge(JudgeSpec(use="local")).second_opinion)
    for _ in range(2):
        with pytest.raises(JudgeUnavailableError, match="no network"):
            judge.infer("red", "blue")
    assert tries == [PINNED["large"]]
