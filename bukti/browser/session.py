"""Runs a page's blocks in the reader's browser, with the build's own runner.

Every run starts from the same state: what the block needs of the code above it, and nothing that
an earlier attempt left behind.
"""

import ast
import builtins
import contextlib
import io
import json
import re
import sys
import traceback
from dataclasses import asdict, replace
from types import ModuleType
from typing import Any

from bukti.browser.plan import Plan, Plans, fingerprint, plain
from bukti.model import Frame, Step
from bukti.run.display import bundle_of
from bukti.run.errors import Stack, stack_of, step_file
from bukti.run.needs import borrowed
from bukti.run.runner import Runner
from bukti.run.text import as_on_terminal

MAX_CHARACTERS = 20_000

# Code that may change a library's settings, which outlive any variable.
_SETTINGS = re.compile(
    r"rcParams|\.rc\(|style\.use|set_\w*(option|config)|\.options\.|random\.[^d]"
)


class Flood(BaseException):
    """Not an Exception, which a reader's loop might catch."""


class _Console(io.StringIO):
    def write(self, text: str) -> int:
        room = MAX_CHARACTERS - self.tell()
        super().write(text[: max(room, 0)])
        if len(text) > room:
            raise Flood
        return len(text)


class Session(Runner):
    def __init__(self, page: str) -> None:
        super().__init__()
        loaded = json.loads(page)
        self._expected = loaded["expected"]
        self._steps = {
            int(index): Step(**step | {name: tuple(step[name]) for name in ("warns", "slider")})
            for index, step in loaded["steps"].items()
        }
        self._console = _Console()
        self._is_quiet = False
        self._edits: dict[int, str] = {}
        self._done: list[str] | None = None  # the statements that made the present variables
        self._main = sys.modules["__main__"] = ModuleType("__main__")
        self._blank = dict(vars(self._main))
        sys.stdin = io.StringIO()
        vars(builtins)["display"] = self._display
        self.listen()

    def prepare(self, request: str) -> str:
        """Takes a request, and returns the modules that `run` is going to import for it."""
        asked = json.loads(request)
        self._index, self._checks = asked["index"], asked["checks"]
        self._frame = 0 if str(self._index) in asked["edits"] else asked["frame"]
        # A check presumes the page's own data.
        edits = {int(n): code for n, code in asked["edits"].items()}
        self._edits = {n: c for n, c in edits.items() if n == self._index or not self._checks}
        self._current = dict(self._steps)
        self._broken: dict[int, SyntaxError] = {}
        for index, code in self._edits.items():
            try:
                compile(plain(code), step_file(index), "exec")
            except SyntaxError as error:
                self._broken[index] = error
            if index == self._index or index not in self._broken:
                self._current[index] = replace(self._steps[index], code=code, slider=(), raises="")
        self._plan = Plans(self._current).plan(self._index)
        return json.dumps(sorted(self._plan.imports))

    def run(self) -> str:
        result: dict[str, Any] = {"outputs": [], "figures": []}
        sys.stdout = sys.stderr = self._console
        try:
            self._catch_up(self._plan)
            self._run_block(result)
        except BaseException as error:
            with contextlib.suppress(BaseException):
                result |= {} if self._is_quiet or "verdict" in result else _shown(self.collect())
            result["error"] = self._describe(error)
            self._forget_output()
        return json.dumps(result)

    def _catch_up(self, plan: Plan) -> None:
        self._is_quiet = True
        wanted, done = [ast.dump(node) for _, node in plan.earlier], self._done
        self._done = None
        if done is None or wanted[: len(done)] != done:
            vars(self._main).clear()
            vars(self._main).update(self._blank)
            _reset_libraries()
            done = []
        for index, _ in plan.earlier:
            if index in self._broken:
                raise self._broken[index]
        for index, node in plan.earlier[len(done) :]:
            self.step = self._current[index]
            with contextlib.suppress(Exception if self.step.raises else AssertionError):
                self.statement(node, step_file(index), vars(self._main))
            self.take_text()
        self._forget_output()
        self._done, self._is_quiet = wanted, False

    def _run_block(self, result: dict[str, Any]) -> None:
        index, namespace = self._index, vars(self._main)
        step = self._current[index]
        # With a slider's assignment as its first line, as in the listing.
        code = "\n".join([*step.slider[self._frame : self._frame + 1], plain(step.code)])
        checks = [(n, s) for n, s in self._steps.items() if s.role == "check" and self._checks]
        check = next(((n, s) for n, s in checks if s.exercise == step.exercise), None)
        if _SETTINGS.search(code):
            self._done = None
        with borrowed(code + (check[1].code if check else ""), namespace):
            frame = self.frame(replace(step, code=code), step_file(index), "", namespace)
            result |= _shown(frame)
            if check:
                result["verdict"] = ""
                result["verdict"] = self._verdict(*check)
            elif index not in self._edits and step.role != "exercise" and not step.transcript:
                result["comparison"] = self._comparison(frame)

    def _verdict(self, index: int, check: Step) -> str | bool:
        """True, or the check's message."""
        try:
            self.frame(check, step_file(index), "", vars(self._main))
        except AssertionError as error:
            if stack_of(error)[0][0] == step_file(self._index):
                raise
            return str(error)
        finally:
            self._forget_output()
        return True

    def _comparison(self, frame: Frame) -> str:
        if any(index in self._edits for index, _ in self._plan.earlier):
            return "edited"
        expected, got = self._expected[str(self._index)][self._frame], fingerprint(frame)
        return next((part for part in expected if expected[part] != got[part]), "same")

    def _describe(self, error: BaseException) -> dict[str, Any]:
        places = [re.fullmatch(r"<step (\d+)>", name) and (name, n) for name, n in stack_of(error)]
        steps = [(int(place[0][6:-1]), place[1]) for place in places if place]
        own = [place for place in steps if place[0] == self._index]
        block, line = next(iter(own or steps), (self._index, 0))
        summary = traceback.TracebackException.from_exception(error).format_exception_only()
        text = "".join(part for part in summary if not part.startswith("  File "))
        return {
            "name": type(error).__name__,
            "text": text.strip("\n")[:2000],
            "block": block,
            "line": line,
            "isImport": isinstance(error, ImportError),
        }

    def _display(self, *values: object) -> None:
        for value in values:
            self.display(bundle_of(value))

    def _forget_output(self) -> None:
        self.take_text()
        self.discard()

    def write(self, text: str) -> None:
        self._console.write(text)

    def take_text(self) -> str:
        text = self._console.getvalue()
        self._console.seek(0)
        self._console.truncate()
        return as_on_terminal(text)

    def unexpected_warning(self, name: str, message: str, stack: Stack) -> str:
        """The page's own code gave none when it was built, so only an edit's are news."""
        is_news = self._edits and name != "DeprecationWarning" and "as_object_map" not in message
        return f"{name}: {message}\n" if is_news else ""


def _shown(frame: Frame) -> dict[str, Any]:
    figures = [{"svg": f.svg, "width": f.width, "height": f.height} for f in frame.figures]
    return {"outputs": list(map(asdict, frame.outputs)), "figures": figures}


def _reset_libraries() -> None:
    if matplotlib := sys.modules.get("matplotlib"):
        matplotlib.rc_file_defaults()
    if numpy := sys.modules.get("numpy"):
        numpy.set_printoptions(8, 1000, 3, 75, False, floatmode="maxprec", sign="-")
    if pandas := sys.modules.get("pandas"):
        pandas.reset_option("^display")
    if sklearn := sys.modules.get("sklearn"):
        sklearn.set_config(transform_output="default")
