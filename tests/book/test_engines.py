"""A short walk through the book in Firefox, and in WebKit, which is Safari's engine."""

import sys

import pytest
from books import Book, block
from browsing import SELF_CONTAINED, TREE
from engines import Firefox, WebKit, started
from hosting import hosted
from runtime import SERVED_AT, serve_runtime
from selenium.webdriver import Keys

pytestmark = [
    pytest.mark.xdist_group("engines"),
    pytest.mark.skipif(sys.platform != "linux", reason="these are Debian's builds"),
]


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def engine(request, tmp_path_factory):
    with started(request.param, tmp_path_factory.mktemp("profile")) as engine:
        yield engine


@pytest.fixture(scope="module")
def runnable(tmp_path_factory):
    options = f"{{browser: true, pyodide_url: {SERVED_AT}}}"
    config = SELF_CONTAINED.replace("- bukti", f"- bukti: {options}")
    files = {"docs/index.md": block("import numpy as np\nprint(np.arange(7).sum() * 2)")}
    book = Book(tmp_path_factory.mktemp("runnable"), files, config).published()
    serve_runtime(book.root / "site")
    with hosted(book.root / "site") as url:
        yield url


def top_of(selector):
    return f"$('{selector}')?.getBoundingClientRect().top"


def test_formulas_are_typeset_and_the_page_fits(site, engine):
    engine.open(site.url + TREE)
    engine.wait_for("[...document.fonts].some(font => font.status === 'loaded')")
    assert engine.evaluate("document.body.scrollWidth <= innerWidth && innerWidth < 500")
    parts = "[...$('mfrac').children].map(part => part.getBoundingClientRect().toJSON())"
    numerator, denominator = engine.wait_for(parts)
    assert numerator["top"] < numerator["bottom"] <= denominator["top"]


def test_accent_sits_on_its_letter(site, engine):
    engine.open(site.url + "regresi/regresi-linear/")
    rise = f"{top_of('mover > mi')} - {top_of('mover')}"
    engine.wait_for(f"document.fonts.status === 'loaded' && Math.abs({rise} - 5) < 4")


def test_anchors_and_line_links_land(site, engine):
    engine.open(f"{site.url}{TREE}#ringkasan")
    engine.wait_for(f"Math.abs({top_of('#ringkasan')} - 90) < 60")
    engine.click(".bukti-lines")
    engine.wait_for(f"Math.abs({top_of('.bukti-marked')} - 300) < 250")
    engine.evaluate("history.back()")
    engine.wait_for(f"!$('.bukti-marked') && Math.abs({top_of('.bukti-lines')} - 350) < 100")


def test_slider_and_quiz(site, engine):
    engine.open(site.url + TREE)
    engine.click(".bukti-slider input")
    engine.type(Keys.END)
    engine.wait_for("$('.bukti-frame:last-child.bukti-current img')?.naturalWidth")
    for option, verdict in ((":not([data-correct])", "salah"), ("[data-correct]", "benar")):
        engine.click(f".quiz input{option}")
        engine.click(".quiz button")
        engine.wait_for(f"$('.quiz-feedback').textContent.includes('{verdict}')")
    engine.open(site.url + TREE)
    engine.wait_for("$('.quiz [data-correct]').checked")


def test_search(site, engine):
    engine.open(site.url + "dasar/")
    engine.click(".cari-buka")
    engine.wait_for("document.activeElement.type === 'search'")
    engine.type("pohon keputusan")
    engine.wait_for(f"$('.cari li a')?.href.includes('{TREE}')")


def test_running_code(runnable, engine):
    engine.open(runnable)
    engine.click("button[name=run]")
    engine.click(".bukti-status button")  # agrees to the download
    verdict = engine.wait_for("$('.bukti-status').dataset.tone && $('.bukti-block').innerText")
    assert "Hasilnya sama" in verdict
    assert engine.wait_for("$('.bukti-live samp').textContent").strip() == "42"
