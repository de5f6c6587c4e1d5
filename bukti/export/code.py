"""The part of a page's code that a download holds."""

import ast
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path

from bukti.model import Block, Frame, Results, Source
from bukti.run.needs import Needs

_STYLE = Path(__file__).parents[1] / "run/matplotlibrc"


def parse(code: str) -> list[ast.stmt] | None:
    """None for code in IPython's own syntax, or with the error that its block is there to show."""
    try:
        return ast.parse(re.sub(r"(?m)^%matplotlib.*", "", code)).body
    except SyntaxError:
        return None


def selected(source: Source, results: Results, wanted: Callable[[int], bool]) -> dict[int, str]:
    """The code of the wanted blocks, and what they need of the others; never a hidden claim."""
    steps = {n: b.step for n, b in source.blocks.items() if b.step and n in results}
    steps = {n: step for n, step in steps.items() if step.role not in ("exercise", "check")}
    parsed, needs = _analysed(tuple(step.code for step in steps.values()))
    bodies = dict(zip(steps, parsed, strict=True))
    statements = [(index, node) for index, body in bodies.items() for node in body or ()]
    # Where some code cannot be read, nobody knows what it needs.
    is_legible = None not in bodies.values()
    kept = set(
        needs.of(
            (
                node
                for index, node in statements
                if wanted(index) or not is_legible
                if source.blocks[index].shown or not isinstance(node, ast.Assert)
            ),
        )
    )
    return {
        index: step.code
        if wanted(index) and source.blocks[index].shown
        else _without_claims(step.code, [node for node in bodies[index] or () if node in kept])
        for index, step in steps.items()
    }


@lru_cache(maxsize=4)
def _analysed(codes: tuple[str, ...]) -> tuple[list[list[ast.stmt] | None], Needs]:
    """The same for a page's script and its notebook, and after an edit of its prose."""
    bodies = list(map(parse, codes))
    return bodies, Needs([node for body in bodies for node in body or ()])


def _without_claims(code: str, statements: Iterable[ast.stmt]) -> str:
    """They guard the book's prose, and a reader's experiments are meant to break them."""
    lines, parts = code.split("\n"), dict[int, str]()
    for statement in statements:
        rows = {n: lines[n] for n in range(statement.lineno - 1, statement.end_lineno or 0)}
        for claim in (node for node in ast.walk(statement) if isinstance(node, ast.Assert)):
            rows |= dict.fromkeys(range(claim.lineno, claim.end_lineno or 0), "")
            rows[claim.lineno - 1] = lines[claim.lineno - 1][: claim.col_offset] + "pass"
        parts |= rows
    return "\n".join(parts.values())


def as_on_page(code: str, block: Block, frames: tuple[Frame, ...], in_notebook: bool) -> str:
    """Makes the code show just what its block shows, for each value of a slider."""
    assert block.step
    body = parse(code)
    if not body:
        return code
    has_result = any(output.is_result for output in frames[0].outputs) and block.shown
    last = body[-1]
    if isinstance(last, ast.Expr) and not re.match(r"print\(|plt\.show\(", ast.unparse(last)):
        text = ast.get_source_segment(code, last) or ""
        before, _, after = code.rpartition(text)
        if has_result and (block.step.slider or not in_notebook):
            is_table = in_notebook and frames[0].outputs[-1].data
            code = f"{before}{'display' if is_table else 'print'}({text}){after}"
        elif in_notebook and not has_result and ";" not in after:
            code = f"{before}{text};{after}"
    if frames[0].figures and "show()" not in code and (block.step.slider or not in_notebook):
        code += "\nplt.show()"
    if not block.step.slider:
        return code
    name, _, _ = frames[0].label.partition(" = ")
    values = ", ".join(frame.label.partition(" = ")[2] for frame in frames)
    shown = f'print(f"{name} = {{{name}}}")'
    return f"for {name} in [{values}]:\n    {shown}\n{indented(code)}"


def indented(code: str) -> str:
    """Lines inside a string are left as they are."""
    nodes = (node for statement in parse(code) or () for node in ast.walk(statement))
    strings = (node for node in nodes if isinstance(node, ast.Constant | ast.JoinedStr))
    inside = {row for node in strings for row in range(node.lineno, node.end_lineno or 0)}
    lines = enumerate(code.split("\n"))
    return "\n".join(f"    {line}" if line and row not in inside else line for row, line in lines)


def style(code: str, comment: str) -> str:
    """The book's figure style, as code. A page that lays out its own figures keeps doing so."""
    settings = dict(re.findall(r"(?m)^([\w.]+): (.*)", _STYLE.read_text(encoding="utf-8")))
    if re.search("tight_layout|subplots_adjust|seaborn", code):
        del settings["figure.constrained_layout.use"]
    rows = "".join(f"    {name!r}: {value!r},\n" for name, value in settings.items())
    return f"# {comment}\nimport matplotlib.pyplot as plt\n\nplt.rcParams.update({{\n{rows}}})"


def fetching(addresses: dict[str, str], comment: str) -> str:
    rows = "".join(f"    {name!r}:\n        {url!r},\n" for name, url in addresses.items())
    return f"""# {comment}
from pathlib import Path
from urllib.request import urlretrieve

for _name, _url in {{
{rows}}}.items():
    if not Path(_name).exists():
        Path(_name).parent.mkdir(parents=True, exist_ok=True)
        urlretrieve(_url, _name)"""
