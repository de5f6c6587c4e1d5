"""Tells an author what went wrong in their code, and on which of their own lines."""

import os
import re
import traceback
from collections.abc import Sequence
from pathlib import Path

from bukti.files import name_in
from bukti.model import Mistake, Step

Stack = Sequence[tuple[str, int]]  # file and line, innermost first

_REMEDIES: dict[type, str] = {
    FileNotFoundError: "Write the path from the folder of mkdocs.yml, with /, as in data/a/b.csv.",
    ModuleNotFoundError: "Check its spelling, or install it and add it to the requirements.",
    UnicodeDecodeError: "Save the file as UTF-8, or name its encoding in the code.",
}


def step_file(index: int) -> str:
    return f"<step {index}>"


def origin_of(stack: Stack, root: Path) -> tuple[int | str, int] | None:
    """The innermost place that an author can edit: in a step, or in a module of the book."""
    origin: tuple[int | str, int] | None = None
    for filename, line in reversed(stack):
        path = Path(filename)
        if step := re.fullmatch(r"<step (\d+)>", filename):
            origin = (int(step[1]), line)
        elif origin and path.is_relative_to(root) and not is_library(filename):
            origin = (name_in(root, path), line)
    return origin


def is_library(filename: str) -> bool:
    path, folders = Path(filename), (Path(__file__).parents[1], Path(os.__file__).parent)
    is_installed = "site-packages" in path.parts or filename.startswith("<frozen")
    return is_installed or any(map(path.is_relative_to, folders))


def explain(error: BaseException, step: Step) -> str:
    name = type(error).__name__
    text = (error.msg if isinstance(error, SyntaxError) else str(error))[:2000].strip()
    if isinstance(error, Mistake):
        return text
    if isinstance(error, SystemExit):
        return "the code calls sys.exit(), which would end the page here. Remove the call."
    if isinstance(error, EOFError) and "reading a line" in text:
        return "the code waits for input(), and a build has no keyboard. Use a fixed value."
    if isinstance(error, AssertionError):
        return (
            f"AssertionError: {text or 'this claim is false'}\n"
            "What the text claims here no longer holds. Rewrite the text and its assertion."
        )
    sketch = "" if step.kind == "value" else '\nA block that only illustrates takes exec="no".'
    if isinstance(error, SyntaxError):
        remedy = "Mend the code. A session with >>> goes in a pycon fence, and %magic in a lab."
        return f"{name}: {text}\n{remedy}{sketch}"
    if step.role in ("exercise", "check"):
        remedy = (
            "A starter has to run and define what its check uses, so that only an assert fails."
        )
        return f"{name}: {text}\n{remedy}"
    if remedy := _REMEDIES.get(type(error), ""):
        return f"{name}: {text}\n{remedy}"
    if isinstance(error, NameError):
        remedy = "Check its spelling, and that a block above this one defines it."
        return f"{name}: {text}\n{remedy}{sketch}"
    if step.kind == "value":
        return f"{name}: {text}\nMend this inline value's expression, or its format."
    return f'{name}: {text}\nMend the code; a block that is meant to fail takes raises="{name}".'


def stack_of(error: BaseException) -> Stack:
    if isinstance(error, Mistake) and error.__cause__:
        return stack_of(error.__cause__)
    stack = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        stack.append((error.filename, error.lineno))
    return stack[::-1]
