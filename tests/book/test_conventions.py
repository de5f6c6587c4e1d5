"""The conventions that every chapter keeps, checked on its source."""

import ast
import math
import re

import pytest
from books import block
from contents import CHAPTERS, LABS, PAGES, ROOT, SCRIPTS, prose_of, source_of, without_formulas
from conventions import foreign_imports, lint, missing_parts
from redraw import failures

from bukti.book import job_for
from bukti.model import Settings
from bukti.read.page import read_page

# What not to write, and the book's word for it.
TERMINOLOGY = {
    "algoritma": "algoritme",
    "error|eror": "galat",
    "noise|noisy": "derau",
    "data (?:training|pelatihan)|training (?:data|set)": "data latih",
    "data (?:test|testing|pengujian|tes)|test (?:data|set)": "data uji",
    "node": "simpul",
    "leaf": "daun",
    "variansi|varian": "varians",
    "probabilitas|kebolehjadian": "peluang",
    "terbobot": "tertimbang",
    "default": "bawaan",
    "linier|non-linear|nonlinier": "linear, nonlinear",
    "threshold": "ambang",
    "outlier": "pencilan",
    "residual": "residu",
    "cross-validation": "validasi silang",
    "learning rate": "laju pembelajaran",
    "entropi": "entropy",
    "ansambel|ensembel": "ensemble",
    "hiperparameter": "hyperparameter",
    "standar deviasi|deviasi standar": "simpangan baku",
    "analisa": "analisis",
    "resiko": "risiko",
    "praktek": "praktik",
    "kamu": "Anda",
    "denda": "penalti, kerugian",
}


def wrong_terms(prose):
    # The other language's term may be given in italics, so that a search finds either.
    upright = re.sub(r"(?<!\*)\*[^*]+\*(?!\*)", " ", without_formulas(prose))
    return [
        f"{match[0]} -> {right}"
        for wrong, right in TERMINOLOGY.items()
        for match in re.finditer(rf"\b(?:{wrong})\b", upright, re.IGNORECASE)
    ]


def typed_results(prose, code):
    """Decimals and percentages that the code does not take as given. Quizzes may invent theirs."""
    givens = [
        node.value
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Constant) and isinstance(node.value, int | float)
    ]
    prose = re.sub(r"<quiz>.*?</quiz>", "", prose, flags=re.S)
    # In a formula, a bare comma separates a pair and {,} is the decimal sign.
    prose = re.sub(r"\$[^$]+\$", lambda m: re.sub(r"(?<!\{),", " ", m[0]), prose)
    typed = re.findall(r"\d+(?:,\d+)? ?(?:\\?%|persen\b)|\d+,\d+", prose.replace("{,}", ","))
    results = []
    for text in typed:
        number = float(re.match(r"[\d,]+", text)[0].replace(",", "."))
        candidates = [number] if text[-1].isdigit() else [number, number / 100]
        if not any(math.isclose(given, value) for given in givens for value in candidates):
            results.append(text)
    return results


def unused_sections(script, used):
    return set(re.findall(r"--8<-- \[start:([\w-]+)\]", script)) - used


def test_the_checks_catch_what_they_are_for():
    assert wrong_terms("Algoritma ini, derau (*noise*).") == ["Algoritma -> algoritme"]
    prose = "Dengan 25% data uji, akurasinya 0,775 atau $0{,}8$, yaitu 80%."
    assert typed_results(prose, "test_size = 0.25") == ["0,775", "0,8", "80%"]
    assert unused_sections("# --8<-- [start:a]\n# --8<-- [start:b]", {"a"}) == {"b"}


@pytest.mark.parametrize("uri", PAGES)
def test_terminology(uri):
    teaching = prose_of(source_of(uri)).partition("## Referensi Resmi")[0]
    assert wrong_terms(teaching) == []


@pytest.mark.parametrize("uri", CHAPTERS + LABS)
def test_no_result_is_typed_into_prose(uri):
    # A number in an assertion is a claim about a result, and so is not a given.
    steps = [block.step for block in source_of(uri).blocks.values() if block.step]
    statements = [node for step in steps for node in ast.parse(step.code).body]
    code = [ast.unparse(node) for node in statements if not isinstance(node, ast.Assert)]
    code += [assignment for step in steps for assignment in step.slider]
    assert (
        typed_results(prose_of(source_of(uri)).partition("## Referensi Resmi")[0], "\n".join(code))
        == []
    )


@pytest.mark.parametrize("script", SCRIPTS)
def test_no_snippet_section_is_unused(script):
    pages = "\n".join((ROOT / "docs" / uri).read_text(encoding="utf-8") for uri in PAGES)
    used = set(re.findall(rf"{re.escape(script)}:([\w-]+)", pages))
    assert unused_sections((ROOT / script).read_text(encoding="utf-8"), used) == set()


@pytest.mark.parametrize("uri", PAGES)
def test_page_is_in_the_navigation(uri):
    navigation = (ROOT / "mkdocs.yml").read_text(encoding="utf-8").partition("\nnav:")[2]
    assert re.search(rf" {re.escape(uri)}$", navigation, re.MULTILINE)


@pytest.mark.parametrize("uri", CHAPTERS)
def test_chapter_has_every_part(uri):
    assert not (missing := list(missing_parts(source_of(uri)))), "; ".join(missing)


@pytest.mark.parametrize("uri", [*CHAPTERS, *LABS, "bekal.md", "index.md"])
def test_code_in_the_page_is_linted_and_can_run_in_the_browser(uri):
    assert not (faults := list(lint(source_of(uri)))), "\n".join(faults)
    assert foreign_imports(source_of(uri)) == []


def test_a_bare_page_is_told_all_that_it_lacks(tmp_path):
    text = block("import torch\nassert tiada", 'source="no" alt="a"')
    source = read_page(Settings(tmp_path, (), "id", 60, tmp_path), "a.md", text)
    missing = "; ".join(missing_parts(source))
    for part in ("0 sliders", "0 quiz questions", "description", "Ringkasan", "hides drawing"):
        assert part in missing
    assert "a.md:3: F821 Undefined name `tiada`" in list(lint(source))
    assert foreign_imports(source) == ["torch"]


def test_redrawing_fails_a_general_claim_that_rests_on_one_seed(tmp_path):
    settings = Settings(tmp_path, (), "id", 60, tmp_path)
    claims = "assert x == 850, 'umum: untung'\nassert x == 850, 'teks: ini'\nassert x, 'umum: ya'"
    text = block(f"import numpy as np\nx = np.random.default_rng(0).integers(1, 1000)\n{claims}")
    [failure] = failures({"a.md": job_for(settings, read_page(settings, "a.md", text))}, [1])
    assert failure.endswith("umum: untung")
