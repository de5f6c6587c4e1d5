"""Running, editing and checking a page's code, with the real Pyodide in Chromium."""

import re

import pytest
from books import DRAW, FULL, Book, block
from hosting import hosted, installed_browser
from playwright.sync_api import expect, sync_playwright
from runtime import SERVED_AT, runtime_folder, serve_runtime

expect.set_options(timeout=40_000)

PAGE = (
    "# Bab\n\n"
    + block("import alat\nnilai = [3, 4]\nprint('awal')")
    + block("import sklearn\ntak_perlu = 1", 'source="no"')
    + block("faktor = 10", 'source="no"')
    + block("nilai.append(5)\nprint(alat.kali(sum(nilai), faktor))")
    + block("def ganda(x):\n    return x", 'exercise="ganda"')
    + block("assert ganda(4) == 8, 'Empat menjadi <delapan>.'", 'check="ganda"')
    + block("def ganda(x):\n    return 2 * x", 'solution="ganda"')
    + block("print(k * faktor)", 'slider="k=1,2"')
    + block("import sys\nprint(sys.platform)")
    + block("import numpy as np\nprint(np.__version__)")
    + block("import pandas as pd\ndf = pd.read_csv('data/a b.csv')\ndf")
    + block("df.plot(y='tinggi')", 'alt="Garis"')
    + block(DRAW + "plt.figure()\nplt.plot([1, 2])\nplt.show()", 'alt="Garis"')
)
FIRST, MIDDLE, STARTER, SOLUTION, SLIDER, PLATFORM, VERSION, TABLE, PANDAS_PLOT, PLOT = range(10)
FILES = {
    "docs/index.md": PAGE,
    "docs/privat.md": block("print(len(open('.env').read()))"),
    "alat.py": "def kali(a, b):\n    return a * b\n",
    "data/a b.csv": "nama,tinggi\n<img src=x>,3\nmelati,4\n",
    ".env": "RAHASIA",
}
CONFIG = FULL.replace("language: id", "language: id, font: false")
CONFIG = CONFIG.replace("- bukti", f"- bukti: {{browser: true, pyodide_url: {SERVED_AT}}}")


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    book = Book(tmp_path_factory.mktemp("python"), FILES, CONFIG).published()
    serve_runtime(book.root / "site")
    with hosted(book.root / "site") as book.url:
        yield book


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed_browser())


class Reader:
    def __init__(self, chromium, url):
        context = chromium.new_context(viewport={"width": 360, "height": 740}, has_touch=True)
        self.page, self.fetched, self.errors = context.new_page(), [], []
        context.on("request", lambda request: self.fetched.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto(url)

    def block(self, number):
        return self.page.locator(".bukti-block").nth(number)

    def press(self, number, name):
        self.block(number).get_by_role("button", name=name, exact=True).click()

    def status(self, number):
        return expect(self.block(number).locator(".bukti-status"))

    def output(self, number):
        return expect(self.block(number).locator(".bukti-live"))

    def type(self, number, code):
        if not self.block(number).get_by_role("textbox").count():
            self.press(number, "Ubah")
        self.block(number).get_by_role("textbox").fill(code)

    def run(self, number, code, says):
        self.type(number, code)
        self.block(number).get_by_role("textbox").press("Control+Enter")
        self.status(number).to_contain_text(says)

    def runtime_files(self):
        return [url.rpartition("/")[2] for url in self.fetched if f"/{SERVED_AT}" in url]


@pytest.fixture(scope="module")
def returning(book, chromium):
    reader = Reader(chromium, book.url)
    reader.press(FIRST, "Jalankan")
    reader.press(FIRST, "Unduh Python")
    reader.status(FIRST).to_contain_text("Hasilnya sama")
    return reader


@pytest.fixture
def reader(returning):
    """One who has fetched Python, and changed nothing."""
    yield returning
    for button in returning.page.get_by_role("button", name="Kembalikan").element_handles():
        button.click()
    expect(returning.page.locator(".bukti-editor")).to_have_count(0)
    assert returning.errors == []


def test_nothing_is_fetched_until_the_reader_agrees_and_a_failure_can_be_retried(book, chromium):
    reader = Reader(chromium, book.url)
    assert not any("python.json" in url for url in reader.fetched)
    reader.press(MIDDLE, "Jalankan")
    reader.status(MIDDLE).to_contain_text("paling banyak 14 MB")
    reader.press(MIDDLE, "Batal")
    assert reader.runtime_files() == []

    reader.page.route("**/*.wasm", lambda route: route.abort())
    reader.press(MIDDLE, "Jalankan")
    reader.press(MIDDLE, "Unduh Python")
    reader.status(MIDDLE).to_contain_text("Unduhan gagal")
    reader.page.route("**/*.wasm", lambda route: route.fulfill(body="lain"))
    reader.press(MIDDLE, "Coba lagi")
    reader.status(MIDDLE).to_contain_text("tidak sesuai")
    reader.page.unroute("**/*.wasm")
    reader.press(MIDDLE, "Coba lagi")
    reader.status(MIDDLE).to_contain_text("Hasilnya sama")
    assert not any(name.endswith(".whl") for name in reader.runtime_files())
    assert all(url.startswith((book.url, "blob:")) for url in reader.fetched)


def test_block_in_mid_chapter_runs_what_it_needs_quietly_and_the_same_each_time(reader):
    for _ in range(2):
        reader.press(MIDDLE, "Jalankan")
        reader.status(MIDDLE).to_contain_text("Hasilnya sama")
        reader.output(MIDDLE).to_have_text("120")


def test_edit_reaches_later_blocks_survives_a_reload_and_is_restored(reader):
    reader.run(FIRST, "import alat\nnilai = [1]\nnilai", "Selesai")
    reader.output(FIRST).to_have_text("[1]")
    fetched = reader.runtime_files()
    reader.page.reload()
    expect(reader.block(FIRST).get_by_role("textbox")).to_have_value(re.compile(r"\[1\]"))
    reader.press(MIDDLE, "Jalankan")
    reader.status(MIDDLE).to_contain_text("Anda ubah di atas")
    reader.output(MIDDLE).to_have_text("60")
    assert reader.runtime_files() == fetched

    reader.type(FIRST, "nilai = [")
    reader.press(MIDDLE, "Jalankan")
    reader.status(MIDDLE).to_contain_text("blok sebelumnya")
    reader.press(FIRST, "Kembalikan")
    reader.press(MIDDLE, "Jalankan")
    reader.output(MIDDLE).to_have_text("120")


@pytest.mark.parametrize(
    ("code", "says", "shows"),
    [
        ("print('dulu')\ndef f():\n    return 1 / 0\nf()", "baris 3", "duluZeroDivisionError"),
        ("x = 1\nif x:\nprint(x)", "spasi di awal", "IndentationError"),
        ("input()", "input() tidak bisa", "EOFError"),
        ("import torch", "hanya tersedia", "torch"),
        ("import sys; sys.exit(3)", "baris 1", "SystemExit"),
        ("print('<b>a</b><img src=x>')", "Selesai", "<b>a</b><img src=x>"),
        ("while True:\n try: print('banjir')\n except Exception: pass", "terlalu banyak", "banjir"),
    ],
)
def test_mistakes_are_explained_and_output_stays_text(reader, code, says, shows):
    reader.run(MIDDLE, code, says)
    reader.output(MIDDLE).to_contain_text(shows)
    live = reader.block(MIDDLE).locator(".bukti-live")
    assert live.locator("b, img").count() == 0
    assert len(live.inner_text()) < 21_000


def test_endless_loop_is_stopped_and_python_comes_back(reader):
    reader.run(MIDDLE, "while True: pass", "Sedang berjalan")
    reader.press(MIDDLE, "Hentikan")
    reader.status(MIDDLE).to_have_text("Dihentikan.")
    reader.run(MIDDLE, "faktor", "Selesai")
    reader.output(MIDDLE).to_have_text("10")


def test_exercise_is_judged_by_what_it_does_and_remembered(reader):
    reader.press(SOLUTION, "Jalankan")
    reader.status(SOLUTION).to_contain_text("Selesai")
    reader.press(STARTER, "Periksa")
    reader.status(STARTER).to_have_text("Belum tepat: Empat menjadi <delapan>.")
    reader.run(STARTER, "def lain(x): pass", "pemeriksaan terhenti")
    reader.run(STARTER, "def ganda(x):\n    return x.kali", "baris 2")
    expect(reader.block(STARTER).get_by_text("✓ Selesai")).to_be_hidden()
    reader.run(STARTER, "ganda = lambda n: n + n", "Benar!")
    reader.page.reload()
    expect(reader.block(STARTER).get_by_text("✓ Selesai")).to_be_visible()
    expect(reader.block(STARTER).get_by_role("textbox")).to_have_value("ganda = lambda n: n + n")


def test_slider_s_block_runs_with_the_chosen_value(reader):
    reader.block(SLIDER).get_by_role("slider").press("ArrowRight")
    reader.press(SLIDER, "Jalankan")
    reader.status(SLIDER).to_contain_text("Hasilnya sama")
    reader.output(SLIDER).to_have_text("20")


def test_editor_works_from_the_keyboard_alone(reader):
    reader.type(MIDDLE, "")
    area, keyboard = reader.block(MIDDLE).get_by_role("textbox"), reader.page.keyboard
    keyboard.type("if 1:\nx = “a”\n")
    keyboard.press("Shift+Tab")
    reader.block(MIDDLE).get_by_role("button", name="(").tap()
    expect(area).to_have_value('if 1:\n    x = "a"\n(')
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(reader.block(MIDDLE).get_by_role("button", name="Jalankan")).to_be_focused()


def test_libraries_come_as_they_are_needed_and_a_difference_is_told(reader):
    reader.press(PLATFORM, "Jalankan")
    reader.status(PLATFORM).to_contain_text("berbeda")
    reader.press(VERSION, "Jalankan")
    reader.press(VERSION, "Unduh pustaka")
    reader.status(VERSION).to_contain_text(re.compile(r"numpy [\d.]+ di peramban, [\d.]+ di hal"))

    reader.press(TABLE, "Jalankan")
    reader.press(TABLE, "Unduh pustaka")
    reader.status(TABLE).to_contain_text("Hasilnya sama")
    expect(reader.block(TABLE).locator(".bukti-live td").first).to_have_text("<img src=x>")
    assert not any("matplotlib" in name for name in reader.runtime_files())

    reader.press(PANDAS_PLOT, "Jalankan")
    reader.press(PANDAS_PLOT, "Unduh pustaka")
    image = reader.block(PANDAS_PLOT).locator(".bukti-live img")
    assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    reader.press(PLOT, "Jalankan")
    reader.status(PLOT).to_contain_text("Hasilnya sama")
    reader.run(PLOT, DRAW + "plt.plot([1]); plt.tight_layout(); plt.show()\n" * 2, "Selesai")
    expect(reader.block(PLOT).locator(".bukti-live img")).to_have_count(2)
    assert not any("scikit" in name for name in reader.runtime_files())


def test_page_that_reads_a_private_file_and_other_books_offer_no_running(book, make_book):
    assert "bukti-python" not in book.article("privat")
    other = make_book({"docs/index.md": block("x = 1")}).published()
    assert "python/tools" not in other.read("site/index.html")


def test_runtime_is_copied_for_hosting_only_if_it_is_the_pinned_one(book, tmp_path):
    def copy(url):
        return book.run("python", "-m", "bukti.browser.runtime", tmp_path / "salinan", url)

    (tmp_path / "pyodide.mjs").write_text("lain")
    assert "SHA-256 differs" in copy(tmp_path.as_uri()).failed().text
    copy(runtime_folder().as_uri()).passed()
    assert (tmp_path / "salinan/pyodide.asm.wasm").stat().st_size > 1e6
