"""Renders a lab's executed cells through mkdocs-jupyter, which never runs or caches them."""

import importlib
import json
import re
import tempfile
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from bukti.model import Output, Source
from bukti.notebooks import code_cell, notebook_of, output_of


def load_renderer() -> None:
    """It takes a second, which can pass while the lab still runs."""
    importlib.import_module("mkdocs_jupyter.convert")


def render_cells(
    source: Source, outputs: Mapping[int, Sequence[Output]]
) -> dict[int, tuple[str, list[str]]]:
    """For each cell, by its index: its listing, and the content of each of its outputs."""
    cells = [
        code_cell("\n".join(x.text for x in source.blocks[n].listing), list(map(output_of, shown)))
        for n, shown in outputs.items()
    ]
    rendered = _render(json.dumps(notebook_of(cells))) if cells else []
    return {
        index: (_listing(lines, source.blocks[index].options.get("hl_lines", "")), contents)
        for index, (lines, contents) in zip(outputs, rendered, strict=True)
    }


@lru_cache(maxsize=64)
def _render(notebook: str) -> list[tuple[list[str], list[str]]]:
    from bs4 import BeautifulSoup
    from mkdocs_jupyter.convert import nb2html

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "lab.ipynb")
        path.write_text(notebook)
        page = nb2html(str(path), execute=False, no_prompt=True)
    # Around the cells stand 600 KB of Jupyter's styles, and scripts from other hosts.
    body = page[page.index('<div class="jupyter-wrapper">') : page.rindex("<!-- jupyter-wrapper")]
    cells = BeautifulSoup(body, "html.parser").select(".jp-Notebook > .jp-Cell")
    return [
        (
            cell.select(".highlight-ipynb > pre")[0].decode_contents().rstrip("\n").split("\n"),
            [output.decode_contents().strip() for output in cell.select(".jp-OutputArea-output")],
        )
        for cell in cells
    ]


def _listing(lines: Sequence[str], highlighted: str) -> str:
    """The theme colours, scrolls and copies code that is marked up as Pygments' own is."""
    spans = re.findall(r"(\d+)(?:-(\d+))?", highlighted)
    marked = {row for first, last in spans for row in range(int(first), int(last or first) + 1)}
    rows = (
        f'<span class="hll">{line}\n</span>' if row in marked else f"{line}\n"
        for row, line in enumerate(lines, 1)
    )
    code = "".join(f'<span id="line-0-0">{row}</span>' for row in rows)
    return f'<div class="highlight jp-InputArea"><pre><code>{code}</code></pre></div>'
