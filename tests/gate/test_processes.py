"""A build's processes and disks: whatever befalls them, it says so and leaves nothing behind."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from books import BIN, MINIMAL, block, environment, outputs_of

from bukti.disk import lock_on

METHODS = pytest.mark.parametrize("method", ["fork", "spawn"])
POSIX = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limits on file size")

POOL = """
import multiprocessing, modul
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

berkas = open(modul.__file__)
def tak_terkirim(): return berkas.read()

@dataclass
class Titik:
    x: int

def siapkan(n):
    global geser
    geser = n

def hitung(x):
    return Titik(x * modul.KALI + geser)

with ProcessPoolExecutor(2, multiprocessing.get_context("spawn"), siapkan, (1,)) as pool:
    print(list(pool.map(hitung, [1, 2])) == [Titik(11), Titik(21)])
berkas.close()
"""


def build_under_way(book, **extra):
    """Returns once a page has made the file `mulai`."""
    build = psutil.Popen(
        [BIN / "mkdocs", "build"],
        cwd=book.root,
        env=environment(**extra),
        stderr=subprocess.DEVNULL,
    )
    deadline = time.monotonic() + 60
    while not (book.root / "mulai").exists():
        assert build.poll() is None and time.monotonic() < deadline
        time.sleep(0.01)
    return build


@METHODS
def test_killed_build_leaves_no_process(make_book, method):
    code = """
        import subprocess, sys
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(99)"])
        open("mulai", "w").close()
        sum(range(10**12))  # compiled code, which no thread interrupts
    """
    build = build_under_way(make_book({"docs/index.md": block(code)}), BUKTI_START_METHOD=method)
    children = build.children(recursive=True)
    build.kill()
    build.wait()

    def is_alive(child):
        try:
            return child.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 20
    while (alive := list(filter(is_alive, children))) and time.monotonic() < deadline:
        time.sleep(0.01)
    for child in alive:
        child.kill()
    assert len(children) >= 3 and alive == []


def test_process_pool_runs_a_page_s_own_functions(make_book):
    book = make_book({"docs/index.md": block(POOL), "modul.py": "KALI = 10"})
    book.accept(BUKTI_START_METHOD="spawn").passed()
    book.build().passed()
    assert outputs_of(book.article()) == ["True"]


def test_second_build_leaves_the_first_its_site(make_book):
    wait = """
        import os, time
        open("mulai", "w").close()
        while os.path.exists("tahan"): time.sleep(0.01)
    """
    book = make_book({"docs/index.md": "# Beranda", "docs/lama.md": block(wait)})
    book.accept().passed()
    (book.write({"tahan": ""}).root / "mulai").unlink()
    first = build_under_way(book)
    try:
        assert "another build is writing" in book.build().failed().text
    finally:
        (book.root / "tahan").unlink()
    assert first.wait(60) == 0
    assert "Beranda" in book.article()


@METHODS
def test_worker_that_cannot_start_says_why(make_book, method):
    broken = "import os\nif 'SOURCE_DATE_EPOCH' in os.environ: raise SystemExit('pustaka rusak')"
    book = make_book({"docs/index.md": block("pass"), "lib/sitecustomize.py": broken})
    text = book.build(PYTHONPATH=str(book.root / "lib"), BUKTI_START_METHOD=method).failed().text
    assert "cannot start a process for a page: " in text and "pustaka rusak" in text


@POSIX
@pytest.mark.parametrize(
    ("command", "limit", "code"),
    [
        ("mkdocs build", 20_000, "pass"),
        ("bukti check", 2_000_000, "print('x' * 900_000)"),
        ("bukti check", 0, "pass"),
    ],
    ids=["site", "results", "no room at all"],
)
def test_full_disk_is_named(make_book, command, limit, code):
    book = make_book({"docs/index.md": block(code) * 3})
    program, argument = command.split()
    limited = (
        f"import os, resource\nresource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, {limit}))\n"
        f"os.execv({str(BIN / program)!r}, [{program!r}, {argument!r}])"
    )
    text = book.run("python", "-c", limited).failed().text
    assert "Free some disk space" in text or "No usable temporary directory" in text
    assert "crash" not in text


def test_site_that_cannot_be_written_is_named(make_book):
    book = make_book({"docs/index.md": "# A", "berkas": ""})
    assert "bukti: " + str(book.root / "berkas") in book.build("-d", "berkas/site").failed().text


def test_pages_that_write_one_file_take_turns(make_book):
    code = """
        import pathlib, time
        pathlib.Path("hasil.txt").write_text("{}")
        time.sleep(0.3)
        print(pathlib.Path("hasil.txt").read_text())
        pathlib.Path("hasil.txt").unlink()
    """
    book = make_book({f"docs/{name}.md": block(code.format(name)) for name in "ab"})
    book.accept(BUKTI_WORKERS="4").passed()  # with room to repeat each page twice at once
    assert "| a" in book.read("tests/outputs/a.txt") and "| b" in book.read("tests/outputs/b.txt")


def test_waiting_for_a_turn_is_not_part_of_the_time_limit(make_book):
    code = "import pathlib\npathlib.Path('../mulai').touch()\npathlib.Path('hasil').touch()"
    book = make_book({"docs/a.md": block(code)}, MINIMAL.replace("bukti", "bukti: {timeout: 2}"))
    with ThreadPoolExecutor() as threads, lock_on(book.root):
        check = threads.submit(book.check)
        while not (book.root.parent / "mulai").exists() and not check.done():
            time.sleep(0.01)
        time.sleep(2.5)
        assert not (book.root / "hasil").exists()
    assert (book.root / "hasil").exists() and "time limit" not in check.result().text
