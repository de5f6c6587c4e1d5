"""Each ordinary mistake fails the build with one message that names its line, cause and remedy."""

import sys

import psutil
import pytest
from books import DRAW, FULL, Book, block

SCRIPT = """\
# --8<-- [start:latih]
x = 1
# --8<-- [end:latih]
# --8<-- [start:terbuka]
y = 2
# --8<-- [ned:terbuka]
# --8<-- [start:rusak]
z = 1 / 0
# --8<-- [end:rusak]
"""
SLEEPER = "[sys.executable, '-c', 'import time; time.sleep(600)', 'left-behind-by-a-page']"
WARN = "import warnings\nwarnings.warn('awas', RuntimeWarning)"


def exercise(*parts):
    roles = zip(("exercise", "check", "solution"), parts, strict=True)
    return "".join(block(code, f'{role}="a"') for role, code in roles)


# name: (page after its two title lines, line of the finding, what the message says)
MISTAKES = {
    "a-disables-logging": (block("import logging\nlogging.disable()\n[][0]"), 6, "IndexError"),
    "division": (block("x = 1\n1 / 0"), 5, "ZeroDivisionError", 'raises="ZeroDivisionError"'),
    "syntax": (block("x = 1\nx = = 2"), 5, "SyntaxError"),
    "earlier-function": (block("def f():\n    return {}[1]") + block("f()"), 5, "KeyError"),
    "exit": (block("import sys\nsys.exit()"), 5, "sys.exit()"),
    "interrupt": (block("raise KeyboardInterrupt"), 4, "KeyboardInterrupt"),
    "input": (block("input('nama? ')"), 4, "input()"),
    "hard-exit": (block("print(1)") + block("import os\nos._exit(0)"), 7, "died"),
    "crash": (block("import ctypes\nctypes.string_at(0)"), 3 if sys.platform != "win32" else 5, ""),
    "child": (
        block(
            f"import subprocess, sys\nchild = subprocess.Popen({SLEEPER}, start_new_session=True)"
        )
        + block("x = 1"),
        3,
        "still running",
    ),
    "flood": (block("while True:\n    print('x' * 1000)"), 3, "more than 1 MB"),
    "large": (block("print('x' * 1_000_001)"), 3, "more than 1 MB"),
    "warning": (block(WARN), 5, "RuntimeWarning: awas", 'warns="RuntimeWarning"'),
    "convergence": (
        block(
            "from sklearn.linear_model import LogisticRegression\n"
            "LogisticRegression(max_iter=1).fit([[0], [9], [1]], [0, 1, 1])"
        ),
        5,
        'warns="ConvergenceWarning"',
    ),
    "warning-in-worker": (
        block(
            "import joblib, numpy\n"
            "joblib.Parallel(n_jobs=2)(joblib.delayed(numpy.mean)([]) for _ in range(2))"
        ),
        3,
        "RuntimeWarning",
    ),
    "absent-error": (block("x = 1", 'raises="ValueError"'), 3, "no ValueError came"),
    "other-error": (block("1 / 0", 'raises="ValueError"'), 4, "ZeroDivisionError"),
    "absent-warning": (block("x = 1", 'warns="UserWarning"'), 3, "no UserWarning came"),
    "false-claim": (block('assert 1 > 2, "teks keliru"', 'source="no"'), 4, "teks keliru"),
    "no-alt": (block(DRAW + "plt.plot([1])"), 3, "alt="),
    "value-name": ("Nilai `{python} tiada`.", 3, "NameError"),
    "value-syntax": ("Satu\ndua `{python} 1 +`.", 4, "cannot read the inline value"),
    "value-prints": ("`{python} print(1) or 2`", 3, "must not print"),
    "value-typo": ("`{pyton} 1`", 3, "Did you mean {python}?"),
    "value-in-heading": ("## Nilai `{python} 1`", 3, "heading"),
    "ture": (block("x = 1", 'exec="ture"'), 3, 'Did you mean exec="true"?'),
    "exce": (block("x = 1", 'exce="on"'), 3, "Did you mean exec=?"),
    "unquoted": (block("x = 1", "exec=on"), 3, 'Write exec="on"'),
    "curly": (block("x = 1", "exec=“on”"), 3, 'Write exec="on"'),
    "spaced": (block("x = 1", 'exec = "no"'), 3, 'Write exec="no"'),
    "abvoe": (block("x = 1", 'source="abvoe"'), 3, 'Did you mean source="above"?'),
    "comma": (block("x = 1", 'source="above", result=json'), 3, 'source="above" result="json",'),
    "no-data": (block("open('tiada.csv')"), 4, "from the folder of mkdocs.yml"),
    "no-module": (block("import tiada"), 4, "install it"),
    "illustration": (block("model.fit(X)"), 4, "NameError", 'exec="no"'),
    "pycon": (block(">>> 1 + 1\n3", language="pycon"), 3, "gives 2, and the page says 3"),
    "pyodide": (block("x = 1", language="pyodide"), 3, "never checked"),
    "alt-alone": (block("print(1)", 'alt="a"'), 3, "shows none"),
    "continued-figure": (
        block(DRAW + "plt.plot([1])", 'alt="a"') + block("plt.title('a')\nplt.show()", 'alt="b"'),
        10,
        "one block",
    ),
    "animation": (
        block(
            DRAW + "from matplotlib.animation import FuncAnimation\n"
            "a = FuncAnimation(plt.figure(), print, 2)",
            'alt="a"',
        ),
        3,
        "slider=",
    ),
    "after-raises": (block("int('x')\nprint(1)", 'raises="ValueError"'), 3, "line 2 never runs"),
    "thread": (
        block(
            "import threading\ndef f(): assert 0, 'di utas'\n"
            "t = threading.Thread(target=f); t.start(); t.join()"
        ),
        5,
        "di utas",
    ),
    "value-nan": ("`{python} float('nan'):.0%`", 3, "nan, which is no result"),
    "value-none": ("`{python} {}.get(1)`", 3, "None, which is no result"),
    "value-method": ("`{python} 'a'.upper`", 3, "add ()"),
    "value-object": ("`{python} (x for x in 'a')`", 3, "would read"),
    "solved-starter": (exercise("x = 2", "assert x == 2, 'a'", "x = 2"), 7, "starter passes"),
    "wrong-solution": (exercise("x = 1", "assert x == 2, 'dua'", "x = 3"), 11, "its check: dua"),
    "silent-check": (exercise("x = 1", "assert x == 2", "x = 2"), 8, "message"),
    "broken-starter": (exercise("x = 1 / 0", "assert x, 'a'", "x = 2"), 4, "has to run"),
    "lone-starter": (block("x = 1", 'exercise="a"'), 3, 'check="a"'),
    "hl-lines": (block("x = 1", 'hl_lines="a"'), 3, 'hl_lines="2 4-6"'),
    "slider": (block("x = 1", 'slider="1,2"'), 3, "depth=1,2,3"),
    "long-slider": (block("x = 1", f'slider="k={"1," * 30}1"'), 3, "2 to 30"),
    "pyhton": (block("x = 1", language="pyhton"), 3, "Did you mean python?"),
    "shell": (block("echo a", 'exec="on"', "bash"), 3, "only python blocks"),
    "unclosed": ("```python\nx = 1\n\nTeks.", 3, "never closed"),
    "indented": ("Teks.\n\n    ```python\n    x = 1\n    ```", 5, "Indent it only"),
    "open-comment": ("<!-- lupa\n\n" + block("x = 1"), 3, "-->"),
    "no-file": (block('--8<-- "snippets/bab.pyy:latih"'), 4, 'Did you mean "snippets/bab.py"?'),
    "outside": (block('--8<-- "../rahasia.py"'), 4, "no file"),
    "no-section": (block('--8<-- "snippets/bab.py:lathi"'), 4, "Did you mean latih?"),
    "no-end": (block('--8<-- "snippets/bab.py:terbuka"'), 4, "bab.py:4", "[end:terbuka]"),
    "bare-path": (block("--8<-- snippets/bab.py:latih"), 4, '--8<-- "snippets/bab.py:latih"'),
    "circle": ('--8<-- "docs/circle.md"', 3, "includes itself"),
    "lines-section": ("`{lines} snippets/bab.py:tiada`", 3, "no section"),
    "lines-unshown": ("`{lines} snippets/bab.py:latih`", 3, "no block on this page shows"),
    "formula": ("Teks.\n\nRumus $\\farc{1}{2}$.", 5, "cannot typeset", "farc"),
    "quiz": ("<quiz>\nApa?\n- [ ] a\n- [ ] b\n</quiz>", 3, "- [x]"),
    "anchor": ("Teks.\n\n[a](division.md#judl)", 5, "Did you mean #judul?"),
    "anchor-in-quiz": ("<quiz>\nApa?\n- [x] a\n\n[a](division.md#tiada)\n</quiz>", 7, "#tiada"),
    "closed-askew": ("```python\nx = 1\n ```", 3, "indented like this line"),
    "inner-quotes": (block("x = 1", 'alt="a "b" c"'), 3, "alt=\"a 'b' c\""),
    "idle-slider": (block("print(1)", 'slider="k=1,2"'), 3, "every frame"),
    "comma-slider": (block("print(k)", 'slider="k=0,1, 0,5"'), 3, "with a point"),
    "slider-caption": (block("print(k)", 'slider="k=1,2" caption="`{python} k`"'), 3, "share"),
    "extra-cell": ("| a |\n|---|\n| 1 | `{python} 2` |", 5, "never reaches the page"),
    "bar-in-table": ("| a | b |\n|---|---|\n| $P(y|x)$ | 1 |", 5, "\\mid"),
    "tight-table": ("Teks.\n| a |\n|---|\n| 1 |", 5, "empty line before the table"),
    "money": ("Dari US$5 ke US$6.", 3, "For money"),
    "percent": ("$p = 50% + x$", 3, "\\%"),
    "open-formula": ("Nilai $\\alpha kecil.", 3, "raw text"),
    "spaced-formula": ("Nilai $ x^2 $ kecil.", 3, "no space inside"),
    "bare-value": ("Nilai `{python} 1 saja.", 3, "two backticks"),
    "braced-value": ("Nilai `{python 1}`.", 3, "`{python} value`"),
    "curly-box": ("??? success “Pembahasan”", 3, "straight quotes"),
    "open-quiz": ("<quiz>\nApa?\n- [x] a", 3, "</quiz>"),
    "quiz-array": ("<quiz>\nApa `[[1, 2]]`?\n- [x] a\n</quiz>", 3, "fill-in-the-blank"),
    "quiz-wrapped": ("<quiz>\nApa?\n- [x] a\n  lanjut\n- [ ] b\n</quiz>", 3, "one line"),
    "quiz-bullet": ("<quiz>\nApa?\n- [x] a\n-[ ] b\n</quiz>", 3, "one line"),
    "empty-box": ('??? success "Jawab"\n\n' + block("x = 1"), 3, "four spaces"),
    "shallow-box": ('!!! note\n\n    ??? tip "A"\n\n      Isi.', 5, "four spaces"),
    "conflict": ("<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main", 3, "Git conflict"),
    "quoted-fence": ("'''python\nx = 1\n'''", 3, "three backticks"),
    "short-fence": ("``python\nx = 1\n``", 3, "three backticks"),
    "quiz-tag": ("<Kuis>\nApa?\n- [x] a\n</Kuis>", 3, "<quiz>"),
    "run-on-list": ("Ada dua\nlangkah:\n- a\n- b", 3, "empty line"),
    "glosarium": ("daun (leaf)\n:   Ujung. [a](link.md)", 4, "glossary entry"),
    "link": ("[a](tiada.md)", 3, "tiada.md"),
}
CONFIG = FULL.replace("- bukti", "- bukti: {glossary: glosarium.md}") + "nav: [praktikum/polos.py]"
OTHER_FILES = {
    "snippets/bab.py": SCRIPT,
    "modul.py": "def bagi():\n    return 1 / 0\n",
    "usang.py": "import warnings\ndef f(): warnings.warn('usang', DeprecationWarning)\n",
    "docs/deprecated.md": block("import usang\nusang.f()"),
    "docs/front-matter.md": '---\ndescription: "a "b" c"\n---\n# A',
    "../rahasia.py": "print('rahasia')",
    "docs/in-snippet.md": block('--8<-- "snippets/bab.py:rusak"'),
    "docs/in-module.md": block("import modul\nmodul.bagi()"),
    "docs/windows.md": "# Café".encode("cp1252"),
    "docs/huge.md": "a" * 10_000_001,
    "docs/claims.md": block('assert 0, "satu"\nassert 0, "dua"', 'source="no"') + block("1 / 0"),
    "docs/praktikum/gagal.py": "# %% [markdown]\n# # Judul\n\n# %%\nx = 1\n1 / 0\n",
    "docs/praktikum/salah.py": '# %% [markdown]\n# # Judul\n\n# %% sorce="no"\nx = 1\n',
    "docs/praktikum/penanda.py": "# %% [markdwon]\n# Teks\n",
    "docs/praktikum/lupa.py": "# %% [markdown]\n# Teks\n\nx = 1\n",
    "docs/praktikum/polos.py": "1 / 0\n",
    "docs/n.md": "# Satu",
    "docs/n.ipynb": '{"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}',
    "docs/rusak.ipynb": "{",
    "docs/sound.md": block("print('baik')")
    + '\n??? tip "A"\n\n\tIsi.\n\n- a:\n- b\n\n'
    + '<!--\n??? tip "B"\n-->\n\n```text\n<<<<<<< HEAD\n```\n',
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    pages = {f"docs/{name}.md": f"# Judul\n\n{case[0]}\n" for name, case in MISTAKES.items()}
    book = Book(tmp_path_factory.mktemp("mistakes") / "book", pages | OTHER_FILES, CONFIG)
    for name in [*pages, *OTHER_FILES]:
        if name.startswith("docs/"):
            record = name.replace("docs/", "tests/outputs/").rpartition(".")[0] + ".txt"
            book.write({record: "bukti record, format 1\n"})
    return book


@pytest.fixture(scope="module")
def outcome(book):
    return book.build("--quiet").failed()


@pytest.mark.parametrize("name", MISTAKES)
def test_mistake_gives_one_finding(outcome, name):
    _, line, *phrases = MISTAKES[name]
    found = [f for f in outcome.findings(f"docs/{name}.md") if not f[1].startswith("drift")]
    assert [number for number, _ in found] == [line], found
    for phrase in phrases:
        assert phrase in found[0][1]


@pytest.mark.parametrize(
    ("path", "line", "phrase"),
    [
        ("snippets/bab.py", 8, "run from docs/in-snippet.md:1"),
        ("modul.py", 2, "run from docs/in-module.md:1"),
        ("usang.py", 2, "DeprecationWarning"),
        ("docs/front-matter.md", 1, "not YAML"),
        ("docs/windows.md", 1, "Save it as UTF-8"),
        ("docs/huge.md", 1, "larger than 10 MB"),
        ("docs/praktikum/gagal.py", 6, "ZeroDivisionError"),
        ("docs/praktikum/salah.py", 4, "Did you mean source=?"),
        ("docs/praktikum/penanda.py", 1, "# %% [markdown]"),
        ("docs/praktikum/lupa.py", 4, "put # %% above it"),
        ("docs/praktikum/polos.py", 1, "ZeroDivisionError"),
        ("docs/n.md", 1, "docs/n.ipynb has the same address"),
        ("docs/rusak.ipynb", 1, "not a readable notebook"),
    ],
)
def test_finding_names_the_file_to_edit(outcome, path, line, phrase):
    [(number, message)] = outcome.findings(path)
    assert number == line
    assert phrase in message


def test_every_false_claim_of_a_page_is_named(outcome):
    assert [line for line, _ in outcome.findings("docs/claims.md")] == [2, 3, 7]


def test_nothing_is_left_behind(book, outcome):
    assert book.files("site") == {}
    commands = [process.info["cmdline"] or [] for process in psutil.process_iter(["cmdline"])]
    assert not any("left-behind-by-a-page" in command for command in commands)


def test_accept_refuses_failing_pages_and_records_the_others(book, outcome):
    before = book.files("tests")
    book.accept("division.md", "warning.md", "false-claim.md", "formula.md", "sound.md").failed()
    after = book.files("tests")
    assert [name for name in after if after[name] != before[name]] == ["tests/outputs/sound.txt"]


@pytest.mark.parametrize("start_method", ["fork", "spawn"])
def test_endless_loop_fails_at_the_time_limit(make_book, start_method):
    page = block("x = 1") + block("while True:\n    pass")
    book = make_book({"docs/index.md": page}, FULL.replace("- bukti", "- bukti: {timeout: 3}"))
    [(line, message)] = (
        book.build(BUKTI_START_METHOD=start_method).failed().findings("docs/index.md")
    )
    assert line == 5
    assert "time limit of 3 seconds" in message
