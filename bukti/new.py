"""`bukti new`: a chapter's page and scripts, and its place in the navigation."""

import keyword
import re
import sys
from pathlib import Path, PurePosixPath
from string import Template

from bukti.files import name_in, read_text
from bukti.model import Mistake

_TEMPLATES = Path(__file__).with_name("templates")


def new_chapter(config_file: Path, docs: Path, name: str) -> list[str]:
    """Returns the names of the files that it wrote, the page first."""
    root = config_file.parent
    given = name.replace("\\", "/").removeprefix("./").removeprefix(f"{name_in(root, docs)}/")
    uri = given.removesuffix(".md") + ".md"
    if not re.fullmatch(r"(\w[\w-]*/)*\w[\w-]*\.md", uri):
        raise Mistake(f"{name} is no name for a page. Write it like klasifikasi/naive-bayes.md")
    page = PurePosixPath(uri)
    module = page.stem.replace("-", "_")
    title = module.replace("_", " ").title()
    # The script has to be importable, and must hide no standard module from its neighbours.
    if not module.isidentifier() or keyword.iskeyword(module) or module in sys.stdlib_module_names:
        module = f"bab_{module}"
    stem = f"{'snippets' / page.with_name(module)}"
    fields = {"title": title, "stem": stem, "module": module}
    # A book may have templates of its own, and several scripts for a page.
    folder = root / "templates" if (root / "templates/page.md.txt").exists() else _TEMPLATES
    targets = {docs / uri: folder / "page.md.txt"}
    for template in sorted(folder.glob("script*.py.txt")):
        targets[root / template.stem.replace("script", stem, 1)] = template
    for path in targets:
        if path.exists():
            raise Mistake(f"{name_in(root, path)} exists already. Choose another name.")
    for path, template in targets.items():
        text = Template(read_text(template, name_in(root, template))).safe_substitute(fields)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    written = [*targets, config_file] if _add_to_navigation(config_file, uri) else targets
    return [name_in(root, path) for path in written]


def _add_to_navigation(config_file: Path, uri: str) -> bool:
    """Edits the text, since loading and dumping the YAML would lose its comments."""
    text = config_file.read_bytes().decode()
    newline = "\r\n" if "\r\n" in text else "\n"
    navigation = re.search(r"^nav:.*\n(?:[ #-].*\n?|\r?\n)*", text, re.MULTILINE)
    if not navigation or re.search(rf"(?<![\w/-]){re.escape(uri)}", navigation[0]):
        return False
    items = list(re.finditer(r"^( *)- [^\r\n]*", navigation[0], re.MULTILINE))
    if not items:
        return False
    folder = re.escape(uri[: uri.rfind("/") + 1])
    siblings = [item for item in items if folder and re.search(rf"[ \"']{folder}[^/]+$", item[0])]
    indent, last = (siblings[-1][1], siblings[-1]) if siblings else (items[0][1], items[-1])
    position = navigation.start() + last.end()
    config_file.write_bytes(f"{text[:position]}{newline}{indent}- {uri}{text[position:]}".encode())
    return True
