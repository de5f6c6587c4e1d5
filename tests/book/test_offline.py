"""The offline copy, in a real browser, with a host that is stopped and republished."""

import contextlib
import json
import re
import shutil
from urllib.parse import urlsplit

import pytest
from books import MINIMAL, ROOT
from browsing import TREE
from hosting import hosted
from playwright.sync_api import expect
from preview import Preview
from runtime import SERVED_AT, runtime_folder

from theme.offline import INVENTORY, VERSION, WORKER, write_inventory, write_worker

SAVE = "Simpan untuk dibaca luring"
SAVED = "bisa dibaca tanpa internet"
PAGE = (
    '<!doctype html><link rel="icon" href="data:,"><h1>{0}</h1><script src="skrip.js"></script>'
    "<script>nanti = () => fetch('nanti é.txt').then(r => r.text(), () => 'gagal')</script>"
)


def publish(folder, word):
    """A build in which a page, its script and a file that it reads later all say one word."""
    (folder / "bab").mkdir(exist_ok=True)
    (folder / "bab/index.html").write_text('<meta charset="utf-8">' + PAGE.format(word), "utf-8")
    (folder / "bab/skrip.js").write_text(f"kata = {word!r}")
    (folder / "bab/nanti é.txt").write_text(word)
    write_inventory(folder)


@pytest.fixture
def small(site, tmp_path):
    """The real home page and worker, with one small page that can be published again."""
    built, folder = site.root / "site", tmp_path / "site"
    shutil.copytree(built / "assets", folder / "assets", ignore=lambda *_: {"figures", "files"})
    figures = re.findall(r'src="(assets/figures/.*?)"', site.read("site/index.html"))
    (folder / "assets/figures").mkdir()
    for name in ("index.html", "404.html", WORKER, *figures):
        shutil.copy(built / name, folder / name)
    publish(folder, "satu")
    return folder


@pytest.fixture
def reader(visit):
    """Hosts a folder and opens its home page. `page.stop_host()` takes the site away."""
    with contextlib.ExitStack() as host:
        pages = []

        def reader(folder):
            url = host.enter_context(hosted(folder))
            pages.append(page := visit("", base=url))
            page.home, page.stop_host = url, host.close
            return page

        yield reader
        for page in pages:
            page.complaints[:] = [text for text in page.complaints if "Failed to load" not in text]


def press(page, button, then):
    page.get_by_role("button", name=button).tap()
    expect(page.locator(".luring [role=status]")).to_contain_text(then, timeout=120_000)


def open_tab(page, address="bab/"):
    tab = page.context.new_page()
    tab.goto(page.home + address)
    return tab


def words(tab):
    return {tab.inner_text("h1"), tab.evaluate("kata"), tab.evaluate("nanti()")}


def saved_from_now_on(page):
    names = []
    page.on("request", lambda request: names.append(request.url))
    pattern = rf"{re.escape(page.home)}(?!luring)(.*)\?luring="
    return lambda: sorted(match[1] for url in names if (match := re.match(pattern, url)))


def stored(page):
    return page.evaluate(
        """async () => (await Promise.all((await caches.keys()).map(async name =>
        (await (await caches.open(name)).keys()).map(key => key.url)))).flat()"""
    )


def run_first_listing(page, *buttons):
    listing = page.locator(".bukti-block:has(samp)").first
    published = listing.locator("samp").first.inner_text()
    for name in ("Jalankan", *buttons):
        listing.get_by_role("button", name=name, exact=True).tap()
    expect(listing.locator(".bukti-live")).to_contain_text(published, timeout=120_000)


def test_a_saved_book_is_read_searched_and_run_without_its_host(site, reader):
    page = reader(site.root / "site")
    promised = re.search(r"([\d,]+) MB", page.get_by_text("berukuran sekitar").inner_text())
    page.fetched.clear()
    press(page, SAVE, then=SAVED)
    megabytes = float(promised[1].replace(",", "."))
    assert sum(page.fetched.values()) / 1e6 == pytest.approx(megabytes, rel=0.1)
    python = {path.name: path for path in runtime_folder().iterdir()}
    page.route("**/pyodide/**", lambda r: r.fulfill(path=python[r.request.url.split("/")[-1]]))
    run_first_listing(page, "Unduh Python")
    page.unroute("**/pyodide/**")
    page.stop_host()

    page.goto(page.home + TREE.rstrip("/"))
    expect(page.locator("h1")).to_contain_text("Decision Tree")
    page.evaluate(
        "Promise.all([...document.querySelectorAll('img[src]')]"
        ".map(image => (image.loading = 'eager', image.decode())))"
    )
    slider = page.locator(".bukti-slider").first
    slider.get_by_role("slider").press("End")
    last = slider.locator(".bukti-frame").last.locator("img").first
    expect(last).to_be_visible()
    assert last.evaluate("image => image.naturalWidth") > 0

    quiz = page.locator(".quiz").first
    for option in quiz.locator("input[data-correct]").all():
        option.tap()
    quiz.get_by_role("button", name="Kirim").tap()
    expect(quiz).to_contain_text("Jawaban benar")

    page.locator(".bukti-downloads a").first.tap()
    expect(page.get_by_role("alert").filter(has_text="tidak ikut disimpan")).to_be_visible()

    page.get_by_label("Cari di buku ini").tap()
    page.locator("dialog.cari input").fill("backpropagation")
    page.locator("dialog.cari a[href*='jaringan-saraf/backpropagation']").first.tap()
    expect(page.locator("h1")).to_contain_text("Backpropagation")
    run_first_listing(page)

    page.goto(page.home + TREE + "decision-tree.ipynb")
    expect(page.locator("body")).to_contain_text("tidak ikut disimpan")
    page.get_by_role("link", name="Kembali ke beranda").tap()
    expect(page.locator(".luring")).to_contain_text(SAVED)


def test_a_second_build_arrives_whole_and_only_its_changes_are_fetched(small, reader):
    page = reader(small)
    press(page, SAVE, then=SAVED)
    opened_before = open_tab(page)
    publish(small, "dua")
    opened_after = open_tab(page)
    assert words(opened_after) == {"dua"}

    page.reload()
    fetched = saved_from_now_on(page)
    expect(page.locator(".luring")).to_contain_text("memerlukan 1 KB")
    press(page, "Perbarui salinan", then=SAVED)
    assert fetched() == ["bab/", "bab/nanti%20%C3%A9.txt", "bab/skrip.js"]
    page.stop_host()

    # An idle worker is ended, and must still know afterwards which build each tab reads.
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")
    assert words(open_tab(page)) == {"dua"}
    assert words(opened_before) == {"satu"}


def test_a_page_of_the_new_build_is_never_completed_from_the_old_copy(small, reader):
    page = reader(small)
    press(page, SAVE, then=SAVED)
    publish(small, "dua")
    tab = open_tab(page)
    page.stop_host()
    assert words(tab) == {"dua", "gagal"}
    tab.reload()
    assert words(tab) == {"satu"}


def test_a_half_published_build_leaves_the_copy_as_it_was(small, reader):
    page = reader(small)
    press(page, SAVE, then=SAVED)
    publish(small, "dua")
    (small / "bab/skrip.js").write_text("kata = 'tiga'")
    page.reload()
    press(page, "Perbarui salinan", then="Situs sedang diperbarui")
    page.stop_host()
    assert words(open_tab(page)) == {"satu"}


def test_a_cut_save_carries_on_and_old_builds_are_dropped(small, reader):
    page = reader(small)
    page.route("**/assets/buku.css?*", lambda route: route.abort())
    press(page, SAVE, then="Sambungan terputus")
    page.unroute("**/assets/buku.css?*")
    fetched = saved_from_now_on(page)
    press(page, "Lanjutkan menyimpan", then=SAVED)
    assert "assets/buku.css" in fetched()
    assert "bab/skrip.js" not in fetched()

    for word in ("dua", "tiga"):
        publish(small, word)
        page.reload()
        press(page, "Perbarui salinan", then=SAVED)
    assert sum("bab/skrip.js" in url for url in stored(page)) == 2


def test_an_up_to_date_copy_spares_the_readers_data(small, reader):
    page = reader(small)
    press(page, SAVE, then=SAVED)
    shutil.rmtree(small / "bab")
    assert words(open_tab(page)) == {"satu"}


def test_a_preview_at_the_same_address_is_not_hidden_by_the_copy(small, reader):
    page = reader(small)
    press(page, SAVE, then=SAVED)
    publish(small, "dua")
    (small / VERSION).unlink()
    assert words(open_tab(page)) == {"dua"}


def test_python_is_left_alone_and_all_else_can_be_removed(small, reader):
    write_worker(small, SERVED_AT)
    page = reader(small)
    page.evaluate("caches.open('bukti-python').then(cache => cache.put('/py', new Response()))")
    press(page, SAVE, then=SAVED)
    tab = open_tab(page)
    for address, is_ours in (("assets/buku.css", True), (f"{SERVED_AT}pyodide.mjs", False)):
        with tab.expect_response(page.home + address) as answer:
            tab.evaluate("url => void fetch(url)", page.home + address)
        assert answer.value.from_service_worker == is_ours
    press(page, "Hapus salinan", then="sudah dihapus")
    assert [urlsplit(url).path for url in stored(page)] == ["/py"]
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    expect(page.get_by_role("button", name=SAVE)).to_be_visible()


def test_the_book_can_be_installed_under_its_sub_path(site, visit):
    session = (page := visit(TREE)).context.new_cdp_session(page)
    found = session.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == site.url
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_downloads_and_python_are_left_out_of_the_inventory(tmp_path):
    kept = ["a/python.json", "assets/bukti/runner.zip", "assets/files/a.py", "bab-index.html"]
    left = ["a/a.ipynb", "a/a.zip", "a/a.py", "a.pdf", "py/pyodide-lock.json", "py/a.whl", ".a"]
    for name in (*kept, *left, "a/index.html"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    write_inventory(tmp_path)
    assert set(json.loads((tmp_path / INVENTORY).read_text())["files"]) == {*kept, "a/"}


def test_the_preview_offers_nothing_to_save(make_book):
    hook = json.dumps(str(ROOT / "theme/offline.py"))
    book = make_book({"docs/index.md": "# Halo\n"}, f"{MINIMAL}hooks: [{hook}]\n")
    with Preview(book) as preview:
        preview.wait_for("", "Halo")
        for name in (WORKER, VERSION, INVENTORY):
            assert preview.get(name).startswith("HTTP 404")
