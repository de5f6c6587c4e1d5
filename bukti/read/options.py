"""A fence's header line: its language and options, checked for typos."""

import ast
import re
from collections.abc import Mapping
from typing import Literal

from markdown.extensions.attr_list import get_attrs_and_remainder
from pygments.lexers import find_lexer_class_by_name
from pygments.util import ClassNotFound

from bukti.model import Mistake, Step
from bukti.spelling import hint, nearest

MAX_FRAMES = 30

_PYTHON = ("python", "py", "python3", "py3")
_YES = ("yes", "on", "true", "1")
_NO = ("no", "off", "false", "0")
_PLACES = ("above", "below", "block", "material-block", "tabbed-left", "tabbed-right", "console")
_CHOICES = {
    "exec": _YES + _NO,
    "html": _YES + _NO,
    "updatetoc": _YES + _NO,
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
}
_FREE = ("alt", "caption", "title", "result", "session", "workdir", "id", "idprefix")
_FREE += ("exercise", "check", "solution")
OPTIONS = (*_CHOICES, *_FORMS, *_FREE)

_LANGUAGE = re.compile(r"\s*(\{\s*)?\.?([\w#.+-]*)(?=[\s{}]|$)(.*)")
_OPTION = re.compile(r"""\s*([\w-]+)(?:="([^"]*)"|='([^']*)')?(?!\s*=)(?=\s|$)""")


def parse_header(header: str) -> dict[str, str] | None:
    """The options of a Python fence, or None for a sound fence in another language."""
    match = _LANGUAGE.fullmatch(header)
    brace, language, rest = match.groups("") if match else ("", "", header)
    options = _split(brace + rest)
    if language.lower() in _PYTHON:
        return _checked(options)
    if nearest(language, ["python"], cutoff=0.8) and not _is_language(language):
        raise Mistake(f'"{language}" is not a language. Did you mean python?')
    if options.get("exec", "no").lower() not in _NO:
        raise Mistake("only python blocks are run and recorded. Use python, or remove exec=.")
    return None


def make_step(code: str, options: Mapping[str, str], kind: Literal["block", "cell"]) -> Step | None:
    if options["exec"] == "no":
        return None
    return Step(
        code,
        "hidden" if options["source"] == "no" else kind,
        raises=options.get("raises", "").rpartition(".")[2],
        warns=tuple(re.findall(r"(\w+) *(?:,|$)", options.get("warns", ""))),
        slider=_assignments(options["slider"]) if "slider" in options else (),
        session=options.get("session", ""),
        workdir=options.get("workdir", ""),
        width=options.get("width", ""),
        role=next(((r, options[r]) for r in ("exercise", "check", "solution") if r in options), ()),
    )


def _split(text: str) -> dict[str, str]:
    text = text.strip()
    if text.startswith("{") and text.endswith("}"):
        pairs, _ = get_attrs_and_remainder(text[1:-1])
        return {name: value or "" for name, value in pairs if name != "."}
    options: dict[str, str] = {}
    while text:
        match = _OPTION.match(text)
        if not match:
            name, _, value = text.partition("=")
            value = re.split(r"\s+\w+=", value)[0].strip().strip("\"'“”‘’")
            value = value.replace('"', "'")
            name = nearest(name.strip(), OPTIONS) or "title"
            raise Mistake(
                f"cannot read the option {text.strip()}. "
                f'Write {name}="{value}", with straight quotes.'
            )
        if match[1] in options:
            raise Mistake(f"{match[1]}= is given twice. Keep one.")
        options[match[1]] = match[2] or match[3] or ""
        text = text[match.end() :]
    return options


def _checked(given: Mapping[str, str]) -> dict[str, str]:
    options = {"exec": "yes", "source": "above"}
    for written, value in given.items():
        name, value = written.lower(), value.strip()
        if name not in OPTIONS:
            remedy = hint(name, OPTIONS, "{}=") or f" Use one of: {', '.join(OPTIONS)}."
            raise Mistake(f"{written}= is not an option.{remedy}")
        if name in _CHOICES:
            value = _choice(name, value.lower())
        elif name in _FORMS and not re.fullmatch(_FORMS[name][0], value):
            raise Mistake(
                f'cannot read {name}="{value}". Write it like {name}="{_FORMS[name][1]}".'
            )
        elif name == "result" and not _is_language(value):
            raise Mistake(f'result="{value}" names no language. Write it like result="json".')
        options[name] = value
    return options | {"source": "no"} if "check" in options else options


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
