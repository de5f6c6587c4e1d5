"""The contributor's walk-through, followed on a copy of the book."""

import re

from books import ROOT, copy_of_the_book
from conventions import lint, missing_parts

from bukti.model import Settings
from bukti.read.options import OPTIONS
from bukti.read.page import read_page

PAGE = "docs/klasifikasi/bab-saya.md"
SCRIPT = "snippets/klasifikasi/bab_saya.py"


def test_walk_through_gives_the_reports_that_the_docs_show(tmp_path):
    book = copy_of_the_book(tmp_path)
    manual = book.read("docs/kontribusi/index.md")
    value_report, anchor_report = re.findall(r"```text\n(.*?)```", manual, re.S)

    def run(command):
        assert command in manual
        return book.run(*command.split())

    run("bukti new klasifikasi/bab-saya.md").passed()
    run(f"bukti accept {PAGE}").passed()

    # All that the new chapter lacks is its words.
    source = read_page(Settings(tmp_path, (tmp_path,), "id", 60, tmp_path), "a.md", tmp_path / PAGE)
    [words, template] = missing_parts(source)
    assert "words before the quiz" in words
    assert "TULIS" in template
    assert list(lint(source)) == []

    book.edit(SCRIPT, "90, 80", "90, 84")
    assert value_report in run(f"bukti check {PAGE}").failed().text
    assert value_report in (ROOT / "README.md").read_text(encoding="utf-8")
    run(f"bukti accept {PAGE}").passed()

    book.edit(PAGE, "## Percobaan", "## Percobaan Pertama")
    assert anchor_report in run(f"bukti check {PAGE}").failed().text
    book.edit(PAGE, "## Percobaan Pertama", "## Percobaan Pertama { #percobaan }")
    run(f"bukti check {PAGE}").passed()


def test_syntax_reference_names_every_option():
    reference = (ROOT / "docs/kontribusi/sintaks.md").read_text(encoding="utf-8")
    assert [option for option in OPTIONS if f"`{option}=" not in reference] == []
