"""A page as a plain script: the examples that it shows, without solutions or hidden drawing."""

import re
import warnings

from bukti.export import code as codes
from bukti.export.preamble import IMPORT_PYPLOT, figure_style
from bukti.model import SLOT, Block, Frame, Results, Source

_HEADING_OR_SLOT = re.compile(rf"(?m)^(#{{1,2}}) +([^{{\n]+)|{SLOT.pattern}")
_FUTURE = re.compile(r"(?m)^from __future__ .*")
_HANDLER = 'except Exception as error:\n    print(f"{type(error).__name__}: {error}")'


def script_of(source: Source, results: Results, words: dict[str, str], setup: str) -> str | None:
    """None where the code needs IPython."""
    blocks = source.blocks
    examples = {n for n, block in blocks.items() if block.shown and not block.is_folded}
    selected = codes.selected(source, results, examples.__contains__)
    parts, title, heading = [], "", ""
    for level, text, number in _HEADING_OR_SLOT.findall(source.prose):
        text = re.sub(r"[*`]", "", text).strip()
        if level == "#":
            title = title or f"# {text}"
        elif level:
            heading = f" {text}"
        elif code := selected.get(index := int(number)):
            write = _example if index in examples else codes.behind_the_scenes
            code = re.sub(r"(?m)^%matplotlib.*\n?", "", code)
            if code := write(code, blocks[index], results[index]):
                parts.append(f"# %%{heading}\n{code}")
                heading = ""
    whole = "\n".join(parts)
    if any(frame.figures for n in examples & selected.keys() for frame in results[n]):
        # After the imports, where those come first and nothing there draws.
        follows = IMPORT_PYPLOT in parts[0] and not re.search(r"plt\.|plot\(", parts[0])
        parts.insert(follows, f"# %% {words['style']}\n{figure_style(whole, follows)}")
    display = "display = print" if re.search(r"\bdisplay\(", whole) else ""
    opening = "\n\n".join(filter(None, [title, *_FUTURE.findall(whole), setup, display]))
    script = "\n\n\n".join(filter(None, [opening, *(_FUTURE.sub("", x) for x in parts)])) + "\n"
    try:
        with warnings.catch_warnings(action="ignore"):  # the page's run has reported them
            compile(script, source.path, "exec")
    except SyntaxError:
        return None
    return script


def _example(code: str, block: Block, frames: tuple[Frame, ...]) -> str:
    raises = block.step and block.step.raises
    if raises and codes.parse(code) is None:
        return ""
    code = codes.as_on_page(code, block, frames, in_notebook=False)
    return f"try:\n{codes.indented(code)}\n{_HANDLER}" if raises else code
