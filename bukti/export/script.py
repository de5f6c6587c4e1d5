"""A page as a plain script: the examples that it shows, without solutions or hidden drawing."""

import re

from bukti.export.code import as_on_page, indented, parse, selected, style
from bukti.model import SLOT, Results, Source

_HEADING_OR_SLOT = re.compile(rf"(?m)^#{{1,2}} +([^{{\n]+)|{SLOT.pattern}")


def script_of(source: Source, results: Results, words: dict[str, str], setup: str) -> str | None:
    """None where the code needs IPython."""
    blocks = source.blocks
    codes = selected(source, results, lambda n: blocks[n].shown and not blocks[n].is_folded)
    parts, heading = [], ""
    for title, number in _HEADING_OR_SLOT.findall(source.prose):
        heading = f" {title.strip()}" if title else heading
        if number and (code := codes.get(int(number))) and (step := blocks[int(number)].step):
            code = re.sub(r"(?m)^%matplotlib.*", "", code)
            if step.raises and parse(code) is None:
                continue
            code = as_on_page(code, blocks[int(number)], results[int(number)], in_notebook=False)
            if step.raises:
                handler = (
                    'except Exception as error:\n    print(f"{type(error).__name__}: {error}")'
                )
                code = f"try:\n{indented(code)}\n{handler}"
            parts.append(f"# %%{heading}\n{code}")
            heading = ""
    script = "\n\n".join(parts)
    futures = re.findall(r"(?m)^from __future__ .*", script)
    draws = any(frame.figures for n in codes if blocks[n].shown for frame in results[n])
    opening = [
        *futures,
        setup,
        style(script, words["style"]) if draws else "",
        "display = print" if re.search(r"\bdisplay\(", script) else "",
    ]
    script = re.sub(r"(?m)^from __future__ .*", "", script)
    script = "\n\n".join(filter(None, [*opening, script])) + "\n"
    try:
        compile(script, source.path, "exec")
    except SyntaxError:
        return None
    return script
