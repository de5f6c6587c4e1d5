"""Turns a notebook into a page's lines: its prose as it is, and each code cell as a fence."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from bukti.model import Line, Mistake
from bukti.read.options import OPTIONS
from bukti.read.snippets import BadLine
from bukti.spelling import nearest

_FENCE = "`" * 12


@dataclass(frozen=True)
class CellStart(Line):
    options: Mapping[str, str] = field(default_factory=dict, compare=False)


def is_lab(uri: str, path: Path, is_listed: bool) -> bool:
    """Any .ipynb, or a script under praktikum/ that has cells or is in the navigation."""
    if uri.startswith("praktikum/") and uri.endswith(".py"):
        return is_listed or re.search(rb"# ?%%", path.read_bytes()) is not None
    return uri.endswith(".ipynb")


def lab_lines(file_lines: list[Line]) -> Iterator[Line]:
    path = file_lines[0].path
    is_json = path.endswith(".ipynb")
    row = 0
    for number, cell in enumerate(_cells(file_lines, is_json), 1):
        body: list[Line] = []
        for text in cell.source.split("\n"):
            # Cells carry no positions, so each line is looked up after the one before it.
            stored = json.dumps(text, ensure_ascii=False)[1:-1] if is_json else text.strip()
            ahead = range(row + bool(body and stored), len(file_lines))
            row = next((n for n in ahead if stored in file_lines[n].text), row)
            body.append(Line(path, row + 1, text, number if is_json else 0))
        row += 1
        marker = max(body[0].number - 1, 1)
        title = cell.metadata.get("title", "")
        if cell.cell_type == "code" and nearest(title.strip("[]"), ["markdown"], cutoff=0.75):
            yield BadLine(path, marker, reason="a cell of prose starts # %% [markdown]")
        elif unreadable := cell.metadata.get("incorrectly_encoded_metadata"):
            reason = f'cannot read the options {unreadable}. Write each like alt="…".'
            yield BadLine(path, marker, reason=reason)
        elif cell.cell_type == "code" and cell.source.strip():
            yield CellStart(path, marker, f"{_FENCE}python", body[0].cell, _options(cell.metadata))
            yield from (*body, Line(path, row, _FENCE))
        elif cell.cell_type == "markdown":
            yield from (_with_attachments(line, cell.get("attachments", {})) for line in body)
            bare = (file_lines[line.number - 1] for line in body if line.text and not is_json)
            if '"""' not in cell.metadata.get("cell_marker", "") and (
                code := next((line for line in bare if not line.text.startswith("#")), None)
            ):
                reason = "this line is in a cell of prose. Start it with #, or put # %% above it."
                yield BadLine(path, code.number, reason=reason)
        yield Line(path, row)


def _cells(file_lines: list[Line], is_json: bool) -> Any:
    try:
        import jupytext
    except ImportError:
        raise Mistake('notebooks need the "labs" extra of mkdocs-bukti. Install it.') from None
    try:
        text = "\n".join(line.text for line in file_lines)
        return jupytext.reads(text, fmt="ipynb" if is_json else "py:percent").cells
    except Exception as error:  # jupytext passes on whatever its parsers raise
        reason = str(error).partition("\n")[0]
        raise Mistake(f"this is not a readable notebook: {reason}") from None


def _with_attachments(line: Line, attachments: Mapping[str, Mapping[str, str]]) -> Line:
    for name, bundle in attachments.items():
        mime, data = next(iter(bundle.items()))
        address = f"data:{mime};base64,{''.join(data.split())}"
        for written in (name, name.replace(" ", "%20")):
            line = replace(line, text=line.text.replace(f"attachment:{written}", address))
    return line


def _options(metadata: Mapping[str, Any]) -> dict[str, str]:
    """Editors keep metadata of their own in cells; near misses go on, to be reported as typos."""
    expected = {"raises": "Exception"} if "raises-exception" in metadata.get("tags", ()) else {}
    return expected | {
        name: str(value)
        for name, value in metadata.items()
        if name not in ("id", "title", "tags") and nearest(name, OPTIONS, cutoff=0.7)
        if not isinstance(value, dict | list) and not name.startswith("execution")
    }
