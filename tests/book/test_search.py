"""The search and the glossary of the built book, in real Chromium."""

import random
import re
from collections import Counter
from string import ascii_lowercase

import pytest
from books import copy_of_the_book
from browsing import DESKTOP, TREE, scrolls_sideways, violations
from contents import DOCS, url_of
from playwright.sync_api import expect
from preview import Preview

from bukti.render.glossary import read_terms

TERMS = read_terms((DOCS / "glosarium.md").read_text(encoding="utf-8"))
EXERCISES = re.compile(r"#(ringkasan|kuis|latihan|referensi-resmi)$|^praktikum/")
# What the dialog would list for each query, up to `most` hits or the wanted one.
HITS = """async ([cases, most]) => {
  const { find } = await import(new URL("assets/cari/finder.js", location));
  const lists = [];
  for (const [query, wanted] of cases) {
    const urls = [];
    for await (const { url } of find(query).hits) {
      if (urls.push(url) === most || url === wanted) break;
    }
    lists.push(urls);
  }
  return lists;
}"""


def search(page, query):
    """The links of the results, once the dialog has finished."""
    if not page.locator("dialog.cari").is_visible():
        page.get_by_label("Cari di buku ini").click()
    page.get_by_role("searchbox").fill(query)
    expect(status_of(page)).to_contain_text(re.compile(r"\d+ hasil|Tidak ditemukan|gagal"))
    return page.locator(".cari li > a:first-child")


def status_of(page):
    return page.locator(".cari [role=status]")


def missed(page, cases):
    """The queries whose address is not among their first three hits."""
    lists = page.evaluate(HITS, [cases, 3])
    return [query for (query, url), urls in zip(cases, lists, strict=True) if url not in urls]


def lesson_of(term):
    uri, mark, anchor = term.link.partition("#")
    return url_of(uri) + mark + anchor


def with_a_slip(name, dice):
    """One letter is replaced, dropped, added, or swapped with the next."""
    at = dice.choice([at for at, letter in enumerate(name) if letter.isalpha()])
    head, letter, tail = name[:at], name[at], name[at + 1 :]
    other = dice.choice(ascii_lowercase.replace(letter.lower(), ""))
    slips = {other + tail, tail, other + letter + tail, tail[:1] + letter + tail[1:]}
    return head + dice.choice(sorted(slips - {letter + tail}))


def test_every_name_of_a_term_finds_its_lesson(visit):
    cases = [(name, lesson_of(t)) for t in TERMS for name in {t.name, t.other, *t.variants}]
    assert len(cases) > 800
    assert missed(visit(""), cases) == []


def test_nine_in_ten_terms_are_found_with_a_letter_wrong(visit):
    dice, page = random.Random(0), visit("")
    for names in ([t.name for t in TERMS], [t.other for t in TERMS]):
        cases = [(with_a_slip(n, dice), lesson_of(t)) for n, t in zip(names, TERMS, strict=True)]
        misses = missed(page, cases)
        print(f"found {len(cases) - len(misses)} of {len(cases)}; missed {misses}")
        assert len(misses) <= len(cases) / 10


def test_questions_outside_the_glossary_find_their_sections(visit):
    cases = {
        "apa itu entropy": f"{TREE}#mengukur-kemurnian-simpul",
        "dipecah": f"{TREE}#pemecahan-rekursif-ruang-fitur",
        "cara memilih k": "klasifikasi/k-nearest-neighbors/#memilih-k",
        "menyimpan modle": "proyek/dari-csv-ke-model/#menyimpan",
        "csv excel titik koma": "olah-data/membaca-data/#csv-excel",
        "naive bayes laplace": "teks/naive-bayes/#penghalusan",
        "ejaan gual": "teks/analisis-sentimen/#kata-gaul",
        "berapa cluster": "tanpa-label/k-means/#memilih-k",
        "pinguin": "sumber-data/#penguin",
        "privasi": "proyek/melaporkan-hasil/#privasi",
        "train_test_split": "dasar/apa-itu-machine-learning/#data-latih-dan-data-uji",
        "kutukan dim": "klasifikasi/k-nearest-neighbors/#kutukan-dimensi",
    }
    assert missed(visit(""), [*cases.items(), ("kucing", TREE)]) == ["kucing"]


def test_lessons_come_before_exercises_and_the_manual_comes_last(visit):
    queries = ["seed", "konvensi gambar", "drift", "pustaka", "penguin"]
    lists = visit("").evaluate(HITS, [[(query, None) for query in queries], 999])
    ranks = [
        [2 if url.startswith("kontribusi/") else bool(EXERCISES.search(url)) for url in urls]
        for urls in lists
    ]
    assert set(ranks[0]) == {0, 1, 2}
    for query, urls, rank in zip(queries, lists, ranks, strict=True):
        lessons = [r for r, url in zip(rank, urls, strict=True) if "#uji-bekal" not in url]
        assert lessons == sorted(lessons), query


def test_a_slip_is_named_and_a_foreign_word_is_not_found(visit):
    page = visit("dasar/")
    assert not any("pagefind" in url or "/cari/" in url for url in page.fetched)
    before = set(page.fetched)
    links = search(page, "desicion tree")
    expect(status_of(page)).to_contain_text("Hasil untuk “decision tree”")
    assert sum(size for url, size in page.fetched.items() if url not in before) < 300_000
    assert links.first.get_attribute("href").endswith(TREE)
    for query in ("kucing", "nasi goreng", "<img src=x>", "((("):
        search(page, query)
        expect(status_of(page)).to_contain_text("Tidak ditemukan")
        expect(links).to_have_count(0)
    search(page, "overfitting kucing")
    expect(status_of(page)).to_contain_text("Kata “kucing” tidak ada")
    assert "cabai" in search(page, "cabai").first.inner_text().lower()  # and not "cabang"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_term_leads_to_its_entry_and_the_glossary_has_an_a_to_z(visit, scheme):
    page = visit("", color_scheme=scheme)
    search(page, "probabilitas")
    page.add_style_tag(content=".md-container { display: none }")  # it has its own test
    assert violations(page) == []
    page.get_by_label("Glosarium: peluang (probability)").tap()
    letters = page.locator(".bukti-letters")
    for name in ("peluang", "validasi silang"):
        entry = page.locator("dt:target")
        expect(entry).to_contain_text(name)
        expect(entry).to_be_in_viewport()
        assert entry.bounding_box()["y"] >= sum(map(letters.bounding_box().get, ("y", "height")))
        letters.get_by_role("link", name="V").tap()
    assert not scrolls_sideways(page)


def test_the_dialog_works_by_keyboard(visit):
    page = visit(TREE, **DESKTOP)
    address, box, keys = page.url, page.get_by_role("searchbox"), page.keyboard
    keys.press("/")
    expect(box).to_be_focused()
    links = search(page, "galat")
    expect(status_of(page)).to_have_text("Ini 8 hasil teratas.")
    for key, focused in (("Down", links.first), ("Down", links.nth(1)), ("Up", links.first)):
        keys.press(f"Arrow{key}")
        expect(focused).to_be_focused()
    page.get_by_role("button", name="Tampilkan lebih banyak").click()
    expect(links).to_have_count(16)
    expect(links.nth(8)).to_be_focused()
    keys.press("n")  # the theme's key for the next page
    expect(box).to_have_value("galatn")
    keys.press("Escape")
    expect(box).to_be_hidden()
    keys.press("/")
    keys.type("daun")
    expect(box).to_have_value("daun")
    expect(links.first).to_contain_text("daun (leaf)")
    assert page.url == address
    keys.press("Enter")
    keys.press("Enter")
    expect(page.locator("#pemecahan-rekursif-ruang-fitur")).to_be_in_viewport()


@pytest.mark.parametrize("cut", ["cari/guide.js", "guide.json", "wasm.", "/index/", "/fragment/"])
def test_a_slow_line_shows_progress_and_a_cut_one_offers_another_try(visit, cut):
    page, held = visit("", service_workers="block"), []
    page.route(lambda url: cut in url, lambda route: held.append(route))
    with page.expect_request(lambda request: cut in request.url):
        page.get_by_label("Cari di buku ini").tap()
        page.get_by_role("searchbox").fill("stoples")
    expect(status_of(page)).to_have_text("Mencari…")

    page.route(lambda url: cut in url, lambda route: route.abort())
    for route in held:
        route.abort()
    expect(status_of(page)).to_contain_text("gagal dimuat")
    page.unroute_all()
    page.get_by_role("button", name="Coba lagi").tap()
    expect(status_of(page)).to_contain_text("hasil")
    expect(page.locator(".cari li").first).to_contain_text("Stoples")
    page.complaints.clear()


def test_search_in_the_preview_follows_edits(visit, tmp_path):
    book = copy_of_the_book(tmp_path)
    book.edit("mkdocs.yml", "exclude_docs: |\n", "exclude_docs: |\n  /*/*.md\n  *.py\n")
    with Preview(book) as preview:
        preview.wait_for("", "Bukti Angka")
        index = preview.wait_for("pagefind/pagefind-entry.json", "hash")
        book.write({"docs/index.md": book.read("docs/index.md") + "\nBerkelana.\n"})
        preview.wait_for("pagefind/pagefind-entry.json", index, present=False)
        preview.wait_for("pagefind/guide.json", "berkelana")
        page = visit("", base=f"http://{preview.address}/")
        expect(search(page, "berkelana").first).to_contain_text("Berkelana")
        page.close()


def test_the_glossary_is_in_order_and_gives_each_name_one_meaning():
    names = [term.name.lower() for term in TERMS]
    assert names == sorted(names)
    uses = Counter(
        key
        for term in TERMS
        for key in {
            re.sub(r"[ .-]", "", x.lower()) for x in (term.name, term.other, *term.variants)
        }
    )
    assert [name for name, count in uses.items() if count > 1] == []


@pytest.mark.parametrize(
    ("url", "word", "is_explained"),
    [
        ("menjalankan", "kernel", False),
        ("klasifikasi/support-vector-machine", "kernel", True),
        ("jaringan-saraf", "daun", False),
        (TREE, "daun", True),
        ("jaringan-saraf/perceptron-mlp", "bias", False),
        ("proyek/melaporkan-hasil", "confidence", False),
        ("tanpa-label/aturan-asosiasi", "confidence", True),
        ("tanpa-label/aturan-asosiasi", "pemangkasan", False),
    ],
)
def test_a_word_has_a_tooltip_only_in_the_glossarys_sense(site, url, word, is_explained):
    assert (f">{word}</abbr>" in site.article(url).lower()) == is_explained
