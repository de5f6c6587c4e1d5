"""The package as others get it: from a wheel or from git, into a clean environment."""

import shutil
import subprocess
import sys
import tomllib

import pytest
from books import ROOT, Book, block, copy_of_the_book
from packaging.requirements import Requirement


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True, timeout=1200)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The working tree's package as a repository of its own, with a wheel built from it."""
    folder = tmp_path_factory.mktemp("checkout")
    shutil.copytree(ROOT / "bukti", folder / "bukti")
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    run("git", "init", "--quiet", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", *identity, "-c", "commit.gpgsign=false", "commit", "-qm", "Test", cwd=folder)
    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", "dist", ".", cwd=folder)
    return folder


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_package_builds_a_new_book_and_this_one(checkout, tmp_path, origin):
    run(sys.executable, "-m", "venv", "environment", cwd=tmp_path)
    bin = tmp_path / "environment" / ("Scripts" if sys.platform == "win32" else "bin")
    pins = (ROOT / "requirements.txt").read_text().replace("-e .\n", "")
    (tmp_path / "pins.txt").write_text(pins)
    [wheel] = checkout.glob("dist/*.whl")
    package = wheel.as_uri() if origin == "wheel" else f"git+{checkout.as_uri()}"
    install = (bin / "python", "-m", "pip", "install", "--quiet", "--no-compile", "-c", "pins.txt")

    run(*install, package, cwd=tmp_path)
    book = Book(tmp_path / "minimal", {"docs/index.md": block("print(6 * 7)")}, bin=bin)
    installed = book.run("python", "-m", "pip", "freeze").passed().text.lower()
    extras = ("jupyter", "pagefind", "quiz", "numpy", "matplotlib")
    assert [name for name in extras if name in installed] == []
    book.run("bukti", "new", "bab").passed()
    assert "<samp>42</samp>" in book.published().article()
    assert "- 42\n    + 54" in book.edit("docs/index.md", "7", "9").build().failed().text

    if origin == "git":
        return  # it is the same package, and this book takes a minute

    run(*install, f"mkdocs-bukti[book] @ {package}", cwd=tmp_path)
    this_book = copy_of_the_book(tmp_path / "copy", bin)
    this_book.build().passed()
    assert "bukti-figure" in this_book.article("klasifikasi/decision-tree")
    assert "Ubah halaman ini" not in this_book.article()


def test_pins_satisfy_the_declared_dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = sum(project["optional-dependencies"].values(), project["dependencies"])
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    pins = dict(line.split()[0].split("==") for line in lines if "==" in line)
    for requirement in map(Requirement, declared):
        if requirement.name != project["name"]:
            assert pins[requirement.name.lower()] in requirement.specifier, "run `make pins`"
