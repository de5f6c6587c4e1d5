"""What counts as drift and what does not, and how `bukti accept` settles it."""

import pytest
from books import DRAW, FULL, MINIMAL, Book, block

PAGE = (
    "# Judul\n\n## Bagian Satu\n\n"
    + block("x = 0.775\nprint('satu')")
    + block("print('dua')")
    + "Akurasinya `{python} x:.3f` di sini.\n\n"
    + block(DRAW + "plt.scatter([1, 2, 3], [4, 5, 6])\nplt.xlabel('lebar')", 'alt="Titik"')
)
SECOND = block("print('dua')")
MOVED = "Akurasinya `{python} x:.3f` di sini.\n\n" + SECOND
SWAP = (
    "print('satu')\n````\n\n````python \nprint('dua')",
    "print('dua')\n````\n\n````python \nprint('satu')",
)

# name: (old, new, line of the first finding, what it says)
DRIFT = {
    "output": ("'satu'", "'tiga'", 5, "- satu\n    + tiga"),
    "space": ("'satu'", "'satu '", 5, "+ satu "),
    "added": (
        "print('dua')\n````\n",
        "print('dua')\n````\n" + block("print('baru')"),
        13,
        "+ baru",
    ),
    "removed": ("print('dua')", "pass", 10, "- dua"),
    "not-run": ("````python \nprint('dua')", "````python exec=\"no\"\nprint('dua')", 10, "- dua"),
    "reordered": (*SWAP, 5, "+ dua"),
    "moved": (SECOND + "Akurasinya `{python} x:.3f` di sini.\n\n", MOVED, 10, "has moved"),
    "value": ("0.775", "0.8", 14, "> Akurasinya `{python} x:.3f` di sini.", "- 0,775\n    + 0,800"),
    "point": ("[4, 5, 6]", "[4, 5.01, 6]", 16, "points n=3"),
    "colour": ("[4, 5, 6]", "[4, 5, 6], color='red'", 16, "#ff0000"),
    "label": ("'lebar'", "'tinggi'", 16, "x label 'tinggi'"),
    "anchor": ("Bagian Satu", "Bagian Pertama", 3, "{ #bagian-satu }"),
}
HARMLESS = {
    "prose": ("Akurasinya", "Kalimat baru.\n\nNilainya"),
    "refactored": ("x = 0.775\nprint('satu')", "y = 'satu'\nx = 775 / 1000\nprint(y)"),
    "expression": ("x:.3f", "round(x, 3)"),
    "silent-block": ("Akurasinya", block("assert x > 0.5", 'source="no"') + "Akurasinya"),
    "heading": ("Akurasinya", "## Bagian Baru\n\nAkurasinya"),
    "kept-anchor": ("Bagian Satu", "Bagian Pertama { #bagian-satu }"),
    "alt": ('"Titik"', '"Tiga titik"'),
    "style": ("plt.scatter(", "plt.rc('font', size=15, family='serif')\nplt.scatter("),
    "round-off": ("[4, 5, 6]", "[4, 5 + 1e-12, 6]"),
}
UNSTABLE = {
    "numpy": "import numpy as np\nprint(np.random.rand())",
    "random": "import random\nprint(random.random())",
    "set": "print({'satu', 'dua', 'tiga'})",
    "address": "print(object())",
    "time": "import time\nprint(time.time())",
    "date": "import datetime\nprint(datetime.date.today())",
    "figure": DRAW + "import random\nplt.plot([random.random()])",
}


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    book = Book(tmp_path_factory.mktemp("drift"), {"docs/index.md": PAGE})
    book.accept().passed()
    record = book.read("tests/outputs/index.txt")
    for name, (old, new, *_) in (DRIFT | HARMLESS).items():
        book.write({f"docs/{name}.md": PAGE, f"tests/outputs/{name}.txt": record})
        book.edit(f"docs/{name}.md", old, new)
    conflict = record.replace("| dua", "<<<<<<< HEAD\n| dua\n=======\n| tiga\n>>>>>>> lain")
    book.write({f"docs/{name}.md": PAGE for name in ("unrecorded", "conflict")})
    book.write({"tests/outputs/gone.txt": "bukti record, format 1\n"})
    book.write({"tests/outputs/conflict.txt": conflict})
    records = book.files("tests")
    outcome = book.build().failed()
    assert book.files("tests") == records
    return outcome


@pytest.mark.parametrize("name", DRIFT)
def test_drift_fails_with_line_diff_and_command(outcome, name):
    _, _, line, *phrases = DRIFT[name]
    number, message = outcome.findings(f"docs/{name}.md")[0]
    assert number == line
    for phrase in (*phrases, f"bukti accept docs/{name}.md"):
        assert phrase in message


@pytest.mark.parametrize("name", ["index", *HARMLESS])
def test_same_results_are_no_drift(outcome, name):
    assert outcome.findings(f"docs/{name}.md") == []


@pytest.mark.parametrize(
    ("path", "phrase"),
    [
        ("docs/unrecorded.md", "no record"),
        ("tests/outputs/gone.txt", "page is gone"),
        ("tests/outputs/conflict.txt", "merge-conflict markers"),
    ],
)
def test_missing_orphaned_or_conflicted_record_fails(outcome, path, phrase):
    [(_, message)] = outcome.findings(path)
    assert phrase in message


def test_accept_shows_the_change_and_touches_only_the_named_page(make_book):
    book = make_book({f"docs/{name}.md": block("print('lama')") for name in "abc"}).published()
    book.edit("docs/a.md", "lama", "baru").edit("docs/b.md", "lama", "baru")
    (book.root / "docs/c.md").unlink()

    assert {"-| lama", "+| baru"} <= set(book.accept("docs/a.md").passed().text.splitlines())
    assert "| lama" in book.read("tests/outputs/b.txt")
    book.check("docs/a.md").passed()
    book.check().failed()

    book.accept("tests/outputs/c.txt").passed()
    book.published()
    assert sorted(book.files("tests")) == ["tests/outputs/a.txt", "tests/outputs/b.txt"]


def test_accept_refuses_unstable_output_and_names_the_block(make_book):
    pages = {
        f"docs/{name}.md": block("print('tetap')") + block(code, 'alt="a"' * (name == "figure"))
        for name, code in UNSTABLE.items()
    }
    book = make_book(pages)
    outcome = book.accept().failed()
    for page in pages:
        [(line, message)] = outcome.findings(page)
        assert line == 5
        assert "another result each time" in message
    assert book.files("tests") == {}


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"], ids=["CRLF", "CRLF and BOM"])
def test_files_saved_on_windows_give_the_same_site(make_book, mark):
    files = {
        "docs/index.md": "---\ntitle: é\n---\n# é\n\n" + block('--8<-- "snippets/index.py:a"'),
        "snippets/index.py": "# --8<-- [start:a]\nprint('''é\nb''')\n# --8<-- [end:a]\n",
    }
    book = make_book(files).published()
    site = book.files("site")
    for name in [*files, "tests/outputs/index.txt"]:
        book.write({name: mark + book.read(name).replace("\n", "\r\n").encode()})
    book.build().passed()
    assert book.files("site") == site


def test_moved_block_is_one_finding_and_shows_what_else_changed(make_book):
    first, *rest = (block(f"# {word}\nprint({word!r})") for word in ("a", "b", "c", "d"))
    book = make_book({f"docs/{name}.md": first + "".join(rest) for name in ("moved", "both")})
    book.accept().passed()
    book.write({"docs/moved.md": "".join(rest) + first})
    book.write({"docs/both.md": "".join(rest) + first.replace("'a'", "'z'") + block("print(1)")})
    outcome = book.check().failed()
    [(line, message)] = outcome.findings("docs/moved.md")
    assert (line, "output has moved" in message) == (16, True)
    changed, added = (message for _, message in outcome.findings("docs/both.md"))
    assert "- a\n    + z" in changed and "is new" in added


def test_renamed_page_shows_its_real_change_and_keeps_its_address(make_book):
    page = "# Judul\n\n" + "".join(block(f"print({n})") for n in (1, 2, 3))
    book = make_book({"docs/index.md": "# A", "docs/lama.md": page})
    book.accept().passed()
    (book.root / "docs/lama.md").unlink()
    record = book.files("tests")

    book.write({"docs/bab/baru.md": page + block("1 / 0")}).accept().failed()
    book.accept("bab/baru.md", "tests/outputs/lama.txt").failed()
    assert book.files("tests") == record

    book.write({"docs/bab/baru.md": page.replace("print(2)", "print(7)")})
    unrecorded, (line, change) = book.check().failed().findings("docs/bab/baru.md")
    assert "tests/outputs/lama.txt" in unrecorded[1]
    assert (line, "- 2\n    + 7" in change) == (7, True)

    outcome = book.accept().failed()
    assert {"-| 2", "+| 7", " | 3"} <= set(outcome.text.splitlines())
    assert "lama.md: bab/baru.md" in outcome.text
    [(_, message)] = book.check().failed().findings("tests/outputs/lama.txt")

    entry = "".join(line[4:] + "\n" for line in message.split("\n")[2:5])
    book.write({"mkdocs.yml": MINIMAL + entry}).published()
    assert "../bab/baru/" in book.read("site/lama/index.html")
    assert "tests/outputs/lama.txt" not in book.files("tests")


def test_accept_leaves_alone_what_is_not_this_books_record(make_book):
    strays = {"tests/outputs/catatan.txt": "Catatan\n=======\n", "tests/outputs/b.txt": b"\xff"}
    book = make_book({"docs/a.md": "# A", "lain/c.md": "# C", **strays})
    book.write({"lain.yml": MINIMAL + "docs_dir: lain\n"})
    book.accept().passed()
    book.accept("-f", "lain.yml").passed()
    records = book.files("tests")
    assert len(records) == 4

    book.accept().passed()
    book.accept("tests/outputs/catatan.txt").failed()
    outcome = book.write({"lain/a.md": "# Lain"}).accept("-f", "lain.yml").failed()
    assert "the record of docs/a.md" in outcome.text
    assert book.files("tests") == records


def test_accept_names_the_links_elsewhere_that_a_renamed_heading_breaks(make_book):
    book = make_book({"docs/a.md": "# Lama", "docs/b.md": "# B\n\n[a](a.md#lama)"}, FULL)
    outcome = book.edit("docs/a.md", "Lama", "Baru").accept("a.md")
    [(line, message)] = outcome.findings("docs/b.md")
    assert (line, "no anchor #lama" in message) == (3, True)
    assert "still fail the build" in outcome.text


def test_each_of_many_renamed_headings_is_found_on_its_line(make_book):
    page = "".join(f"## Lama {n}\n\n" for n in range(150))
    book = make_book({"docs/a.md": page})
    book.accept().passed()
    findings = book.write({"docs/a.md": page.replace("Lama", "Baru")}).check().findings("docs/a.md")
    assert [line for line, _ in findings] == list(range(1, 300, 2))


def test_page_that_leans_on_anothers_import_is_refused_even_without_drift(make_book):
    use = "\nprint(matplotlib.pyplot.__name__)"
    book = make_book({f"docs/{n}.md": block("import matplotlib.pyplot" + use) for n in "az"})
    record = "bukti record, format 2\n\noutput\n| matplotlib.pyplot\n"
    book.write({f"tests/outputs/{name}.txt": record for name in "az"})
    book.edit("docs/z.md", "import matplotlib.pyplot", "import matplotlib")
    outcome = book.accept(BUKTI_WORKERS="1").failed()
    [(_, message)] = outcome.findings("docs/z.md")
    assert "no attribute 'pyplot'" in message
    assert outcome.findings("docs/a.md") == []
