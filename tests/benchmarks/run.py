"""Times this package beside its peers. See README.md here; run it with `make bench`."""

import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from statistics import median

import generated
import in_the_browser
import psutil
from books import BIN, ROOT, Book, copy_of_the_book, environment
from hosting import hosted, installed_browser
from preview import Preview

PEERS = Path(sys.argv[1]).absolute() / "bin"
# Every tool draws in the same style, with one BLAS thread, as ours does.
SAME = {
    "MATPLOTLIBRC": str(ROOT / "bukti/run/matplotlibrc"),
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "PATH": f"{PEERS}:{environment()['PATH']}",
}
HEADLESS = {**SAME, "MPLBACKEND": "agg"}
STOCK = "stock markdown-exec"
MKDOCS = ["mkdocs", "build"]
# name: (the book, the command that builds it afresh, its environment)
TOOLS = {
    "bukti": (generated.bukti, MKDOCS, {}),
    STOCK: (generated.markdown_exec, MKDOCS, HEADLESS),
    "Zensical": (generated.markdown_exec, ["zensical", "build", "--clean"], HEADLESS),
    "sphinx-gallery, 2 workers": (
        generated.sphinx_gallery,
        ["sphinx-build", ".", "site"],
        HEADLESS,
    ),
    "MyST-NB": (generated.myst_nb, ["sphinx-build", "docs", "site"], SAME),
    "mkdocs-jupyter": (generated.mkdocs_jupyter, MKDOCS, SAME),
}
SPAWN = {"BUKTI_START_METHOD": "spawn"}
CHAPTER = "klasifikasi/decision-tree"


def report(what, value, unit="s", **against):
    ratios = "".join(f"   {name.replace('_', ' ')} {ratio:.2f}x" for name, ratio in against.items())
    print(f"{what:<52}{value:8.3f} {unit}{ratios}", flush=True)


@cache
def generated_book(scratch, tool, count, **kind):
    folder = Path(tempfile.mkdtemp(dir=scratch))
    book = Book(folder, TOOLS[tool][0](count, **kind), None, BIN if tool == "bukti" else PEERS)
    if tool == "bukti":
        book.accept().passed()
    return book


@cache
def this_book(scratch):
    return copy_of_the_book(Path(scratch, "real"))


def timed(book, command, **extra):
    """Seconds, and the peak memory in MB of the first process alone."""
    for stale in ("site", "galeri", ".cache"):
        shutil.rmtree(book.root / stale, ignore_errors=True)
    started, peak = time.monotonic(), 0
    with tempfile.TemporaryFile() as log:
        process = psutil.Popen(
            [book.bin / command[0], *command[1:]],
            cwd=book.root,
            env=environment(**extra),
            stdout=log,
            stderr=log,
        )
        while process.poll() is None:
            assert time.monotonic() < started + 1800, command
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
        log.seek(0)
        assert process.returncode == 0, log.read().decode()
    return time.monotonic() - started, peak / 1e6


def shown_results(book):
    pages = "".join(path.read_text() for path in (book.root / "site").rglob("*.html"))
    return set(re.findall(r"hasil-\d+-\d=-?\d\.\d{4}", pages))


def edit_time(book, preview, page, url, mark, edits, shown="{}", rest=1.5):
    """Median seconds from saving an edit to the preview serving it."""
    preview.wait_for(url, mark, timeout=900)
    if book.bin == BIN:
        preview.wait_until_whole(timeout=900)
    original, seconds = book.read(page), []
    for _ in range(edits):
        time.sleep(rest + random.random())  # idle again, and at any phase of a polling loop
        new = f"{mark}{time.monotonic_ns()}"
        started = time.monotonic()
        book.write({page: original.replace(mark, new, 1)})
        preview.wait_for(url, shown.format(new), timeout=900)
        seconds.append(time.monotonic() - started)
    book.write({page: original})
    return median(seconds)


def prose_edit(book, edits, *command, **extra):
    with Preview(book, *command, **extra) as preview:
        return edit_time(book, preview, "docs/bab5.md", "bab5/", generated.PROSE_MARK, edits)


def opening_time(book, page, url):
    """Seconds from starting the preview to its serving the page last edited, with its figures."""
    (book.root / page).touch()
    started = time.monotonic()
    with Preview(book) as preview:
        preview.wait_for(url, "bukti-figure", timeout=900)
        return time.monotonic() - started


def serial(book, figures, *uris):
    command = ["python", Path(__file__).with_name("serial.py"), figures, *uris]
    return timed(book, command, **HEADLESS)[0]


def compare_builds(title, ours, others, rounds):
    """`others` maps a name to a book, its command and its environment."""
    runs = {"bukti": (ours, MKDOCS, {}), **others}
    times = {name: [] for name in runs}
    for _ in range(rounds):
        for name, (book, command, extra) in runs.items():
            times[name].append(timed(book, command, **extra)[0])
            assert shown_results(book) == shown_results(ours), name
    assert len(shown_results(ours)) == 12 * 4
    for name, seconds in times.items():
        report(
            f"{title}, {name}", median(seconds), to_ours=median(seconds) / median(times["bukti"])
        )


def against_stock(scratch, title, **kind):
    ours, stock = (generated_book(scratch, tool, 12, **kind) for tool in ("bukti", STOCK))
    others = {"bukti, spawn": (ours, MKDOCS, SPAWN), STOCK: (stock, MKDOCS, HEADLESS)}
    compare_builds(title, ours, others, rounds=3)
    chapters = [f"bab{number}.md" for number in range(12)]
    alone, one = serial(ours, "svg", *chapters), serial(ours, "svg", chapters[0])
    each = (alone - one) / 11
    report("  the code alone: its start and imports", one - each)
    report("  the code alone: each page", each)


def build(scratch):
    against_stock(scratch, "full build")


def light(scratch):
    against_stock(scratch, "light pages", is_light=True)


def opening(scratch):
    # Only that one page of the long book runs, so the others need no records.
    long = Book(Path(scratch, "long"), generated.bukti(120), None)
    long.accept("bab5.md").passed()
    for name, book, page in [
        ("12 chapters", generated_book(scratch, "bukti", 12), "bab5"),
        ("120 chapters", long, "bab5"),
        ("this book", this_book(scratch), CHAPTER),
    ]:
        path = f"docs/{page}.md"
        check = median(timed(book, ["bukti", "check", path])[0] for _ in range(3))
        seconds = median(opening_time(book, path, f"{page}/") for _ in range(3))
        report(f"bukti check of one page, {name}", check)
        report(f"start of the preview to that page, {name}", seconds, to_check=seconds / check)


def edits(scratch):
    book, page = generated_book(scratch, "bukti", 12), ("docs/bab5.md", "bab5/")
    code = (generated.CODE_MARK, 5, "{}</samp>", 2.5)
    with Preview(book) as served:
        report("prose edit", edit_time(book, served, *page, generated.PROSE_MARK, 5))
        forked = edit_time(book, served, *page, *code)
    with Preview(book, **SPAWN) as served:
        spawned = edit_time(book, served, *page, *code)
    report("code edit", forked)
    report("code edit, spawn", spawned, to_fork=spawned / forked)


def real(scratch):
    book = this_book(scratch)
    ours = timed(book, MKDOCS)[0]
    report("this book, full build", ours)
    with Preview(book) as served:
        seconds = edit_time(book, served, f"docs/{CHAPTER}.md", f"{CHAPTER}/", "menyaring", 5)
    report("this book, prose edit", seconds, build_to_this=ours / seconds)


def floor(scratch):
    book = this_book(scratch)
    docs = book.root / "docs"
    uris = [str(p.relative_to(docs)) for p in [*docs.rglob("*.md"), *docs.glob("praktikum/*.py")]]
    report("this book, its code serially", serial(book, "svg", *uris))
    report("  the same, with no figure drawn", serial(book, "none", *uris))


def peers(scratch):
    ours = generated_book(scratch, "bukti", 12)
    others = {t: (generated_book(scratch, t, 12), *TOOLS[t][1:]) for t in TOOLS if t != "bukti"}
    compare_builds("full build", ours, others, rounds=1)
    quickest = prose_edit(ours, 5)
    for name, edits, *command in [
        (STOCK, 3, "mkdocs"),
        ("stock --dirty", 5, "mkdocs", "--dirty"),
        ("Zensical", 9, "zensical"),
    ]:
        seconds = prose_edit(generated_book(scratch, STOCK, 12), edits, *command, **HEADLESS)
        report(f"prose edit, {name}", seconds, to_ours=seconds / quickest)


def scale(scratch):
    small, large = (generated_book(scratch, "bukti", count) for count in (12, 120))
    (seconds, memory), (large_seconds, large_memory) = timed(small, MKDOCS), timed(large, MKDOCS)
    report("120 chapters, full build", large_seconds, to_12=large_seconds / seconds)
    report("120 chapters, parent's memory", large_memory, "MB", to_12=large_memory / memory)
    ours = prose_edit(large, 9)
    stock = prose_edit(generated_book(scratch, STOCK, 120), 1, **HEADLESS)
    report("120 chapters, prose edit, bukti", ours)
    report("120 chapters, prose edit, stock", stock, to_ours=stock / ours)


def browser(scratch):
    in_the_browser.compare(scratch, report)


def lighthouse(scratch):
    book = copy_of_the_book(Path(scratch, "lighthouse"))
    flags = "--headless --no-sandbox --disable-background-networking --disable-component-update"
    with hosted(book.root / "site") as url:
        book.build(SITE_URL=url).passed()
        command = ["npx", "--yes", "lighthouse@12", f"{url}{CHAPTER}/", "--output=json", "--quiet"]
        command += [f"--chrome-flags={flags}", "--no-enable-error-reporting"]
        extra = environment(CHROME_PATH=installed_browser())
        runs = [json.loads(subprocess.check_output(command, env=extra)) for _ in range(5)]
    for name in runs[0]["categories"]:
        report(
            f"Lighthouse, {name}", median(100 * r["categories"][name]["score"] for r in runs), ""
        )
    report(
        "Lighthouse, bytes fetched",
        runs[0]["audits"]["total-byte-weight"]["numericValue"] / 1e3,
        "KB",
    )


if __name__ == "__main__":
    every = (build, light, opening, edits, real, floor, peers, scale, browser, lighthouse)
    by_name = {benchmark.__name__: benchmark for benchmark in every}
    if unknown := set(sys.argv[2:]) - set(by_name):
        sys.exit(f"no benchmark is called {unknown.pop()}. Choose from: {' '.join(by_name)}")
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[2:] or by_name:
            by_name[name](scratch)
