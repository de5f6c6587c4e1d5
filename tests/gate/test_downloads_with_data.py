"""A page that reads data offers it with its code, and publishes nothing private."""

import json
import zipfile

import nbformat
import pytest
from books import DRAW, FULL, Book, block, outputs_of
from hosting import hosted
from nbclient import NotebookClient

DATA = (
    "# Data\n\n"
    + block("import pandas as pd\nimport alat\ndf = pd.read_csv('data/bunga/bunga.csv')\ndf")
    + block("faktor = 10\nassert faktor\ntak_perlu = 1", 'source="no"')
    + block(DRAW + "plt.plot(df['tinggi'], label='tersembunyi')", 'source="no" alt="Garis"')
    + block("alat.kali(int(df['tinggi'].sum()), faktor)")
    + block("jawab = 0", 'exercise="a"')
    + block("assert jawab == 7, 'Coba lagi.'", 'check="a"')
    + '??? success "Pembahasan"\n\n    ```python solution="a"\n    jawab = 7\n    ```\n'
)
LINES = '''\
# --8<-- [start:semua]
# --8<-- [start:teks]
teks = f"""a {k}
b"""
# --8<-- [end:teks]
teks
# --8<-- [end:semua]
'''
UNUSUAL = (
    "# Lain\n\n"
    + block("import random\nacak = random.Random(0)\ndaftar = []")
    + block("assert acak.random() < 1", 'source="no"')
    + block(DRAW + "daftar.append(n)\nplt.plot(daftar, 'o')", 'source="no" slider="n=1,2" alt="a"')
    + block("print(daftar, acak.random())\nplt.plot([0, 1])", 'alt="b"')
    + block('--8<-- "baris.py:semua"', 'slider="k=1,2"')
    + "Lihat `{lines} baris.py:teks`, lalu\n`{python} k - 1`. Sekian.\n\n"
    + '??? success "Pembahasan"\n\n    ```python\n    print("`" * 5 + 3 * chr(10) + "a")\n    ```\n'
)
PRIVATE = {
    "hidden": ".env",
    "hidden-in-data": "data/.kunci/a.txt",
    "outside": "../luar.txt",
    "linked": "data/tautan.txt",
    "elsewhere": "catatan.txt",
}
FILES = {
    "docs/data.md": DATA,
    "docs/lain.md": UNUSUAL,
    "baris.py": LINES,
    "alat.py": "def kali(a, b):\n    return a * b\n",
    "data/bunga/bunga.csv": "nama,tinggi\nmawar,3\nmelati,4\n",
    "data/bunga/LICENSE": "CC0",
    "data/bunga/README.md": "Sumber",
    "data/bunga/lain.csv": "a",
    **{path: "RAHASIA" for name, path in PRIVATE.items() if name != "linked"},
    **{f"docs/{name}.md": block(f"len(open({path!r}).read())") for name, path in PRIVATE.items()},
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    book = Book(
        tmp_path_factory.mktemp("data") / "book", FILES, FULL + "site_url: !ENV [URL, null]"
    )
    (book.root / PRIVATE["linked"]).symlink_to(book.root / ".env")
    return book.published()


def run_notebook(text, folder):
    notebook = nbformat.reads(text, as_version=4)
    NotebookClient(
        notebook, coalesce_streams=True, resources={"metadata": {"path": folder}}
    ).execute()
    return json.dumps([cell.get("outputs") for cell in notebook.cells])


def test_one_zip_holds_what_runs_in_an_empty_folder(book, tmp_path):
    assert book.article("data").count(" download>") == 1
    zipfile.ZipFile(book.root / "site/data/data.zip").extractall(tmp_path)
    unpacked = Book(tmp_path, config=None)
    assert sorted(unpacked.files(".")) == [
        *("alat.py", "data.ipynb", "data.py"),
        *("data/bunga/LICENSE", "data/bunga/README.md", "data/bunga/bunga.csv"),
    ]
    printed = unpacked.run("python", "data.py").passed().text
    assert "melati" in printed
    assert printed.split()[-1] == outputs_of(book.article("data"))[-1] == "70"
    shown = run_notebook(unpacked.read("data.ipynb"), tmp_path)
    for part in ("<td>melati</td>", '"70"', "image/png", "Belum tepat: Coba lagi."):
        assert part in shown


def test_script_is_free_of_hidden_code_and_solutions(book):
    script = book.read("site/data/data.py")
    assert "faktor = 10" in script
    assert [
        word for word in ("assert", "tak_perlu", "tersembunyi", "jawab") if word in script
    ] == []


def test_notebook_keeps_its_solution_folded(book):
    cells = json.loads(book.read("site/data/data.ipynb"))["cells"]
    [solution] = [cell for cell in cells if "jawab = 7" in cell["source"]]
    assert solution["cell_type"] == "markdown"
    assert solution["source"].startswith("<details")


def test_hidden_code_that_an_example_needs_runs_unseen(book):
    outcome = book.run("python", "site/lain/lain.py", MPLBACKEND="agg", PYTHONWARNINGS="ignore")
    printed = [line for line in outcome.passed().text.splitlines() if not line.startswith("k = ")]
    assert printed == outputs_of(book.article("lain"))[:-1]
    assert book.read("site/lain/lain.py").count("plt.show()") == 1


def test_line_numbers_and_outputs_break_no_code_or_markup(book):
    cells = [cell["source"] for cell in json.loads(book.read("site/lain/lain.ipynb"))["cells"]]
    [slider] = [cell for cell in cells if cell.startswith("for k")]
    assert 'teks = f"""a {k}\nb"""  # baris 3\n' in slider
    assert "Lihat [baris 2–3](#code-4), lalu\n&#49;. Sekian." in cells[-3]
    assert "``````text\n`````\n\n\na\n``````" in cells[-1]


@pytest.mark.parametrize("name", PRIVATE)
def test_private_file_is_never_published(book, name):
    assert outputs_of(book.article(name)) == ["7"]
    assert list(book.files(f"site/{name}")) == [f"site/{name}/index.html"]
    assert [path for path, content in book.files("site").items() if b"RAHASIA" in content] == []


def test_notebook_alone_fetches_its_data_from_the_site(book, tmp_path):
    with hosted(tmp_path / "site") as url:
        book.build("--site-dir", tmp_path / "site", URL=url).passed()
        assert (tmp_path / "site/data/index.html").read_text().count(" download>") == 2
        assert '"70"' in run_notebook((tmp_path / "site/data/data.ipynb").read_text(), tmp_path)
