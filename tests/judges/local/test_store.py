import hashlib
import inspect
import json
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import hf_hub_download

from pytest_lmunit.judges.local import LocalJudge
from pytest_lmunit.judges.local.graph import build_graph
from pytest_lmunit.judges.local.store import DEFAULT, Source
from pytest_lmunit.model.errors import JudgeStoppedError, JudgeUnavailableError
from pytest_lmunit.model.services import JudgeSpec
from tests.support.tiny_nli import write_model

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
    assert f"{DEFAULT.name}: it is not on disk and could not be downloaded" in run["result"]
    assert "local:FOLDER" in run["result"]
    assert run["stderr"] == ""


@pytest.mark.parametrize("library", ["onnxruntime", "onnx", "tokenizers"])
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
    assert Source.named(DEFAULT.name) == Source.named(None) == DEFAULT
    assert Source.named("acme/tiny@v2") == ("acme/tiny", "v2")
    before, same, other = (Source.named(str(write_model(tmp_path, seed))).revision for seed in (0, 0, 1))
    assert before == same != other
