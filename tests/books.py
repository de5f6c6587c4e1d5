"""Small books on disk, driven through the real commands."""

import html
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BIN = Path(sysconfig.get_path("scripts"))  # on Windows, not always beside python.exe

MINIMAL = """\
site_name: Uji
theme: {name: material, language: id}
markdown_extensions: [pymdownx.superfences, pymdownx.snippets]
plugins:
  - markdown-exec
  - bukti
"""
FULL = """\
site_name: Uji
theme: {name: material, language: id}
strict: true
validation: {anchors: warn}
markdown_extensions: [admonition, def_list, pymdownx.arithmatex, pymdownx.details,
  pymdownx.superfences, pymdownx.snippets]
plugins:
  - markdown-exec
  - mkdocs_quiz
  - bukti
"""
DRAW = "import matplotlib.pyplot as plt\n"


def block(code, options="", language="python"):
    return f"````{language} {options}\n{textwrap.dedent(code).strip()}\n````\n\n"


def environment(**extra):
    # Annotations for a test's own faults would show up on the pull request.
    return {**os.environ, "NO_MKDOCS_2_WARNING": "1", "GITHUB_ACTIONS": "", **extra}


def text_of(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def outputs_of(markup):
    return [text_of(output) for output in re.findall(r"<samp>(.*?)</samp>", markup, re.S)]


@dataclass
class Outcome:
    code: int
    text: str

    def findings(self, path):
        """Each finding in this file, as (line, message)."""
        pattern = rf"^{re.escape(path)}:(\d+): (.*(?:\n    .*)*)"
        return [(int(line), message) for line, message in re.findall(pattern, self.text, re.M)]

    def passed(self):
        assert self.code == 0, self.text
        return self

    def failed(self):
        assert self.code != 0, self.text
        assert "Traceback" not in self.text, self.text
        return self


class Book:
    def __init__(self, root, files=(), config=MINIMAL, bin=BIN):
        self.root, self.bin = root, bin
        self.write({**({"mkdocs.yml": config} if config else {}), **dict(files)})

    def write(self, files):
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        return self.write({name: self.read(name).replace(old, new, 1)})

    def run(self, program, *arguments, cwd=".", **extra):
        is_ours = (program, self.bin) == ("python", BIN)
        done = subprocess.run(
            [sys.executable if is_ours else self.bin / program, *arguments],
            cwd=self.root / cwd,
            env=environment(PYTHONIOENCODING="utf-8", **extra),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=900,
        )
        return Outcome(done.returncode, done.stdout)

    def build(self, *arguments, **extra):
        return self.run("mkdocs", "build", *arguments, **extra)

    def check(self, *arguments, **extra):
        return self.run("bukti", "check", *arguments, **extra)

    def accept(self, *arguments, **extra):
        return self.run("bukti", "accept", *arguments, **extra)

    def published(self):
        self.accept().passed()
        self.build("--strict").passed()
        return self

    def article(self, url=""):
        page = self.read(f"site/{url}/index.html")
        return re.search(r"<article.*</article>", page, re.S)[0]

    def files(self, folder):
        paths = (path for path in (self.root / folder).rglob("*") if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths}


def copy_of_the_book(root, bin=BIN):
    for folder in ("data", "docs", "snippets", "templates", "theme", "tests/outputs"):
        shutil.copytree(ROOT / folder, root / folder)
    return Book(root, config=(ROOT / "mkdocs.yml").read_text(encoding="utf-8"), bin=bin)


def unavailable(reason):
    """A missing tool is a named skip at home, and a failure in CI."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
