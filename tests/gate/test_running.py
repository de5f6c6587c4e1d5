"""A page's blocks behave as one script, in a process of their own."""

import pytest
from books import DRAW, Book, block, outputs_of

STATE = """
import numpy as np, sklearn, matplotlib.pyplot as plt
print(np.array([0.12345]), plt.rcParams["font.size"], sklearn.get_config()["assume_finite"])
print(plt.get_fignums(), np.random.rand() == np.random.RandomState(0).rand())
"""
LEAK = """
import numpy as np, sklearn, matplotlib.pyplot as plt
np.random.seed(0)
np.set_printoptions(precision=1)
plt.rcParams["font.size"] = 30
sklearn.set_config(assume_finite=True)
plt.figure()
"""

# name: (page, its outputs)
PAGES = {
    "write": (block("import sys\nsys.stdout.write('a')"), ["a"]),
    "last-expression": (
        block("x = (1, 2)\nx") + block("x;") + block("x", 'source="no"'),
        ["(1, 2)"],
    ),
    "by-products": (
        block("from sklearn.dummy import DummyRegressor\nDummyRegressor().fit([[0]], [0])")
        + block(DRAW + "plt.hist([1])", 'alt="a"')
        + block("_, panels = plt.subplots(2)\npanels[0].set_xlim(0, 2)", 'alt="a"'),
        [],
    ),
    "table": (block("import pandas as pd\npd.DataFrame({'a': ['<b>']})"), []),
    "own-layout": (
        block(DRAW + "plt.colorbar(plt.imshow([[1]]))\nplt.tight_layout()\nplt.show()", 'alt="a"')
        + block("plt.subplots(2)\nplt.subplots_adjust(hspace=0)", 'alt="a"'),
        [],
    ),
    "without-pyplot": (block("from matplotlib.figure import Figure\nFigure().tight_layout()"), []),
    "own-backend": (
        block(
            "import matplotlib\nmatplotlib.use('Agg')\n" + DRAW + "plt.plot([1]); plt.show()\n" * 2,
            'alt="a"',
        ),
        [],
    ),
    "exercise": (
        block("a = [1]")
        + block("a.append(2)\nprint('awal')", 'exercise="e"')
        + block("assert a == [1, 3], 'tiga'", 'check="e"')
        + block("a.append(3)\nprint(a)", 'solution="e"'),
        ["[1, 3]"],
    ),
    "pprint": (block("from pprint import pprint\npprint({'a': 1})"), ["{'a': 1}"]),
    "separator": (block("print(1, 2, sep=';')"), ["1;2"]),
    "module": (block("import modul"), ["dari modul"]),
    "streams": (
        block("import os, sys\nprint(1)\nprint(2, file=sys.stderr)\nos.system('echo 3')\nprint(4)"),
        ["1\n2\n3\n4"],
    ),
    "terminal": (block(r"print('10%\r99%', '\x1b[1mtebal\x1b[0m')"), ["99% tebal"]),
    "verbose": (
        block("from sklearn.svm import SVC\nSVC(verbose=1).fit([[0], [1]], [0, 1])"),
        None,
    ),
    "workers": (
        block("from joblib import *\nParallel(2)(delayed(print)('w\\n', end='') for _ in 'ab');"),
        ["w\nw"],
    ),
    "main": (block("if __name__ == '__main__':\n    print('utama')"), ["utama"]),
    "pickle": (
        block("import pickle\nclass Titik:\n    x = 3")
        + block("print(pickle.loads(pickle.dumps(Titik())).x)"),
        ["3"],
    ),
    "future": (
        block("from __future__ import annotations") + block("def f(x: Nanti): ...\nprint('ok')"),
        ["ok"],
    ),
    "deep/folder": (block("print(open('data.csv').read())"), ["1,2"]),
    "workdir": (block("print(open('b.txt').read())", 'workdir="sub"'), ["b"]),
    "width": (block("import os\nprint(os.environ['COLUMNS'])", 'width="33"'), ["33"]),
    "tab": (block("print(repr('a\tb'))"), ["'a\\tb'"]),
    "tab-in-snippet": (block('--8<-- "tab.py"'), ["'a\\tb'"]),
    "languages": (
        "".join(block(f"print('{name}')", language=name) for name in ("py", "python3", "Python")),
        ["py", "python3", "Python"],
    ),
    "braces": ("~~~ {.python title='a'}\nprint(1)\n~~~", ["1"]),
    "quoted": ("> ```python\n> print(1)\n>\n> print(2)\n> ```", ["1\n2"]),
    "listed": ("1. Satu\n\n\t```python\n\tif 1:\n\t\tprint(1)\n\t```", ["1"]),
    "comment": (f'<!--\n{block("1 / 0")}--8<-- "tiada.py"\n`{{python}} 1 / 0`\n-->', []),
    "example": ("`````markdown\n```python\n1 / 0\n```\n`````\n\n`` `{python} 1 / 0` ``", []),
    "not-run": (block("1 / 0", 'exec="no"'), []),
    "included-page": ('--8<-- "bagian.md"', ["disisipkan"]),
    "line-range": (block('--8<-- "baris.py:2:3"'), ["2\n3"]),
    "raises": (
        block("print('dulu')\nint('x')", 'raises="ValueError"') + block("print('lanjut')"),
        ["dulu\nValueError: invalid literal for int() with base 10: 'x'", "lanjut"],
    ),
    "warns": (
        block("import warnings\ndef f(): warnings.warn('awas')\nf(); f()", 'warns="UserWarning"')
        + block("f()", 'warns="UserWarning"'),
        ["UserWarning: awas"] * 2,
    ),
    "slider": (
        block("print(repr(k))", 'slider="k=1, 0.5,None,rbf"'),
        ["1", "0.5", "None", "'rbf'"],
    ),
    "a-leaks": (block(LEAK, 'alt="a"') + block("x = 1", 'session="s"'), []),
    "b-is-clean": (
        block(STATE) + block("print('x' in globals())", 'session="s"'),
        ["[0.12345] 11.0 False\n[] False", "False"],
    ),
    "session": (block("x = 1", 'session="s"') + block("print(x)", 'session="s"'), ["1"]),
    "locale": (
        block("import time\nprint(time.strftime('%H %B', time.localtime(0)), 'é')"),
        ["00 January é"],
    ),
    "figures": (
        block(DRAW + "plt.plot([1])\nplt.show()\nplt.plot([2])\nplt.show()\nplt.close()", 'alt="a"')
        + block("fig, ax = plt.subplots()", 'alt="b"')
        + block("x = 1")
        + block("ax.plot([3])", 'alt="c"'),
        [],
    ),
}
FILES = {
    "modul.py": "print('dari modul')",
    "data.csv": "1,2",
    "sub/b.txt": "b",
    "tab.py": "print(repr('a\tb'))",
    "baris.py": "print(1)\nprint(2)\nprint(3)\nprint(4)\n",
    "bagian.md": block("print('disisipkan')"),
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    pages = {f"docs/{name}.md": page for name, (page, _) in PAGES.items()}
    return Book(tmp_path_factory.mktemp("running"), pages | FILES).published()


@pytest.mark.parametrize("name", [name for name in PAGES if PAGES[name][1] is not None])
def test_page_shows_what_a_terminal_would(book, name):
    assert outputs_of(book.article(name)) == PAGES[name][1]


def test_output_of_compiled_code_is_shown(book):
    assert "optimization finished" in outputs_of(book.article("verbose"))[0]


def test_each_figure_is_shown_by_the_block_that_drew_it(book):
    assert [book.article("figures").count(f'alt="{alt}"') for alt in "abc"] == [2, 1, 1]
    assert book.article("own-backend").count('alt="a"') == 2


def test_frame_is_a_table_whose_cells_stay_text(book):
    assert "<td>&lt;b&gt;</td>" in book.article("table")
    assert "| | a\n| 0 | <b>" in book.read("tests/outputs/table.txt")


@pytest.mark.parametrize(
    "setting",
    [
        {"BUKTI_WORKERS": "1"},
        {"BUKTI_START_METHOD": "spawn", "BUKTI_WORKERS": "3"},
        {"TZ": "Asia/Jayapura", "LC_ALL": "C", "PYTHONHASHSEED": "7", "PYTHONWARNINGS": "ignore"},
    ],
    ids=["one worker", "spawn", "other locale"],
)
def test_site_has_the_same_bytes_however_it_is_built(book, setting):
    before = book.files("site")
    book.build(**setting).passed()
    after = book.files("site")
    assert [
        name
        for name in before | after
        if before.get(name) != after.get(name) and "sitemap" not in name
    ] == []


def test_assertions_run_even_when_python_is_told_to_optimise(make_book):
    book = make_book({"docs/index.md": block("assert False")})
    assert "AssertionError" in book.accept(PYTHONOPTIMIZE="1").failed().text


@pytest.mark.parametrize("flags", [[], ["--dirty"]])
def test_every_build_runs_every_block_once(make_book, flags):
    book = make_book({"docs/index.md": block("open('jejak', 'a').write('x')")}).published()
    book.write({"jejak": ""}).build(*flags, MARKDOWN_EXEC_AUTO="python").passed()
    assert book.read("jejak") == "x"


def test_pages_run_side_by_side(make_book):
    meet = """
        import os, time
        open("../{}", "w").close()
        while not os.path.exists("../{}"): time.sleep(0.01)
    """
    book = make_book({f"docs/{a}.md": block(meet.format(a, b)) for a, b in ("ab", "ba")})
    book.accept(BUKTI_WORKERS="2").passed()


def test_builds_in_one_process_share_no_results(make_book):
    book = make_book({"docs/index.md": block("open('jejak', 'a').write('x')")}).published()
    program = (
        "from mkdocs.commands.build import build; from mkdocs.config import load_config\n"
        "for _ in 'ab': build(load_config())"
    )
    book.write({"jejak": ""}).run("python", "-c", program).passed()
    assert book.read("jejak") == "xx"
