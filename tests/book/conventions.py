"""What a chapter must hold. Each function returns what is wrong, in words."""

import ast
import json
import re
import subprocess
import sys

from books import BIN
from contents import prose_of, without_formulas

from bukti.model import LineReference

CLOSING = ["Ringkasan", "Kuis", "Latihan", "Referensi Resmi"]
MIN_WORDS, MAX_WORDS = 1200, 3000
LIBRARIES = {"joblib", "matplotlib", "numpy", "pandas", "scipy", "sklearn"}


def missing_parts(source):
    blocks = list(source.blocks.values())
    headings = re.findall(r"^## (.*?)(?: \{.*)?$", source.prose, re.MULTILINE)
    teaching = without_formulas(prose_of(source)).partition("## Kuis")[0]
    words = len(re.findall(r"[A-Za-z][\w-]+", teaching))
    solutions = source.prose.partition("## Latihan")[2].split('"Pembahasan"')[1:]
    references = source.prose.partition("## Referensi Resmi")[2]
    figures = [block for block in blocks if "alt" in block.options]
    counts = {
        "figures, not counting sliders": (sum("slider" not in b.options for b in figures), 3),
        "sliders": (sum("slider" in block.options for block in blocks), 1),
        "{lines} references": (sum(isinstance(x, LineReference) for x in source.items), 1),
        "hidden claims": (sum("assert " in b.code and not b.step.role for b in hidden(source)), 1),
        "quiz questions": (source.prose.count("<quiz>"), 5),
        "solutions that hold code": (
            sum(bool(re.search("(?m)^ +\ue000", s)) for s in solutions),
            4,
        ),
        "exercises that check themselves": (sum(block.is_starter for block in blocks), 2),
        "references with a year": (len(re.findall(r"\b(?:1[789]|20)\d\d\b", references)), 1),
    }
    for what, (count, least) in counts.items():
        if count < least:
            yield f"it has {count} {what}, and needs {least}"
    if "description:" not in source.head:
        yield "its front matter has no description"
    if headings[-4:] != CLOSING:
        yield f"its last four sections are not {', '.join(CLOSING)}"
    if not MIN_WORDS <= words <= MAX_WORDS:
        yield f"it has {words} words before the quiz, and needs {MIN_WORDS} to {MAX_WORDS}"
    if "TULIS" in source.markdown:
        yield "it still has the template's text: look for TULIS"
    for block in figures:
        if not block.shown and all(line.path == source.path for line in block.lines):
            yield f"line {block.at.number} hides drawing code: move it to the _gambar.py script"


def hidden(source):
    return [block for block in source.blocks.values() if block.step and not block.shown]


def lint(source):
    """Ruff on the page's blocks as the one script that they are, claims and exercises included."""
    rows = []
    for block in source.blocks.values():
        if block.step:
            rows += [(block.at, text) for text in block.step.slider[:1]]
            rows += [(line, line.text) for line in block.lines]
            for line in block.lines:
                if len(line.text) > (limit := 72 if block.shown else 100):
                    yield f"{line.path}:{line.number}: longer than {limit} columns"
    code = "\n".join(text for _, text in rows)
    # A block may import again, redefine a starter's function, and end in a value to show.
    rules = ("--select=F,E7,E9,B,UP,SIM,C4,ANN", "--ignore=F811,B018,B023,B905,E703,ANN401")
    command = [BIN / "ruff", "check", "--isolated", *rules, "--output-format=json", "-"]
    report = subprocess.run(command, input=code.encode(), capture_output=True).stdout
    for fault in json.loads(report):
        line = rows[fault["location"]["row"] - 1][0]
        yield f"{line.path}:{line.number}: {fault['code']} {fault['message']}"


def foreign_imports(source):
    """Only what the browser's Python has too."""
    nodes = (
        n
        for step in source.steps.values()
        if step.kind != "value"
        for n in ast.walk(ast.parse(step.code))
    )
    names = {
        name.partition(".")[0]
        for node in nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in [getattr(node, "module", None) or node.names[0].name]
    }
    return sorted(names - LIBRARIES - sys.stdlib_module_names)
