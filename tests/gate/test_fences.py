"""No Python reaches a reader unrun: held to what SuperFences itself renders."""

import re

import pytest
from books import FULL, MINIMAL, Book, block, outputs_of, text_of
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown import Markdown

from bukti.model import Settings
from bukti.read.page import read_page

HEADERS = [
    *("python", "py", "Python", "python3", ".python", "{.python}", "{ #contoh .python }"),
    *('python title="a"', "python {.lain}", 'python exec="on"', "text", "", "python x=y"),
]
MARGINS = ["", "", "  ", "    ", "> ", "\t", ">     "]
PROSE = [
    *("", "", "Teks.", "<!--", "-->", "a <!-- b", "c --> d", "---", "title: a", "- butir", "```"),
    *("1. satu", "!!! note", "??? tip", "<div>", "</div>", "`", "~~~", ":   arti", "> kutip"),
]
fences = st.tuples(*map(st.sampled_from, (MARGINS, ["```", "````", "~~~"], HEADERS)))
pages = st.lists(st.sampled_from(PROSE) | fences, max_size=8)


def written(parts):
    rows = []
    for number, part in enumerate(parts):
        if isinstance(part, str):
            rows.append(part)
        else:
            margin, fence, header = part
            rows += [margin + text for text in (fence + header, f"kode_{number} = 1", fence)]
    return "\n".join(rows) + "\n"


def shown_as_python(markdown):
    """The names in each Python listing that a reader would see."""

    def as_python(code, language, *_, **__):
        return f"<pre class='{language.lower()[:2]}'>{code}</pre>"

    def accept(_, given, *__):
        return True

    fence = {"name": "*", "class": "", "format": as_python, "validator": accept}
    parser = Markdown(
        extensions=["admonition", "def_list", "pymdownx.details", "pymdownx.superfences"],
        extension_configs={"pymdownx.superfences": {"custom_fences": [fence]}},
    )
    html = re.sub(r"(?s)<!--.*?-->", "", parser.convert(markdown))
    return set(re.findall(r"kode_\d+", "".join(re.findall(r"(?s)<pre class='py'>.*?</pre>", html))))


@settings(max_examples=400)
@given(pages)
def test_every_python_listing_is_a_step_or_the_page_fails(tmp_path_factory, parts):
    root, text = tmp_path_factory.getbasetemp(), written(parts)
    source = read_page(Settings(root, (root,), "id", 60, root), "a.md", text)
    if not source.findings:
        run = set(re.findall(r"kode_\d+", "".join(step.code for step in source.steps.values())))
        assert shown_as_python(text.removeprefix(source.head)) <= run
        assert shown_as_python(source.markdown.removeprefix(source.head)) <= run


def test_the_oracle_sees_listings_and_not_comments():
    page = "```python\nkode_1\n```\n\n<!--\n```python\nkode_2\n```\n-->\n\n```text\nkode_3\n```"
    assert shown_as_python(page) == {"kode_1"}


RUN = {
    "attributes": "``` { #contoh .python .lebar }\nprint('jalan')\n```\n\n[a](#contoh)",
    "after-a-bare-comment": "Tanda <!-- membuka.\n\n"
    + block("print('jalan')")
    + "Dan --> menutup.",
    "between-rules": "---\n\n" + block("print('jalan')") + "---\n",
    "opener-in-text": "```text\n```python\n```\n\n" + block("print('jalan')"),
    "last-lines": block('--8<-- "a.py:-1"'),
    "skipped-snippet": block("--8<--\n; tiada.py\nkosong.py\na.py:2\n--8<--"),
    "escaped-marker": block("# ;--8<-- [start:a]\nprint('jalan')"),
}
TABLE = 'print("## Judul Baru\\n\\n| a |\\n|---|\\n| **b** |")'
FILES = {
    "a.py": "1 / 0\nprint('jalan')\n",
    "kosong.py": "",
    "docs/indented.md": "Teks.\n\n    `{python} 1 / 0`\n\n- butir\n\n    `{python} 6 * 7`",
    "docs/markdown.md": block(TABLE, 'exec="on"')
    + block("print('*x*')", 'exec="1" source="above"'),
    "docs/console.md": block("print('<b>')", 'source="console"'),
    "docs/pycon.md": block(
        ">>> x = 1 + 1\n>>> x\n2\n>>> 1 / 0\n"
        "Traceback (most recent call last):\nZeroDivisionError: division by zero",
        language="pycon",
    )
    + block(">>> 1 + 1\n3", 'exec="no"', "pycon")
    + block(">>> x * 21", 'exec="on" interactive="yes"', "pycon")
    + block(">>> print('*a*')\nlama", 'exec="on" source="above"', "pycon"),
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    pages = {f"docs/{name}.md": page for name, page in RUN.items()}
    return Book(tmp_path_factory.mktemp("fences"), pages | FILES, FULL).published()


@pytest.mark.parametrize("name", RUN)
def test_fence_is_run(book, name):
    assert outputs_of(book.article(name)) == ["jalan"]


def test_fence_keeps_its_class_id_and_escaped_text(book):
    assert '<div class="bukti-block lebar" id="contoh"' in book.article("attributes")
    assert "# --8<-- [start:a]" in text_of(book.article("escaped-marker"))


def test_value_in_indented_code_stays_as_typed(book):
    page = text_of(book.article("indented"))
    assert "`{python} 1 / 0`" in page
    assert "42" in page


def test_exec_on_prints_markdown_which_is_recorded(book):
    page = book.article("markdown")
    assert "<td><strong>b</strong></td>" in page
    assert "<em>x</em>" in page
    assert text_of(page).count("print(") == 1
    assert re.search(
        r'md-nav__link">\s*<span[^>]*>\s*Judul Baru', book.read("site/markdown/index.html")
    )
    assert "| | **b** |" in book.read("tests/outputs/markdown.txt")


def test_console_shows_source_and_output_in_one_listing(book):
    [listing] = re.findall(r"(?s)<pre.*?</pre>", book.article("console"))
    assert text_of(listing).split() == ["print('<b>')", "<b>"]


def test_pycon_is_checked_or_answered(book):
    page = book.article("pycon")
    assert ">>> x * 21\n42" in text_of(page)
    assert "<em>a</em>" in page
    assert "lama" not in page


def test_site_s_own_highlight_settings_apply(make_book):
    highlight = "{pymdownx.highlight: {linenums: true, auto_title: true}}"
    config = MINIMAL.replace("pymdownx.snippets", highlight)
    page = make_book({"docs/index.md": block("x = 1")}, config).published().article()
    assert '<span class="filename">Python</span>' in page
    assert 'data-linenos="1 "' in page


@pytest.mark.parametrize("base", ["!relative ", "!relative $docs_dir/bab"])
def test_snippets_are_found_from_a_relative_base(make_book, base):
    config = MINIMAL.replace(
        " [pymdownx.superfences, pymdownx.snippets]",
        f"\n  - pymdownx.snippets:\n      base_path: {base}",
    )
    files = {"docs/bab/a.md": block('--8<-- "a.txt"'), "docs/bab/a.txt": "print(7)"}
    assert outputs_of(make_book(files, config).published().article("bab/a")) == ["7"]


@pytest.mark.parametrize(
    ("header", "passes"),
    [("python", False), ('python exec="on"', False), ("Python3", False), ('py exec="no"', True)],
)
def test_fence_that_a_hook_adds_is_not_published_unrun(make_book, header, passes):
    hook = f"def on_page_markdown(text, **_):\n    return text + {block('x', language=header)!r}"
    book = make_book({"docs/index.md": "# A\n\n", "hook.py": hook}, MINIMAL + "hooks: [hook.py]")
    outcome = book.accept()
    assert (outcome.code == 0, "published unchecked" in outcome.text) == (passes, not passes)


def test_build_without_markdown_exec_says_why_it_fails(make_book):
    book = make_book({"docs/index.md": block("x = 1")}, MINIMAL.replace("  - markdown-exec\n", ""))
    assert "List markdown-exec under plugins" in book.build().failed().text
