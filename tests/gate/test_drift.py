"""What counts as drift and what does not, and how `bukti accept` settles it."""

import pytest
from books import DRAW, Book, block

PAGE = (
    "# Judul\n\n## Bagian Satu\n\n"
    + block("x = 0.775\nprint('satu')")
    + block("print('dua')")
    + "Akurasinya `{python} x:.3f` di sini.\n\n"
    + block(DRAW + "plt.scatter([1, 2, 3], [4, 5, 6])\nplt.xlabel('lebar')", 'alt="Titik"')
)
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
    "value": ("0.775", "0.8", 14, "> Akurasinya `{python} x:.3f` di sini.", "- 0,775\n    + 0,800"),
    "point": ("[4, 5, 6]", "[4, 5.01, 6]", 16, "points n=3"),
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
    book.write({"tests/outputs/gone.txt": record, "tests/outputs/conflict.txt": conflict})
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
