"""An ordinary notebook from Jupyter or Colab works as a lab."""

import re

import nbformat
import pytest
from books import FULL, Book, outputs_of, text_of
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as prose

DOT = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAA"
    "DUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
COLAB = {"id": "x1", "colab": {"base_uri": "x"}, "outputId": "y", "executionInfo": {"status": "ok"}}


def notebook(*cells):
    return nbformat.writes(nbformat.v4.new_notebook(cells=list(cells)))


ORDINARY = notebook(
    prose("# Lab\n\n![titik](attachment:a.png)", attachments={"a.png": {"image/png": DOT}}),
    prose("```python\n1 / 0\n```"),
    code("%matplotlib inline\nimport asyncio\nimport pandas as pd", metadata=COLAB),
    code("df = pd.read_csv('tabel.csv')\nprint('sebelum')\ndisplay(df)\nprint('sesudah')"),
    code("await asyncio.sleep(0)\ndf.shape"),
    code("pd.DataFrame([range(1000000, 1000012)], columns=[f'kolom_{n}' for n in range(12)])"),
    code("df.style.highlight_max()"),
    code("from IPython.display import Markdown\nMarkdown('**tebal**')"),
    code(
        "from sklearn.pipeline import make_pipeline\n"
        "from sklearn.preprocessing import StandardScaler\nmake_pipeline(StandardScaler())"
    ),
    code("df['a'].plot()", metadata={"alt": "Garis"}),
    code("df;"),
    code(""),
    code("int('x')", metadata={"tags": ["raises-exception"]}),
)
LINES = """\
# %% hl_lines="2"
a = 1
# --8<-- [start:b]
b = 2
# --8<-- [end:b]

# %% [markdown]
# Lihat `{lines} docs/praktikum/baris.py:b`.

# %% solution="coba"
print(a + b)
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    files = {
        "docs/lab/biasa.ipynb": ORDINARY,
        "docs/lab/tabel.csv": "a,b\n1,<script>x</script>\n2,y\n",
        "docs/praktikum/baris.py": LINES,
    }
    return Book(tmp_path_factory.mktemp("labs"), files, FULL).published()


def test_cells_show_what_jupyter_would(book):
    page = book.article("lab/biasa")
    assert outputs_of(page)[:3] == ["sebelum", "sesudah", "(2, 2)"]
    assert page.index("<samp>sebelum") < page.index("<table") < page.index("<samp>sesudah")
    assert page.count('class="dataframe"') == 2
    for part in ("kolom_6", "background-color: yellow", "<strong>tebal</strong>", "sk-toggleable"):
        assert part in page
    assert f'src="data:image/png;base64,{DOT}"' in page
    assert page.count('alt="Garis"') == 1
    assert outputs_of(page)[3].startswith("ValueError")
    assert "<script>x" not in page


def test_record_of_rich_output_is_a_few_readable_lines(book):
    record = book.read("tests/outputs/lab/biasa.txt")
    for line in ("| 1 | 2 | y", "| **tebal**", "| Pipeline(steps="):
        assert line in record
    assert max(map(len, record.splitlines())) < 200


def test_site_is_the_same_each_time(book):
    before = book.article("lab/biasa")
    book.build().passed()
    assert book.article("lab/biasa") == before


def test_lines_highlights_and_solutions_work_in_a_lab(book):
    page = book.article("praktikum/baris")
    target = re.search(r'href="#([^"]+)">baris 2</a>', page)[1]
    line = re.search(rf'<a id="{target}"></a><span class="hll">.*', page)[0]
    assert text_of(line) == "b = 2"
    assert outputs_of(re.search(r"(?s)<details.*</details>", page)[0]) == ["3"]


def test_finding_names_the_cell(make_book):
    book = make_book({"docs/a.ipynb": notebook(prose("# A"), code("x = 1"), code("x\n1 / 0"))})
    [(line, message)] = book.check().failed().findings("docs/a.ipynb")
    assert "1 / 0" in book.read("docs/a.ipynb").splitlines()[line - 1]
    assert "ZeroDivisionError" in message
    assert "in cell 3" in message
