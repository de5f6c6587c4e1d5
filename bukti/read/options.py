"""A fence's language and options, checked for typos, and the step that they ask for."""

import ast
import re
from collections.abc import Mapping
from typing import Literal

from pygments.lexers import find_lexer_class_by_name
from pygments.util import ClassNotFound

from bukti.model import Mistake, Step
from bukti.spelling import hint, nearest

MAX_FRAMES = 30
PYTHON = ("python", "py", "python3", "py3", "pycon", "ipython", "ipython3", "pyodide")
ROLES = ("exercise", "check", "solution")

_YES = ("yes", "on", "true", "1")
_NO = ("no", "off", "false", "0")
_PLACES = ("above", "below", "block", "material-block", "tabbed-left", "tabbed-right", "console")
_CHOICES = {
    **dict.fromkeys(("exec", "html", "updatetoc", "interactive"), _YES + _NO),
    "source": _PLACES + _NO + _YES,
}
# Each option's pattern, and an example for the message.
_FORMS = {
    "hl_lines": (r"\d+(-\d+)?( +\d+(-\d+)?)*", "2 4-6"),
    "linenums": (r"\d+( +\d+){0,2}", "1"),
    "width": (r"\d+", "80"),
    "returncode": (r"0", "0"),
    "tabs": (r".+\|.+", "Code|Result"),
    "raises": (r"[\w.]+", "ValueError"),
    "warns": (r"[\w.]+( *, *[\w.]+)*", "ConvergenceWarning"),
    "slider": (r"[^\W\d]\w* *=.+,.+", "depth=1,2,3"),
    **dict.fromkeys(ROLES, (r"[\w-]+", "gini-dua")),
}
_FREE = ("alt", "caption", "title", "result", "session", "workdir", "id", "idprefix")
OPTIONS = (*_CHOICES, *_FORMS, *_FREE)


def is_python(language: str, given: Mapping[str, str]) -> bool:
    if language.lower() in PYTHON:
        return True
    if nearest(language, ["python"], cutoff=0.8) and not _is_language(language):
        raise Mistake(f'"{language}" is not a language. Did you mean python?')
    if given.get("exec", "no").lower() not in _NO and language not in ("md", "markdown"):
        raise Mistake("only python blocks are run and recorded. Use python, or remove exec=.")
    return False


def checked(given: Mapping[str, str]) -> dict[str, str]:
    """exec= comes out as "yes" or "no" where it is given, and source= always has a value."""
    options = {}
    for written, value in given.items():
        name, value = written.lower(), value.strip()
        if name not in OPTIONS:
            remedy = hint(name, OPTIONS, "{}=") or f" Use one of: {', '.join(OPTIONS)}."
            if value == written:  # a bare word
                remedy = " Inside a value, use single quotes: alt=\"a 'b' c\"."
            raise Mistake(f"{written}= is not an option.{remedy}")
        if name in _CHOICES:
            value = _choice(name, value.lower())
        elif name in _FORMS and not re.fullmatch(_FORMS[name][0], value):
            example = _FORMS[name][1]
            raise Mistake(f'cannot read {name}="{value}". Write it like {name}="{example}".')
        elif name == "result" and value != "ansi" and not _is_language(value):
            raise Mistake(f'result="{value}" names no language. Write it like result="json".')
        options[name] = value
    if options.get("exec") == "no" and not options.keys().isdisjoint(ROLES):
        raise Mistake('every part of an exercise is run. Remove exec="no".')
    is_hidden = options.get("exec") == "yes" or "check" in options
    return {"source": "no" if is_hidden else "above", **options}


def mended(header: str) -> str:
    """A header's options as SuperFences can read them."""
    pairs = re.findall(r"""(\w+) *= *["'“‘]?(.*?)["'”’]?[, ]*(?=(?<=[ ,])\w+ *=|$)""", header)
    return " ".join(f'{name}="{value}"' for name, value in pairs)


def make_step(code: str, language: str, options: Mapping[str, str], is_cell: bool) -> Step | None:
    if options.get("exec") == "no":
        return None
    if language == "pyodide":
        raise Mistake('a pyodide fence is never checked. Use python, or add exec="no".')
    transcript = ""
    if language == "pycon":
        transcript = code if "exec" not in options or options.get("interactive") == "yes" else ""
        # Answers become empty lines, so that each line keeps its number.
        code = re.sub(r"(?m)^(?:(?:>>>|\.\.\.)(?: |$)(.*)|.*)", r"\1", code)
        if not code.strip():
            raise Mistake('no line here starts with >>>. Use python, or add exec="no".')
    role = next((name for name in ROLES if name in options), "")
    return Step(
        code,
        _kind(options, is_cell),
        raises=options.get("raises", "").rpartition(".")[2],
        warns=tuple(re.findall(r"(\w+) *(?:,|$)", options.get("warns", ""))),
        slider=_assignments(options["slider"]) if "slider" in options else (),
        session=options.get("session", ""),
        workdir=options.get("workdir", ""),
        width=options.get("width", ""),
        keeps_colour=options.get("result") == "ansi",
        transcript=transcript,
        role=role,
        exercise=options.get(role, ""),
    )


def _kind(options: Mapping[str, str], is_cell: bool) -> Literal["block", "hidden", "cell", "exec"]:
    if "exec" in options:
        return "exec"
    if options["source"] == "no":
        return "hidden"
    return "cell" if is_cell else "block"


def _choice(name: str, value: str) -> str:
    choices = _CHOICES[name]
    if value not in choices:
        remedy = hint(value, choices, name + '="{}"') or f" Use one of: {', '.join(choices)}."
        raise Mistake(f'{name}="{value}" is not valid.{remedy}')
    if value in _YES:
        return "above" if name == "source" else "yes"
    return "no" if value in _NO else value.removeprefix("material-")


def _assignments(slider: str) -> tuple[str, ...]:
    name, _, listed = slider.partition("=")
    values = [value.strip() for value in listed.split(",")]
    if len(values) > MAX_FRAMES or not all(values):
        raise Mistake(f"a slider takes 2 to {MAX_FRAMES} values, with one comma between each two.")
    if len(set(values)) < len(values):
        raise Mistake("this slider repeats a value. Write a decimal with a point, as in 0.5.")
    return tuple(f"{name.strip()} = {_literal(value)}" for value in values)


def _literal(value: str) -> str:
    """A bare word, as in slider="kernel=linear,rbf", is a string."""
    try:
        ast.literal_eval(value)
    except (ValueError, SyntaxError):
        if not re.fullmatch(r"[^\W\d][\w -]*", value):
            raise Mistake(f"slider value {value} is not a number, a word or a string.") from None
        return repr(value)
    return value


def _is_language(name: str) -> bool:
    try:
        find_lexer_class_by_name(name)
    except ClassNotFound:
        return False
    return True
