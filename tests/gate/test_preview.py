"""`mkdocs serve` shows the truth after every kind of edit, and reruns no more than it must."""

import os
import re
import time
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from books import FULL, MINIMAL, Book, block
from preview import Preview

# Each run leaves its process id in a file outside the book.
TRACE = "import os\nopen('../{}.runs', 'a').write(f'{{os.getpid()}} ')\n"
HELD = "import time\nwhile not os.path.exists('../lepas'): time.sleep(0.01)\n"


def page(name, code):
    return f"# {name}\n\nProsa awal.\n\n" + block(TRACE.format(name) + code)


FILES = {
    "docs/index.md": "# Beranda\n\n[a](target.md#bagian)",
    "docs/target.md": "# Target\n\n## Bagian",
    "docs/prose.md": page("prose", "print('tetap')"),
    "docs/code.md": page("code", "x = 1") + block("print('x', x)"),
    "docs/snippet.md": page("snippet", '--8<-- "snippets/a.py"'),
    "docs/module.md": page("module", "import paket.modul"),
    "docs/data.md": page("data", "print(open('data/a.txt').read())"),
    "docs/listing.md": page("listing", "import glob\nprint(*glob.glob('*', root_dir='folder'))"),
    "docs/exists.md": page("exists", "print('baru' if os.path.exists('tanda') else 'lama')"),
    "docs/sizes.md": page(
        "sizes", "print(*('baru' if e.stat().st_size else 'lama' for e in os.scandir('rak')))"
    ),
    "docs/loop.md": page("loop", "import putar\nwhile open('data/b.txt').read(): pass"),
    "docs/writes.md": page("writes", "open('w.txt', 'w').write('w')\nopen('w.txt').read()"),
    "docs/writes-too.md": page("writes-too", "open('w.txt', 'w').write('w')"),
    "docs/praktikum/lab.py": "# %%\nimport labmodul",
    "snippets/a.py": "print('lama')",
    "paket/modul.py": "print('lama')",
    "labmodul.py": "print('lama')",
    "data/a.txt": "lama",
    "data/b.txt": "",
    "putar.py": "",
    "folder/lama": "",
    "rak/a": "",
}
IMPORTERS = {"module", "loop"}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    book = Book(tmp_path_factory.mktemp("preview") / "book", FILES, FULL)
    book.accept().passed()
    book.run("python", "-m", "compileall", "paket").passed()
    return book


@pytest.fixture(scope="module")
def preview(book):
    with Preview(book) as preview:
        preview.wait_until_whole()
        yield preview


def runs(book):
    return {path.stem: path.read_text().split() for path in book.root.parent.glob("*.runs")}


def rerun_since(before, book):
    return {name for name, pids in runs(book).items() if pids != before[name]}


def test_prose_edit_runs_nothing(book, preview):
    before, tab = runs(book), preview.get("prose/")
    book.edit("docs/prose.md", "Prosa awal.", "Prosa\n\nbaru.")
    assert preview.reloads(tab)
    assert "<samp>tetap" in preview.wait_for("prose/", "<p>baru.")
    assert rerun_since(before, book) == set()


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("snippet", {"snippets/a.py": "print('baru')"}),
        ("module", {"paket/modul.py": "print('baru') "}),
        ("data", {"data/a.txt": "baru"}),
        ("listing", {"folder/baru": ""}),
        ("exists", {"tanda": ""}),
        ("sizes", {"rak/a": "isi"}),
        ("praktikum/lab", {"labmodul.py": "print('baru')"}),
    ],
)
def test_changed_input_reruns_its_page_and_shows_the_drift(book, preview, name, files):
    before = runs(book)
    book.write(files)
    assert "- lama" in preview.wait_for(f"{name}/", "bukti-notice")
    assert "baru" in preview.get(f"{name}/").partition("<samp>")[2].partition("</samp>")[0]
    # A page that imports from the book's folder also depends on the names in it.
    assert rerun_since(before, book) - IMPORTERS == {name} & set(before) - IMPORTERS


def test_accept_clears_the_notice(book, preview):
    book.edit("docs/prose.md", "tetap", "berubah")
    preview.wait_for("prose/", "bukti accept docs/prose.md")
    book.accept("prose.md").passed()
    preview.wait_for("prose/", "bukti-notice", present=False)


def test_deleted_variable_is_gone_and_the_server_stays_up(book, preview):
    book.edit("docs/code.md", "x = 1", "pass")
    assert "<samp>x 1" not in preview.wait_for("code/", "NameError")
    book.edit("docs/code.md", "pass", "x = 1")
    assert "bukti-notice" not in preview.wait_for("code/", "<samp>x 1")
    assert len(set(runs(book)["code"])) == len(runs(book)["code"])


@pytest.mark.parametrize(
    ("name", "file", "endless", "mended"),
    [
        ("code", "docs/code.md", page("code", "while True: pass"), page("code", "print(2)")),
        ("loop", "putar.py", "while True: pass", "print(2)"),
        ("loop", "data/b.txt", "terus", ""),
    ],
    ids=["page", "module", "data"],
)
def test_mending_an_endless_loop_does_not_wait_for_its_time_limit(
    book, preview, name, file, endless, mended
):
    preview.get(f"{name}/")
    before = runs(book)
    book.write({file: endless})
    preview.until(lambda: name in rerun_since(before, book))
    assert preview.fetch(f"{name}/", timeout=0.5) == (0, "")
    assert "Prosa" in preview.get("prose/", timeout=30)
    book.write({file: mended})
    assert "time limit" not in preview.wait_for(f"{name}/", "<samp>2", timeout=30)


def test_run_that_an_edit_overtook_is_never_served(make_book):
    code = f"import os\nada = os.path.exists('tanda')\n{TRACE.format('a')}{HELD}print(ada)"
    # The more there is to watch, the longer the pauses in which only a request can notice an edit.
    crowd = {f"ramai/{number}": "" for number in range(5000)}
    book = make_book({"docs/a.md": block(code), **crowd}, MINIMAL + "watch: [ramai]")
    with Preview(book) as preview, ThreadPoolExecutor() as threads:
        preview.until(lambda: runs(book) and preview.fetch("sitemap.xml")[0])
        book.write({"tanda": ""})
        asked = threads.submit(preview.get, "a/")
        assert not wait([asked], timeout=0.5).done
        book.write({"../lepas": ""})
        assert "<samp>True" in asked.result()


def test_changes_that_reach_other_pages(book, preview):
    before = runs(book)
    book.edit("docs/target.md", "## Bagian", "## Lain")
    preview.wait_for("", "no anchor #bagian")
    book.edit("docs/target.md", "# Target", "# Sasaran")
    preview.wait_for("prose/", "Sasaran")
    book.write({"docs/baru.md": "# Halaman Baru"})
    preview.wait_for("baru/", "no record")
    (book.root / "docs/baru.md").unlink()
    preview.wait_for("baru/", "HTTP 404")
    assert rerun_since(before, book) == set()


def test_tab_on_a_deleted_page_reloads_when_it_is_back(book, preview):
    path = book.root / "docs/prose.md"
    path.rename(path.with_name("prose.md~"))
    tab = preview.wait_for("prose/", "HTTP 404")
    book.write({"docs/prose.md": book.read("docs/prose.md~") + "Kembali."})
    assert preview.reloads(tab)
    preview.wait_for("prose/", "Kembali.")


def test_saving_by_way_of_a_backup(book, preview):
    path = book.root / "docs/prose.md"
    for number, pause in enumerate([0, 0.02, 0.06, 0.15, 0.3]):
        text = path.read_text(encoding="utf-8")
        path.replace(path.with_name("prose.md~"))
        time.sleep(pause)
        path.write_text(f"{text}\n\nSimpan {number}.", encoding="utf-8")
        preview.wait_for("prose/", f"Simpan {number}.", timeout=30)


@pytest.mark.parametrize(
    ("configuration", "cause"),
    [
        ("site_name: [", "error parsing the configuration"),
        (FULL.replace("- bukti", "- bukti: {timeout: 0}"), "timeout is the seconds"),
    ],
    ids=["YAML", "option"],
)
def test_broken_configuration_is_shown_until_it_is_mended(book, preview, configuration, cause):
    book.write({"mkdocs.yml": configuration})
    tab = preview.wait_for("prose/", cause, timeout=30)
    assert tab.startswith("HTTP 500") and "Traceback" not in tab
    book.write({"mkdocs.yml": FULL.replace("Uji", "Pulih")})
    assert preview.reloads(tab)
    preview.wait_for("prose/", "Pulih")


def test_finding_is_marked_at_its_block(book, preview):
    book.write({"docs/code.md": page("code", "pass") + block("x = 1\n1 / 0") + block("pass")})
    shown = preview.wait_for("code/", "ZeroDivisionError")
    name, index = re.search(
        r'id="(bukti-finding-\d)"[^<]*Zero[^<]*</div><[^<]*block="(.)', shown
    ).groups()
    assert index == "1"
    assert f'href="#{name}"' in shown.partition('id="bukti-findings"')[2]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_opens_on_the_page_last_edited_and_serves_what_is_asked_first(make_book, method):
    held = HELD + "print('akhirnya')"
    pages = {f"docs/{name}.md": page(name, held) for name in "abc"}
    pages["docs/b.md"] += "## Ada"
    pages["docs/y.md"] = page("y", "print(6 * 7)").replace("# y", "# *Judul* { #y }")
    pages["docs/z.md"] = page("z", '--8<-- "z.py"') + "[b](b.md#tiada)"
    book = make_book({**pages, "z.py": "print(6 * 9)"}, FULL)
    os.utime(book.root / "z.py", (time.time() + 9,) * 2)
    with Preview(book, BUKTI_WORKERS="2", BUKTI_START_METHOD=method) as preview:
        preview.until(lambda: "a" in runs(book))
        assert set(runs(book)) == {"z", "a"}
        assert f"{preview.address}/z/" in preview.log()
        opened = preview.get("z/")
        assert "<samp>54" in opened and "Judul" in opened and "#y }" not in opened
        assert "<samp>42" in preview.get("y/")
        assert preview.fetch("b/", timeout=0.5) == (0, "")
        book.write({"../lepas": ""})
        preview.wait_until_whole()
        assert "<samp>akhirnya" in preview.get("c/")
        assert "no anchor #tiada" in preview.get("z/")


HOOK = """
from pathlib import Path
PAGE_BY_PAGE = True

def on_serve(server, **_):
    server.watch("kaki")

def on_post_page(output, page, **_):
    print(page.url, file=open("../ditulis", "a"))
    return output + Path("kaki/teks").read_text()

def on_post_build(config):
    site = Path(config.site_dir)
    text = "".join(page.read_text(encoding="utf-8") for page in site.glob("*/index.html"))
    (site / "semua.txt").write_text(text, encoding="utf-8")
"""


def test_hook_that_works_page_by_page(make_book):
    files = {"docs/a.md": "satu", "docs/b.md": "dua", "hook.py": HOOK, "kaki/teks": "lama"}
    book = make_book(files, MINIMAL + "hooks: [hook.py]")
    with Preview(book) as preview:
        assert "<p>satu" in preview.wait_for("semua.txt", "<p>dua")
        book.write({"../ditulis": ""}).edit("docs/a.md", "satu", "tiga")
        preview.wait_for("semua.txt", "<p>tiga")
        assert set(book.read("../ditulis").split()) == {"a/"}
        book.write({"kaki/teks": "kaki baru"})
        preview.wait_for("b/", "kaki baru")


def test_without_live_reload_the_whole_site_is_built(make_book):
    book = make_book({"docs/a.md": block("print(42)"), "docs/b.md": block("print(54)")})
    with Preview(book, "mkdocs", "--no-livereload") as preview:
        preview.wait_for("a/", "<samp>42")
        assert "<samp>54" in preview.get("b/")


def test_file_read_by_a_child_process_is_noticed(make_book):
    code = "import subprocess, sys\nsubprocess.run([sys.executable, 'anak.py'])"
    book = make_book({"docs/index.md": block(code), "anak.py": "print('lama')"})
    with Preview(book) as preview:
        preview.wait_for("", "<samp>lama")
        book.write({"anak.py": "print('baru')"})
        preview.wait_for("", "<samp>baru")


def test_other_plugins_see_every_edit(make_book):
    book = make_book({"docs/index.md": "# A\n\n`{python} 6 * 7`"}, MINIMAL + "  - search\n")
    with Preview(book) as preview:
        preview.wait_for("search/search_index.json", "42")
        book.edit("docs/index.md", "6 * 7", "6 * 9")
        preview.wait_for("search/search_index.json", "54")
