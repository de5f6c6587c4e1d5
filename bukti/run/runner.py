"""Runs one step and collects what it shows. The build and the reader's browser share this."""

import __future__

import ast
import inspect
import linecache
import sys
import traceback
import warnings
from abc import ABC, abstractmethod
from typing import Any

from bukti.model import Figure, Frame, Mistake, Output, Step
from bukti.run.display import Bundle, bundle_of, is_by_product, output_of
from bukti.run.errors import Stack, is_library
from bukti.run.imports import after_import
from bukti.run.layout import allow_own_layout

Namespace = dict[str, Any]


class Runner(ABC):
    def __init__(self) -> None:
        self.step = Step("", "hidden")
        self.met: set[str] = set()  # which of the step's raises= and warns= came true
        self._outputs: list[Output] = []
        self._future_flags = 0
        self._warned: set[tuple[str, str]] = set()

    @abstractmethod
    def write(self, text: str) -> None:
        """Straight to the output, wherever the code has pointed sys.stdout."""

    @abstractmethod
    def take_text(self) -> str:
        """What was printed since the last call."""

    @abstractmethod
    def unexpected_warning(self, name: str, message: str, stack: Stack) -> str:
        """Returns the text to show for it."""

    def listen(self) -> None:
        warnings.simplefilter("always", append=True)
        warnings.simplefilter("always", DeprecationWarning)
        warnings.filterwarnings("ignore", "FigureCanvas.* is non-interactive")
        warnings.showwarning = self._show_warning
        after_import("matplotlib.figure", allow_own_layout)
        after_import("matplotlib.pyplot", lambda: _figures().install())

    def frame(self, step: Step, filename: str, label: str, namespace: Namespace) -> Frame:
        self.step = step
        self._warned.clear()
        lines = [line + "\n" for line in step.code.split("\n")]
        linecache.cache[filename] = (len(step.code), None, lines, filename)
        exec(label, namespace)
        try:
            self.execute(filename, namespace)
        except Exception as error:
            if step.raises not in class_names(type(error)):
                raise
            self.met.add(step.raises)
            self.write(f"{type(error).__name__}: {error}\n")
            _refuse_dead_code(error, step.code, filename)
        return self.collect(label)

    def collect(self, label: str = "") -> Frame:
        figures: tuple[Figure, ...] = ()
        if "matplotlib.pyplot" in sys.modules:
            figures = _figures().take_figures(self.step.kind)
        self._flush()
        outputs, self._outputs = tuple(self._outputs), []
        return Frame(label, outputs, figures)

    def discard(self) -> None:
        self._outputs.clear()
        if "matplotlib.pyplot" in sys.modules:
            _figures().forget_figures()

    def execute(self, filename: str, namespace: Namespace) -> None:
        body = ast.parse(self.step.code, filename).body
        for statement in body:
            if statement is body[-1] and not self.is_silenced and isinstance(statement, ast.Expr):
                value = eval(compile(ast.Expression(statement.value), filename, "eval"), namespace)
                if not is_by_product(value, statement.value, namespace, self.step.kind):
                    self.display(bundle_of(value), is_result=True)
            else:
                self.statement(statement, filename, namespace)

    def statement(self, statement: ast.stmt, filename: str, namespace: Namespace) -> None:
        code = compile(ast.Module([statement], []), filename, "exec", self._future_flags, True)
        self._future_flags |= code.co_flags & __future__.annotations.compiler_flag
        exec(code, namespace)

    def display(self, bundle: Bundle, is_result: bool = False) -> None:
        self._flush()
        if output := output_of(bundle, is_result):
            self._outputs.append(output)

    def warning(self, names: list[str], message: str, stack: Stack) -> str:
        """The text to show for a warning: none for a repeat."""
        expected = set(names) & set(self.step.warns)
        self.met |= expected
        key = (names[0], message if expected else "")
        if key in self._warned:
            return ""
        self._warned.add(key)
        if expected:
            return f"{names[0]}: {message}\n"
        return self.unexpected_warning(names[0], message, stack)

    @property
    def is_silenced(self) -> bool:
        last_line = self.step.code.rstrip().rpartition("\n")[2]
        is_ended = last_line.partition("  #")[0].rstrip().endswith(";")
        return is_ended or self.step.kind not in ("block", "cell")

    def _flush(self) -> None:
        if text := self.take_text().rstrip("\n"):
            self._outputs.append(Output(text))

    def _show_warning(
        self, message: Warning | str, category: type[Warning], filename: str, *_: Any, **__: Any
    ) -> None:
        if issubclass(category, DeprecationWarning) and is_library(filename):
            return  # between two libraries, and nothing that an author could mend
        frames = traceback.walk_stack(inspect.currentframe())
        stack = [(frame.f_code.co_filename, line) for frame, line in frames]
        self.write(self.warning(class_names(category), str(message), stack))


def class_names(kind: type) -> list[str]:
    return [base.__name__ for base in kind.__mro__]


def _figures() -> Any:
    from bukti.run import figures

    return figures


def _refuse_dead_code(error: Exception, code: str, filename: str) -> None:
    frames = traceback.walk_tb(error.__traceback__)
    line = next((n for frame, n in frames if frame.f_code.co_filename == filename), None)
    try:
        later = [node.lineno for node in ast.parse(code).body if line and node.lineno > line]
    except SyntaxError:  # a cell with IPython's own syntax
        return
    if later:
        raise Mistake(
            f"this block stops at its line {line}, so its line {later[0]} never runs. "
            "Move what follows the error to a block of its own."
        )
