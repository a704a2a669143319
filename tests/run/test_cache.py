import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from pytest_lmunit.run.cache import FILE_NAME, JudgmentCache

SUITE = "{judge: scripted, cases: [{query: q, response: r, core: [a =5, b =4]}]}"


@pytest.fixture
def project(project):
    project.write("s.eval.yaml", SUITE)
    return project


def calls(project, *args):
    assert project.run(*args).ret == 0
    return project.report["usage"]["judge_calls"]


def test_a_second_run_is_served_from_the_cache(project):
    assert [calls(project), calls(project), calls(project, "--lmunit-no-cache")] == [2, 0, 2]


def test_without_pytest_s_cache_nothing_is_kept_unless_a_folder_is_named(project):
    assert [calls(project, "-pno:cacheprovider") for _ in range(2)] == [2, 2]
    assert [calls(project, "-pno:cacheprovider", "--lmunit-cache-dir=kept") for _ in range(2)] == [2, 0]


@pytest.mark.parametrize("damage", [lambda data: b"not a database" * 99, lambda data: data[:4096] + b"\xff" * 8192])
def test_a_corrupt_cache_is_a_warning_and_then_starts_again(project, damage):
    calls(project, "--lmunit-cache-dir=kept")
    path = project.path / "kept" / FILE_NAME
    path.write_bytes(damage(path.read_bytes()))
    assert calls(project, "--lmunit-cache-dir=kept") == 2
    assert "is corrupt" in project.report["warnings"][0]
    assert [calls(project, "--lmunit-cache-dir=kept") for _ in range(2)] == [2, 0]


def test_an_entry_that_is_no_judgment_is_judged_again(project):
    calls(project, "--lmunit-cache-dir=kept")
    with closing(sqlite3.connect(project.path / "kept" / FILE_NAME)) as database, database:
        database.execute("""UPDATE judgments SET judgment = '{"score": 45}'""")
    assert calls(project, "--lmunit-cache-dir=kept") == 2


@pytest.mark.parametrize("args", [["--lmunit-cache-dir=s.eval.yaml/x"], ["-ocache_dir=s.eval.yaml/x"]])
def test_an_unwritable_cache_is_a_warning(project, args):
    assert calls(project, *args) == 2
    assert "judgments are not kept" in project.report["warnings"][0]


def test_a_cache_that_cannot_be_written_is_still_read(project):
    calls(project, "--lmunit-cache-dir=kept")
    lock = (project.path / "kept" / FILE_NAME).with_suffix(".lock")
    lock.unlink(missing_ok=True)
    lock.mkdir()  # Permissions would not stop root.
    assert calls(project, "--lmunit-cache-dir=kept") == 0
    assert "cannot be written" in project.report["warnings"][0]


def test_processes_share_a_new_cache(tmp_path):
    code = """
import sys
from pathlib import Path
from pytest_lmunit.run.cache import JudgmentCache
cache = JudgmentCache(Path(sys.argv[1]), print)
for number in range(200):
    cache.put(f"{sys.argv[2]}{number}", "x")
"""
    writers = [subprocess.Popen([sys.executable, "-c", code, tmp_path, name], stdout=subprocess.PIPE) for name in "abc"]
    assert [writer.communicate()[0] for writer in writers] == [b""] * 3
    with closing(JudgmentCache(tmp_path, pytest.fail)) as cache:
        assert all(cache.get(f"{name}{number}") == "x" for name in "abc" for number in range(200))
