"""What a page looks like once its results are in."""

import html
import json
import re

import nbformat
import pytest
from books import DRAW, FULL, Book, block, outputs_of, text_of

HOSTILE = (
    '<script>alert(1)</script> __init__ *a* $x$ &amp; "q" \\ {b} \ue0000\ue001\n'
    '```python\n1\n```\n--8<-- "rahasia.txt"'
)
SCRIPT = """\
import os

# --8<-- [start:semua]
a = 1
# --8<-- [start:dalam]
b = 2
c = 3
# --8<-- [end:dalam]
# --8<-- [end:semua]
"""
VALUES = {
    "0.775": "0,775",
    "0.5:.3f": "0,500",
    "12000": "12.000",
    "2027": "2027",
    "1234.5:,.2f": "1.234,50",
    "0.352:.1%": "35,2%",
    "np.float32(0.5)": "0,5",
    "np.array(0.5)": "0,5",
    "1 / 3:.{1 + 1}f": "0,33",
    "'v1.9'": "v1.9",
    "'a'!r": "'a'",
    '{"a": 1.5}["a"]': "1,5",
    "[1, 2, 3][1:]": "[2, 3]",
    "-1e-9:.2f": "0,00",
    "(np.int64(1), np.float32(0.1))": "(1, 0.1)",
    "None!r": "None",
    "1 != 2": "True",
}
LAB = """\
# %% [markdown]
# # Lab
#
# !!! note "Catatan"
#     Lihat [nilai](../values.md#nilai).

# %%
import modul
modul.x

# %% alt="Garis"
import matplotlib.pyplot as plt
plt.plot([1, modul.x])

# %% [markdown]
# ## Hasil
#
# Nilainya $x = `{python} modul.x / 2`$.
"""
FILES = {
    "rahasia.txt": "isi rahasia",
    "modul.py": "x = 3",
    "snippets/lines.py": SCRIPT,
    "docs/hostile.md": block(f"t = {HOSTILE!a}\nprint(t)", 'source="no"')
    + block("print(t)", 'result="text"')
    + "<b>`{python} t`</b> dan $`{python} t[:60]`$\n\n"
    + block(DRAW + "plt.plot([1])", 'alt="<i> & `{python} t`" caption="*b* `{python} t`"'),
    "docs/values.md": "# Nilai\n\n"
    + block("import numpy as np")
    + "".join(f"- `{{python}} {field}`\n" for field in VALUES),
    "docs/places.md": block("x = 0.25")
    + "| a |\n|---|\n| `{python} x` |\n\n$$\ny = `{python} x`\n$$\n\n"
    + block("x = 0.5")
    + "<quiz>\nBerapa `{python} x`?\n- [x] `{python} x * 3`\n- [ ] 1\n\nKarena $x^2$.\n</quiz>\n\n"
    + '??? success "Pembahasan"\n\n    ```python\n    print(x)\n    ```\n',
    "docs/lines.md": block('--8<-- "snippets/lines.py:semua"')
    + "`{lines} snippets/lines.py:dalam`",
    "docs/options.md": block("print('satu')", 'source="below" title="judul.py" hl_lines="1"')
    + block("print('dua')", 'source="tabbed-left"')
    + block("print('<b>tiga</b>')", 'html="true" source="no"')
    + block("empat = 4  # markdown-exec: hide\nprint([empat])", 'result="json"'),
    "docs/download.md": "# Unduh\n\n[a](values.md#nilai), `{python} 0.5` dan $`{python} 0.5`$.\n\n"
    + block("teks = '''a\nb'''\nprint(k, repr(teks))\nk", 'slider="k=1,2"')
    + block("assert k == 2", 'source="no"')
    + block("1 / 0", 'raises="ZeroDivisionError"'),
    "docs/praktikum/lab.py": LAB,
    "docs/praktikum/pembantu.py": "x = 1",
    "docs/buku.ipynb": nbformat.writes(
        nbformat.v4.new_notebook(
            cells=[
                nbformat.v4.new_code_cell(
                    "print('segar')", outputs=[nbformat.v4.new_output("stream", text="basi")]
                )
            ]
        )
    ),
    "docs/glosarium.md": "derau (*noise*)\n:   Gangguan <acak>.\n    [Nilai](values.md#nilai)\n\n"
    "<!-- glossary: reverse index -->",
    "docs/random.md": block("import random\nprint(random.Random(0).randrange(1))"),
    "docs/sessions.md": block("x = 1") + block("x = 2", 'session="b"') + "Harga \\$5 dan \\$6.",
    "docs/terms.md": "# Derau\n\n`derau` berderau. Derau dan derau.",
}
CONFIG = "site_url: https://example.org/buku/\n" + FULL.replace(
    "- bukti", "- mkdocs-jupyter\n  - bukti: {glossary: glosarium.md}"
)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return Book(tmp_path_factory.mktemp("rendering"), FILES, CONFIG).published()


def test_output_values_alt_and_captions_stay_text(book):
    page = book.article("hostile")
    assert outputs_of(page) == [HOSTILE, HOSTILE]
    assert html.unescape(re.search(r"<b>(.*?)</b>", page, re.S)[1]) == HOSTILE
    assert html.unescape(re.search(r'alt="(.*?)"', page, re.S)[1]) == f"<i> & {HOSTILE}"
    assert text_of(re.search(r"<figcaption>.*?</figcaption>", page, re.S)[0]) == f"*b* {HOSTILE}"
    assert "<script>alert" not in page
    assert "isi rahasia" not in page


def test_values_read_as_f_strings_in_the_site_language(book):
    shown = re.findall(r"^<li>(.*?)</li>", book.article("values"), re.M)
    assert list(map(html.unescape, shown)) == list(VALUES.values())


def test_value_is_taken_where_it_stands(book):
    page = book.article("places")
    assert "<td>0,25</td>" in page
    assert "y=0,25" in text_of(re.search(r'<math display="block".*?</math>', page)[0])
    assert "Berapa 0,5?" in page
    assert ">1,5</label>" in page
    assert "<msup>" in page
    assert outputs_of(re.search(r"<details.*?</details>", page, re.S)[0]) == ["0.5"]


def test_line_reference_links_into_the_listing(book):
    page = book.article("lines")
    assert re.findall(r'data-line="(\d+)"', page) == ["1", "2", "3"]
    target = re.search(r'href="#([^"]+)"[^>]*>baris 2–3</a>', page)[1]
    assert text_of(re.search(rf'<a id="{target}".*', page)[0]) == "b = 2"
    assert book.read("site/lines/lines.py") == "# %%\na = 1\nb = 2\nc = 3\n"


def test_options_of_markdown_exec_and_superfences_work(book):
    page = book.article("options")
    assert page.index("<samp>satu") < page.index('"filename">judul.py') < page.index('class="hll"')
    assert re.findall(r"<label for=.*?>(\w+)</label>", page) == ["Kode", "Keluaran"]
    assert "<b>tiga</b>" in page
    assert "empat = " not in text_of(page)
    assert '<span class="mi">4</span>' in page


def test_downloads_are_free_of_the_site_s_syntax(book):
    prose, slider, raises = json.loads(book.read("site/download/download.ipynb"))["cells"]
    assert "[a](https://example.org/buku/values/#nilai), 0,5 dan ${0{,}5}$." in prose["source"]
    assert slider["source"].endswith("    print(k)")
    assert raises["metadata"]["tags"] == ["raises-exception"]
    printed = book.run("python", "site/download/download.py").passed().text
    on_page = "\n".join(outputs_of(book.article("download"))).splitlines()
    assert [line for line in printed.splitlines() if not line.startswith("k = ")] == on_page


def test_no_download_is_offered_that_would_not_work(book):
    assert book.run("python", "site/random/random_.py").passed().text == "0\n"
    assert "bukti-downloads" not in book.article("sessions")


def test_lab_is_a_page_like_any_other(book):
    page = book.article("praktikum/lab")
    assert "jp-InputArea" in page
    assert outputs_of(page) == ["3"]
    for part in ('class="admonition note"', 'href="../../values/#nilai"', 'href="#hasil"', "<math"):
        assert part in page
    assert 'alt="Garis"' in page
    assert outputs_of(book.article("buku")) == ["segar"]
    assert not (book.root / "site/praktikum/pembantu").exists()


def test_lab_runs_afresh_when_its_module_changes(book):
    outcome = book.write({"modul.py": "x = 4"}).check("praktikum/lab.py").failed()
    assert [line for line, _ in outcome.findings("docs/praktikum/lab.py")] == [7, 11, 18]


def test_glossary_gives_the_reverse_index_and_one_tooltip_a_page(book):
    assert re.search(
        r'<em>noise</em></td>\s*<td><a href="../values/#nilai">derau', book.article("glosarium")
    )
    tooltips = re.findall(r'(\w+)\. <abbr title="(.*?)".*?>(.*?)</abbr>', book.article("terms"))
    assert tooltips == [("berderau", "Gangguan &lt;acak&gt;.", "Derau")]
    assert book.article("terms").count("<abbr") == 1
