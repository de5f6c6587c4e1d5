"""Turns printed bytes and inline values into the text that a reader sees."""

import ast
import math
import numbers
import re
from typing import Any

from bukti.model import Frame, Job, Mistake, Output

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_CONVERSIONS = {ord("r"): repr, ord("s"): str, ord("a"): ascii}


def as_on_terminal(output: str, keeps_colour: bool = False) -> str:
    lines = (output if keeps_colour else _COLOUR_CODE.sub("", output)).split("\n")
    return "\n".join(_overwritten(line) if "\r" in line else line for line in lines)


def _overwritten(line: str) -> str:
    shown = ""
    for part in line.split("\r"):
        shown = part + shown[len(part) :]
    return shown


def evaluate_value(field: str, namespace: dict[str, Any], job: Job) -> Frame:
    """`field` is what stands between an f-string's braces."""
    try:
        tree = ast.parse(f'f"""{{ {field}}}"""', mode="eval").body
    except SyntaxError:
        tree = None
    match tree:
        case ast.JoinedStr([ast.FormattedValue(expression, conversion, spec_expression)]):
            value = _evaluate(expression, namespace)
            spec = _evaluate(spec_expression, namespace) if spec_expression else ""
        case _:
            raise Mistake(f"cannot read the inline value {field}. Write it like: akurasi:.3f")
    if conversion in _CONVERSIONS:
        value = _CONVERSIONS[conversion](value)
    value = _plain(value)
    if isinstance(value, bool) or not isinstance(value, numbers.Number):
        return Frame("", (Output(_words(value, spec)),))
    # From five digits on, so that a year stays as it is.
    if not spec and isinstance(value, numbers.Integral) and abs(int(value)) >= 10_000:
        spec = ","
    signs = str.maketrans({".": job.decimal_sign, ",": job.group_sign})
    text = format(value, spec)
    if not re.search("[1-9]", text):
        text = text.replace("-", "", 1)  # what rounds to zero has no sign
    return Frame("", (Output(text.translate(signs)),), is_number=True)


def _plain(value: Any) -> Any:
    """Python's own numbers in place of NumPy's, which a tuple would spell as np.float64(1.0)."""
    if type(value) in (list, tuple):
        return type(value)(map(_plain, value))
    if type(value) is dict:
        return {_plain(key): _plain(item) for key, item in value.items()}
    if getattr(value, "shape", None) == ():
        value = value[()]
        # By way of its text, or a float32's 0.1 would become 0.10000000149.
        value = float(str(value)) if value.dtype.kind == "f" else value.item()
    is_missing = value is None or type(value).__name__ in ("NAType", "NaTType")
    if is_missing or (isinstance(value, float) and not math.isfinite(value)):
        raise Mistake(
            f"this inline value is {value}, which is no result. Mend the code that computes it; "
            "to show it on purpose, end the value with !r."
        )
    return value


def _words(value: object, spec: str) -> str:
    text = format(value, spec)
    if callable(value) and text.startswith("<"):
        raise Mistake("this inline value is a function or a method. Call it: add ().")
    if not isinstance(value, str) and re.search(r" at 0x|\bnan\b|\bdtype[:=]", text):
        raise Mistake(f"this inline value would read {text[:80]!r}. Name a number or a word in it.")
    return text


def _evaluate(expression: ast.expr, namespace: dict[str, Any]) -> Any:
    return eval(compile(ast.Expression(expression), "<inline value>", "eval"), namespace)
