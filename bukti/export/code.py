"""The part of a page's code that a download holds."""

import ast
import contextlib
import io
import re
import tokenize
from collections.abc import Callable, Iterable
from functools import lru_cache

from bukti.model import Block, Frame, Results, Source
from bukti.run.needs import Needs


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
        first = statement.lineno - 1
        if isinstance(statement, ast.Assert):  # kept for what its test does
            parts[first] = f"_ = {ast.unparse(statement.test)}"
            continue
        for decorator in getattr(statement, "decorator_list", ())[:1]:
            first = decorator.lineno - 1
        while first and re.fullmatch(r"(#.*)?", lines[first - 1]):
            first -= 1  # its comment, and the space above it
        rows = {n: lines[n] for n in range(first, statement.end_lineno or 0)}
        for claim in (node for node in ast.walk(statement) if isinstance(node, ast.Assert)):
            for row in range(claim.lineno, claim.end_lineno or 0):
                del rows[row]
            rows[claim.lineno - 1] = lines[claim.lineno - 1][: claim.col_offset] + "pass"
        parts |= rows
    return "\n".join(parts.values()).strip("\n")


def with_line_numbers(code: str, index: int, source: Source, word: str) -> str:
    """A notebook numbers no lines, so each one that the prose refers to says its number."""
    block = source.blocks[index]
    ends = {number for x in source.references_to(index) for number in (x.first, x.last)}
    if not ends or parse(code) is None:
        return code
    numbers = {id(line): n for n, line in enumerate(block.listing, block.first_number)}
    lines, inside = code.split("\n"), _rows_inside_strings(code)
    for row, line in enumerate(block.lines):
        is_continued = row + 1 in inside or line.text.endswith("\\")
        if (number := numbers.get(id(line))) in ends and not is_continued:
            lines[row] += f"  # {word} {number}"
    return "\n".join(lines)


def behind_the_scenes(code: str, block: Block, frames: tuple[Frame, ...]) -> str:
    """What later code needs of a block that the download does not show."""
    if frames[0].figures and re.search(r"\bplt\.", code):
        code += '\nplt.close("all")'
    return _for_each_value(code, frames) if code and block.step and block.step.slider else code


def as_on_page(code: str, block: Block, frames: tuple[Frame, ...], in_notebook: bool) -> str:
    """Makes the code show just what its block shows, for each value of a slider."""
    assert block.step
    body = parse(code)
    if not body:
        return code
    has_result = any(output.is_result for output in frames[0].outputs) and block.shown
    last = body[-1]
    if isinstance(last, ast.Expr) and not re.match(r"print\(|plt\.show\(", ast.unparse(last)):
        before, text, after = _around(code, last)
        if has_result and (block.step.slider or not in_notebook):
            result = frames[0].outputs[-1]
            if isinstance(last.value, ast.Tuple):  # bare, it would be several arguments
                text = ast.unparse(last.value)
            # Text and NumPy's values print differently from how they are displayed.
            value = f"repr({text})" if re.match(r"""['"]|array\(|np\.""", result.text) else text
            code = (
                f"{before}{'display' if in_notebook and result.data else 'print'}({value}){after}"
            )
        elif in_notebook and not has_result and not after.lstrip().startswith(";"):
            code = f"{before}{text};{after}"
    if frames[0].figures and "show()" not in code and (block.step.slider or not in_notebook):
        code += "\nplt.show()"
    if not block.step.slider:
        return code
    name, _, _ = frames[0].label.partition(" = ")
    return _for_each_value(f'print(f"{name} = {{{name}}}")\n{code}', frames)


def _around(code: str, statement: ast.stmt) -> tuple[str, str, str]:
    """The code before the statement, its own, and the rest. Its column counts bytes."""
    lines, row = code.split("\n"), statement.lineno - 1
    before = "\n".join([*lines[:row], lines[row].encode()[: statement.col_offset].decode()])
    text = ast.get_source_segment(code, statement) or ""
    return before, text, code[len(before + text) :]


def _for_each_value(code: str, frames: tuple[Frame, ...]) -> str:
    name, _, _ = frames[0].label.partition(" = ")
    values = ", ".join(frame.label.partition(" = ")[2] for frame in frames)
    return f"for {name} in [{values}]:\n{indented(code)}"


def indented(code: str) -> str:
    inside, lines = _rows_inside_strings(code), enumerate(code.split("\n"))
    return "\n".join(f"    {line}" if line and row not in inside else line for row, line in lines)


def _rows_inside_strings(code: str) -> set[int]:
    """The rows, from 0, that begin between a string's quotes."""
    rows, starts = set[int](), []
    with contextlib.suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO(code).readline):
            kind = tokenize.tok_name[token.type]
            if kind in ("STRING", "FSTRING_START"):
                starts.append(token.start[0])
            if kind in ("STRING", "FSTRING_END"):
                rows.update(range(starts.pop(), token.end[0]))
    return rows
