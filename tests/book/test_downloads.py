"""What a reader takes away runs in an empty folder, and gives what the built page shows.

A few notebooks run in a real kernel; with ALL_NOTEBOOKS=1, every one does.
"""

import ast
import os
import re
import shutil
import zipfile
from urllib.parse import unquote
from xml.etree import ElementTree

import nbformat
import pytest
from bs4 import BeautifulSoup
from contents import PAGES, source_of, url_of
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell
from scripts import run_script

from bukti.render.words import words_for

WORDS = words_for("id")
WITH_CODE = [
    uri for uri in PAGES if any(b.shown and b.step for b in source_of(uri).blocks.values())
]
IN_A_KERNEL = [
    (uri, is_solved)
    for uri in WITH_CODE
    for is_solved in (False, True)
    if os.environ.get("ALL_NOTEBOOKS")
    or (uri, is_solved) in [("olah-data/membaca-data.md", True), ("praktikum/regresi.py", False)]
]
MAX_NOTEBOOK_KB = 700
SOLUTION = '<details class="success">'


@pytest.fixture(autouse=True)
def one_thread(monkeypatch):
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        monkeypatch.setenv(name, "1")


class Page:
    def __init__(self, site, uri):
        self.folder = site.root / "site" / url_of(uri)
        self.html = BeautifulSoup(site.article(url_of(uri)), "html.parser")

    def download(self, ending, folder):
        for link in self.html.select(".bukti-downloads a"):
            path = self.folder / unquote(link["href"])
            if path.suffix == ".zip":
                with zipfile.ZipFile(path) as archive:
                    archive.extractall(folder)
            else:
                shutil.copy(path, folder)
        [path] = folder.glob(f"*{ending}")
        return path

    def results(self, wanted):
        """The words and figures of the blocks for which `wanted(is_shown, is_folded)` holds."""
        texts, figures = [], []
        for block in self.html.select("[data-block]"):
            if wanted("bukti-block" in block.get("class", ()), bool(block.find_parent("details"))):
                for part in block.select(".bukti-assignment, samp, .bukti-rich"):
                    texts.append(part.get_text(" " if part.table else ""))
                figures += [self.folder / image["src"] for image in block.select(".bukti-figure")]
        return words_of(" ".join(texts)), [path.read_text(encoding="utf-8") for path in figures]


def words_of(text):
    """A slider's value is printed without its quotes, and a table with other spacing."""
    return re.sub(r"""(?<= = )['"](.*?)['"]""", r"\1", text).split()


def strokes_of(svg):
    return [
        (x.tag, " ".join(x.attrib.values()).split(), (x.text or "").split())
        for x in ElementTree.fromstring(svg).iter()
    ]


def results_of(cells):
    """The words that these cells show, and how many figures."""
    text, figures = "", 0
    for output in (output for cell in cells for output in cell.get("outputs", ())):
        data = output.get("data", {})
        if "image/png" in data or data.get("text/html", "").startswith("<img"):
            figures += 1
        elif "text/html" in data:
            text += BeautifulSoup(data["text/html"], "html.parser").get_text(" ") + "\n"
        elif output.output_type == "error":
            text += f"{output.ename}: {output.evalue}\n"
        else:
            text += data["text/plain"] + "\n" if data else output.text
    return words_of(text), figures


def is_check(cell):
    return cell.source.startswith(f"# {WORDS['check']}")


def with_solutions(cells, uri):
    """As when a reader copies each folded listing into a cell, and runs its check again."""
    folded = {b.code for b in source_of(uri).blocks.values() if b.step and b.is_folded}
    check = None
    for cell in cells:
        yield cell
        check = cell if is_check(cell) else check
        text = re.sub(r"(?m)  # baris \d+$", "", cell.source)
        listings = re.findall(r"(?s)```python\n(.*?)\n```", text)
        yield from (new_code_cell(code) for code in listings if code in folded)
        if check and cell.source.startswith(SOLUTION):
            yield new_code_cell(check.source, metadata={"solved": True})
            check = None


@pytest.mark.parametrize("uri", WITH_CODE)
def test_script_prints_and_draws_what_the_page_shows(site, uri, tmp_path):
    page = Page(site, uri)
    printed, drawn = run_script(page.download(".py", tmp_path))
    words, figures = page.results(lambda is_shown, is_folded: is_shown and not is_folded)
    assert words_of(printed) == words
    # Stroke for stroke, so that no label is cut off and no colour differs.
    assert [svg in figures for svg in drawn] == [True] * len(figures)


@pytest.mark.parametrize("uri", WITH_CODE)
def test_script_holds_no_hidden_code(site, uri, tmp_path):
    script = ast.parse(Page(site, uri).download(".py", tmp_path).read_text(encoding="utf-8"))
    blocks = [b for b in source_of(uri).blocks.values() if b.step and not b.is_starter]

    def assignments(tree):
        return {ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Assign)}

    examples = [block.code for block in blocks if block.shown and not block.is_folded]
    assert assignments(script) == assignments(ast.parse("\n".join(examples)))


@pytest.mark.parametrize("uri", WITH_CODE)
def test_notebook_reads_as_the_page_before_it_is_run(site, uri, tmp_path):
    page = Page(site, uri)
    path = page.download(".ipynb", tmp_path)
    assert path.stat().st_size < MAX_NOTEBOOK_KB * 1000
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    words, figures = page.results(lambda _, is_folded: not is_folded)
    assert results_of(notebook.cells) == (words, len(figures))

    outputs = (x.get("data", {}) for cell in notebook.cells for x in cell.get("outputs", ()))
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    markup = "".join([prose, *(data.get("text/html", "") for data in outputs)])
    images = re.findall(r'<img src="data:image/svg\+xml,([^"]*)" alt="[^"]', markup)
    _, every_figure = page.results(lambda *_: True)
    assert sorted(strokes_of(unquote(x)) for x in images) == sorted(map(strokes_of, every_figure))

    prose = re.sub(r"(?s)(`+|~~~).+?\1", "", prose)
    assert not re.search(r"\ue000|\{python\}|\{lines\}|<quiz>|!!!|\?\?\?|\{ #|\n:   ", prose)
    quizzes = re.findall(r"(?m)^\*\*(\d+)\.\*\* ", prose)
    assert quizzes == [str(n + 1) for n in range(len(page.html.select(".quiz")))]
    assert prose.count(SOLUTION) == len(page.html.select("details.success"))
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    places = sum(source.startswith((f"# {WORDS['try']}", f"# {WORDS['check']}")) for source in code)
    assert places == prose.count(SOLUTION)


@pytest.mark.parametrize("uri", WITH_CODE)
def test_notebook_s_links_lead_somewhere(site, uri, tmp_path):
    page = Page(site, uri)
    cells = nbformat.read(page.download(".ipynb", tmp_path), as_version=4).cells
    text = "\n".join(cell.source for cell in cells)
    home = re.search(r'<link rel="canonical" href="(.*?)"', site.read("site/index.html"))[1]
    for url, anchor in re.findall(rf"\]\({re.escape(home)}([^#)]*)#?([^)]*)\)", text):
        assert (f'id="{anchor}"' if anchor else "<h1") in site.article(url)

    references = re.findall(r"\[baris (\d+)(?:–(\d+))?\]\(#(.*?)\)", text)
    on_page = page.html.select("a.bukti-lines")
    for (first, last, anchor), link in zip(references, on_page, strict=True):
        listing = text.partition(f'<a id="{anchor}"></a>')[2]
        block = page.html.find(id=link["href"][1:]).find_parent(attrs={"data-block": True})
        for number in filter(None, (first, last)):
            marked = re.search(rf"(?m)^(.*)  # baris {number}$", listing)[1]
            assert marked.strip() == block.select_one(f'[data-line="{number}"]').text.strip()


@pytest.mark.parametrize(("uri", "is_solved"), IN_A_KERNEL)
def test_notebook_gives_the_page_s_results_in_a_real_kernel(site, uri, is_solved, tmp_path):
    page = Page(site, uri)
    notebook = nbformat.read(page.download(".ipynb", tmp_path), as_version=4)
    cells = list(with_solutions(notebook.cells, uri)) if is_solved else notebook.cells
    notebook.cells = [new_code_cell("import sys; sys.modules['bukti'] = None"), *cells]
    resources = {"metadata": {"path": tmp_path}}
    NotebookClient(notebook, timeout=300, coalesce_streams=True, resources=resources).execute()

    checks = [number for number, cell in enumerate(cells) if is_check(cell)]
    starters = [number - 1 for number in checks if "solved" not in cells[number].metadata]
    for number in checks:
        verdict = WORDS["wrong" if number - 1 in starters else "right"]
        assert verdict in cells[number].outputs[-1].text
    others = [cell for number, cell in enumerate(cells) if number not in checks + starters]
    words, figures = page.results(lambda is_shown, is_folded: not is_folded or is_shown & is_solved)
    assert results_of(others) == (words, len(figures))
