"""The `bukti` command."""

import re
import subprocess

import pytest
from books import FULL, MINIMAL, ROOT, Book, block, environment

from bukti.new import new_chapter

NAVIGATION = "nav:\n  - index.md\n  - Bagian:\n      - Satu: bagian/satu.md # awal\n  - akhir.md\n"


def test_new_chapter_builds_once_accepted(make_book):
    pages = {f"docs/{name}.md": "# A" for name in ("index", "bagian/satu", "akhir")}
    config = FULL.replace("{anchors: warn}", "{omitted_files: warn}") + NAVIGATION
    book = make_book(pages, config.replace("\n", "\r\n"))

    assert (
        "bukti accept docs/bagian/naive-bayes.md"
        in book.run("bukti", "new", "bagian/naive-bayes").text
    )
    assert "# awal\n      - bagian/naive-bayes.md\n" in book.read("mkdocs.yml")
    assert (book.root / "snippets/bagian/naive_bayes.py").exists()
    assert "Naive Bayes" in book.published().article("bagian/naive-bayes")


@pytest.mark.parametrize("name", ["01-awal", "random", "class"])
def test_new_script_can_be_imported_and_hides_no_module(tmp_path, name):
    (tmp_path / "mkdocs.yml").write_text(MINIMAL, encoding="utf-8")
    page, script = new_chapter(tmp_path / "mkdocs.yml", tmp_path / "docs", name)
    assert script == f"snippets/bab_{name.replace('-', '_')}.py"
    assert script in (tmp_path / page).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["new", "docs/index.md"], "exists already"),
        (["new", "../luar.md"], "no name for a page"),
        (["check", "indx.md"], "Did you mean docs/index.md?"),
        (["accept", "mkdocs.yml"], "not a page"),
        (["check", "-f", "tiada.yml"], "found no tiada.yml"),
    ],
)
def test_bad_arguments_are_refused_and_change_nothing(make_book, arguments, reason):
    book = make_book({"docs/index.md": "# A"})
    before = book.files("..")
    outcome = book.run("bukti", *arguments).failed()
    assert (outcome.code, reason in outcome.text) == (2, True), outcome.text
    assert book.files("..") == before


@pytest.mark.parametrize(
    ("config", "reason"),
    [
        ("site_name: Uji", "does not list bukti"),
        ("site_name: [", "mkdocs.yml"),
        (MINIMAL.replace("- bukti", "- bukti: {timeout: 0}"), "above 0"),
        (MINIMAL.replace("- bukti", "- bukti: {glossary: tiada.md}"), "not a page"),
    ],
)
def test_bad_configuration_is_named(make_book, config, reason):
    assert reason in make_book({"docs/index.md": "# A"}, config).check().failed().text


def test_check_writes_nothing_and_closes_with_counts(make_book):
    book = make_book({"docs/a/b.md": block("x = 1") * 2})
    book.accept("docs\\a\\b.md").passed()
    before = book.files(".")
    outcome = book.check("b.md", cwd="docs/a").passed()
    assert re.search(r"1 page, 2 blocks, 0 findings in \d+\.\d seconds\n$", outcome.text)
    assert book.files(".") == before


def test_check_shares_the_verdict_of_strict_mode(make_book):
    book = make_book({"docs/index.md": "# A"}, FULL + "nav: [index.md, tiada.md]")
    book.accept().passed()
    assert "tiada.md" in book.check().failed().text
    book.check("index.md").passed()
    book.write({"mkdocs.yml": FULL.replace("anchors", "omitted_files") + "nav: [a.md]"})
    book.write({"docs/a.md": "# A"}).check("index.md").failed()


def test_long_run_reports_progress(make_book):
    book = make_book({"docs/index.md": block("import time\ntime.sleep(3.1)")})
    assert "[1/1] docs/index.md" in book.check().text


def test_findings_become_annotations_on_github(make_book):
    outcome = make_book({"docs/a,b.md": block("1 / 0")}).check(GITHUB_ACTIONS="true").failed()
    assert (
        "::error file=docs/a%2Cb.md,line=2::ZeroDivisionError: division by zero%0A" in outcome.text
    )


def test_annotation_is_utf_8_on_a_stream_of_another_encoding(make_book):
    book = make_book({"docs/a.md": block("assert 2 < 1, 'x ≤ é'")})
    done = subprocess.run(
        [book.bin / "mkdocs", "build"],
        cwd=book.root,
        env=environment(GITHUB_ACTIONS="true", PYTHONIOENCODING="cp1252"),
        capture_output=True,
        timeout=300,
    )
    assert "x ≤ é" in done.stdout.decode()
    assert b"Traceback" not in done.stderr


def test_serbo_croatian_has_its_decimal_comma(make_book):
    book = make_book({"docs/a.md": "`{python} 0.5`"}, MINIMAL.replace("id}", "sh}"))
    assert "+| 0,5" in book.accept().passed().text


@pytest.mark.parametrize(("folder", "allowed"), [("render", False), ("adapter", True)])
def test_only_the_adapter_may_import_mkdocs(tmp_path, folder, allowed):
    files = {
        "pyproject.toml": (ROOT / "pyproject.toml").read_bytes(),
        f"bukti/{folder}/a.py": "from mkdocs.utils import write_file\n\nprint(write_file)\n",
    }
    assert (Book(tmp_path, files).run("ruff", "check").code == 0) == allowed
